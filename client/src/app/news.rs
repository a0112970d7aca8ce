//! Following what the network has done since the last frame.

use egui::Context;
use stonehall_protocol::{Direction, Message, Order, Request};
use stonehall_sdk::{Login, Trouble};

use super::{App, Intent};
use crate::screens::{Join, Screen, Tab, TournamentScreen};
use crate::services::visit::{News, Visit};
use crate::sound::Sound;
use crate::widgets::confirm::Question;
use crate::words;

impl App {
    pub(super) fn catch_up(&mut self, context: &Context) {
        let Some(visit) = &mut self.world.visit else { return };
        for news in visit.catch_up(&mut self.world.preferences) {
            self.hear(context, news);
        }
        // The hall may have moved since it was joined.
        let address =
            self.world.visit.as_ref().filter(|visit| visit.is_welcomed()).map(|visit| visit.login().address);
        if let Some(address) = address.filter(|address| !self.world.is_own_hall(address)) {
            self.world.preferences.visited(&address);
        }
    }

    fn hear(&mut self, context: &Context, news: News) {
        let Some(login) = self.world.visit.as_ref().map(Visit::login) else { return };
        match news {
            News::Welcomed => {
                if self.screens.iter().any(|screen| matches!(screen, Screen::Join(_))) {
                    self.screens.retain(|screen| !matches!(screen, Screen::Join(_)));
                    self.go_to_lobby();
                    self.follow_link();
                }
            }
            News::Ended(trouble) => self.turned_out(login, trouble),
            News::NewGame => {
                self.forget_question_about_the_game();
                self.go_to_game();
                self.sound(Sound::Match);
                self.call(context, &tr!("call-game"));
            }
            News::GameGone if matches!(self.screen(), Screen::Game(_)) => self.go_to_lobby(),
            News::GameGone => self.screens.retain(|screen| !matches!(screen, Screen::Game(_))),
            News::Refused(why) => self.toasts.report(Err(why)),
            News::Notice(text) => self.toasts.report(Ok(text)),
            News::ChallengedBy(nickname) => {
                let text = tr!("challenge-from", nickname = nickname.as_str());
                self.sound(Sound::Offer);
                self.call(context, &text);
                self.toasts.report(Ok(text));
            }
            News::Answered(request, answer) => match *answer {
                Ok(reply) => self.granted(request, reply),
                Err(trouble) => {
                    self.toasts.report(Err(words::trouble(&trouble)));
                    let unsaid = match request {
                        Request::LobbyChat { text } => text,
                        Request::Whisper { to, text } => format!("/w {to} {text}"),
                        _ => return,
                    };
                    self.lobby().into_iter().for_each(|lobby| lobby.give_back(unsaid.clone()));
                }
            },
        }
    }

    /// Shows the form to join again, with the reason on it.
    fn turned_out(&mut self, login: Login, trouble: Trouble) {
        self.end_visit();
        self.forget_question_about_the_game();
        let has_form = match self.screen() {
            #[cfg(not(target_family = "wasm"))]
            Screen::Host(_) => self.world.is_own_hall(&login.address),
            screen => matches!(screen, Screen::Join(_)),
        };
        if !has_form {
            self.open(Screen::Join(Join::again(&login)));
        }
        match self.screens.last_mut() {
            Some(Screen::Join(join)) => join.failed(login.address, trouble),
            #[cfg(not(target_family = "wasm"))]
            Some(Screen::Host(host)) => {
                host.login.get_or_insert_with(|| Join::again(&login)).failed(login.address, trouble);
            }
            _ => {}
        }
    }

    fn granted(&mut self, request: Request, reply: Option<Message>) {
        match (request, reply) {
            (Request::LogOut, _) => self.end_visit(),
            (Request::Challenge(_), _) => {
                self.screens.retain(|screen| !matches!(screen, Screen::Challenge(_)));
                self.lobby().into_iter().for_each(|lobby| lobby.tab = Tab::Play);
            }
            (Request::Organise(order), Some(Message::Code { nickname, code })) => {
                let text = match order {
                    Order::MoveGuest { .. } => tr!("code-transfer", nickname = nickname.as_str()),
                    _ => tr!("code-password", nickname = nickname.as_str()),
                };
                self.question = Some((Question::showing(text, code.0), None));
            }
            (Request::Organise(Order::CreateTournament(_)), Some(Message::Tournament(state))) => {
                self.screens.retain(|screen| !matches!(screen, Screen::Plan(_)));
                self.open(TournamentScreen::of(state.summary.tournament));
            }
            (Request::Organise(Order::Direct { tournament, direction: Direction::Delete }), _) => {
                self.screens.retain(|screen| screen.tournament() != Some(tournament));
            }
            (
                Request::Organise(Order::Direct { .. } | Order::Announce { .. } | Order::HoldGames { .. }),
                _,
            ) => {}
            (Request::Organise(_), _) => self.toasts.report(Ok(tr!("done"))),
            _ => {}
        }
    }

    /// A resignation meant for one game must never reach the next.
    fn forget_question_about_the_game(&mut self) {
        self.question.take_if(|(_, intent)| matches!(intent, Some(Intent::PlayInHall(_))));
    }
}
