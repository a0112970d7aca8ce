//! The app's stay in a hall: a session that runs by itself, and what of it is remembered.

use egui::Context;
use stonehall_protocol::{GameId, Message, Nickname, Request, RequestId, TournamentId};
use stonehall_sdk::{Answer, Client, Keyring, Login, Phase, Session, Talk, Trouble};

use super::duty::Duty;
use super::preferences::Preferences;
use crate::{platform, words};

/// What the window must act on.
pub enum News {
    Welcomed,
    Ended(Trouble),
    NewGame,
    GameGone,
    Refused(String),
    Answered(Request, Box<Result<Option<Message>, Trouble>>),
    ChallengedBy(Nickname),
    /// Something to know about a tournament.
    Notice(String),
}

/// What the screens note about a visit.
#[derive(Default)]
pub struct Memory {
    /// Whether an account's token is kept on this computer. A guest's always is: it is their only key.
    pub stay_logged_in: bool,
    /// The number of the last line that was shown in the lobby.
    pub talk_read: u64,
    pub announcement_read: u64,
    /// The player's latest tournament, which is followed from every screen, and their part in it just now.
    pub tournament: Option<TournamentId>,
    pub duty: Option<Duty>,
    /// The game whose result has been on the screen.
    pub result_seen: Option<GameId>,
}

impl Memory {
    /// Returns what has become of the player's part in their tournament, if they would not see it for themselves.
    fn follow_duty(&mut self, session: &Session) -> Option<String> {
        self.tournament = session.club().notices.tournament.or(self.tournament);
        self.tournament.take_if(|id| session.club().tournaments.iter().all(|it| it.tournament != *id));
        let state =
            session.club().tournament.as_ref().filter(|it| Some(it.summary.tournament) == self.tournament)?;
        let duty = Duty::of(state, session.nickname());
        let is_news = std::mem::replace(&mut self.duty, duty.clone()) != duty;
        duty.filter(|duty| is_news && duty.is_worth_a_notice()).map(|duty| duty.words())
    }

    pub fn unread<'a>(&self, session: &'a Session) -> impl Iterator<Item = &'a Talk> + Clone {
        let read = self.talk_read;
        session
            .club()
            .talk
            .iter()
            .filter(move |talk| talk.number > read && talk.line.from != *session.nickname())
    }
}

pub struct Visit {
    pub client: Client,
    pub memory: Memory,
    welcomed: bool,
    game: Option<GameId>,
    challengers: Vec<Nickname>,
    latest_tournament: Option<TournamentId>,
    sent: Vec<(RequestId, Request)>,
    remembered: Option<(Keyring, bool)>,
}

impl Visit {
    pub fn begin(context: &Context, session: Session, stay_logged_in: bool) -> Self {
        // Whoever gets in without a password had asked to stay logged in, or is a guest.
        let memory = Memory {
            stay_logged_in: stay_logged_in || session.login().password.is_none(),
            ..Memory::default()
        };
        let context = context.clone();
        let (client, driver) = Client::new(session.following_lobby(), move || context.request_repaint());
        platform::spawn(driver);
        let (challengers, sent, latest_tournament) = Default::default();
        Self {
            client,
            memory,
            welcomed: false,
            game: None,
            challengers,
            sent,
            latest_tournament,
            remembered: None,
        }
    }

    pub fn login(&self) -> Login {
        self.client.with(|session, _| session.login().clone())
    }

    pub fn is_welcomed(&self) -> bool {
        self.welcomed
    }

    pub fn has_unfinished_game(&self) -> bool {
        self.client.with(|session, _| session.playing().is_some())
    }

    pub fn is_playing_a_person(&self) -> bool {
        self.client.with(|session, _| session.playing().is_some_and(|game| game.billing.computer.is_none()))
    }

    pub fn leave_game_if_done(&self) {
        self.client.with(|session, _| {
            if session.game().is_some_and(|game| self.memory.result_seen.as_ref() == Some(&game.id)) {
                session.leave_game();
            }
        });
    }

    /// Its answer comes as [`News::Answered`].
    pub fn send(&mut self, request: Request) {
        let id = self.client.with(|session, _| session.ask(request.clone()));
        self.sent.push((id, request));
    }

    pub fn catch_up(&mut self, preferences: &mut Preferences) -> Vec<News> {
        self.client.with(|session, _| {
            let mut news = Vec::new();
            let is_in = matches!(session.phase(), Phase::Online | Phase::Reconnecting { .. });
            if is_in && !std::mem::replace(&mut self.welcomed, true) {
                self.memory.stay_logged_in &= session.is_account();
                preferences.nickname = session.nickname().to_string();
                news.push(News::Welcomed);
            }
            if self.welcomed {
                remember(session, self.memory.stay_logged_in, &mut self.remembered, preferences);
            }
            if let Phase::Ended(trouble) = session.phase() {
                return vec![News::Ended(trouble.clone())];
            }
            self.sent.retain(|(id, request)| {
                let answered = |answer: Answer| news.push(News::Answered(request.clone(), Box::new(answer)));
                session.take_answer(*id).map(answered).is_none()
            });
            let game = session.game().map(|game| &game.id);
            if game != self.game.as_ref() {
                news.push(if game.is_some() { News::NewGame } else { News::GameGone });
                self.game = game.cloned();
            }
            let challengers: Vec<_> =
                session.club().challenges.received.iter().map(|it| it.nickname.clone()).collect();
            news.extend(
                challengers
                    .iter()
                    .filter(|it| !self.challengers.contains(it))
                    .cloned()
                    .map(News::ChallengedBy),
            );
            self.challengers = challengers;
            news.extend(self.memory.follow_duty(session).map(News::Notice));
            if let Some(latest) = session.club().tournaments.first()
                && self.latest_tournament.replace(latest.tournament) < Some(latest.tournament)
                && latest.round == 0
                && !session.is_organiser()
                && session.club().notices.tournament != Some(latest.tournament)
            {
                news.push(News::Notice(tr!("tournament-opened", name = latest.plan.name.as_str())));
            }
            news.extend(
                session
                    .take_declined()
                    .map(|by| News::Refused(tr!("challenge-declined", nickname = by.to_string()))),
            );
            news.extend(
                std::iter::from_fn(|| session.take_notice())
                    .map(|failure| News::Refused(words::failure(&failure))),
            );
            news
        })
    }
}

/// Copies the session's keyring to the preferences, if it or the wish to stay logged in has changed.
fn remember(
    session: &Session,
    stay_logged_in: bool,
    last: &mut Option<(Keyring, bool)>,
    preferences: &mut Preferences,
) {
    let keep_token = stay_logged_in || !session.is_account();
    if last.as_ref().is_none_or(|(keyring, kept)| (keyring, *kept) != (session.keyring(), keep_token)) {
        *last = Some((session.keyring().clone(), keep_token));
        preferences.keyring = session.keyring().clone();
        if let Some(key) = session.key().filter(|_| !keep_token) {
            preferences.keyring.forget_token(key, session.nickname());
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.client.with(|session, _| {
            if session.is_account() && !self.memory.stay_logged_in {
                session.ask(Request::LogOut);
            }
        });
    }
}
