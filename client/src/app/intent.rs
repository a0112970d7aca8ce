//! What screens ask of the app, and how it is done.

use std::path::PathBuf;

use egui::Context;
use stonehall_protocol::{GameId, Nickname, Order, Request};
use stonehall_record::Record;
use stonehall_sdk::Login;

use super::App;
use crate::platform::Errand;
use crate::screens::{Command, GameScreen, Review, Screen, Tab};
use crate::services::link::{Link, Place};
use crate::services::local::LocalGame;
use crate::services::records;
use crate::sound::Sound;
use crate::widgets::confirm::Question;
use crate::words;

const REVIEWS_KEPT: usize = 8;

pub enum Intent {
    Open(Box<Screen>),
    Back,
    /// Good news, or a problem.
    Tell(Result<String, String>),
    Ask(Question, Box<Intent>),
    File(Errand),
    /// The review on the screen is in a file now.
    Saved,
    Share(Place),
    /// Goes to another page.
    Browse(String),
    Sound(Sound),
    #[cfg(not(target_family = "wasm"))]
    Chore(super::Chore),
    Several(Vec<Intent>),
    NewLocalGame(Box<LocalGame>),
    PlayHere(Command),
    PlayInHall(Command),
    Join {
        login: Login,
        stay_logged_in: bool,
    },
    /// Any request to the hall. A refusal is shown.
    Send(Request),
    Block(Nickname, bool),
    WhisperTo(Nickname),
    Watch(GameId),
    ToLobby,
    ToTab(Tab),
    ToGame,
    Leave,
}

impl Intent {
    pub fn open(screen: Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn order(order: Order) -> Self {
        Self::Send(Request::Organise(order))
    }

    #[must_use]
    pub fn after_asking(self, question: String, yes: String) -> Self {
        Self::Ask(Question::new(question, yes), Box::new(self))
    }

    /// Shows records that have been pasted, or why they could not be read.
    pub fn review(read: Result<Vec<Record>, String>) -> Option<Self> {
        read.map_or_else(|why| Some(Self::Tell(Err(why))), |games| Self::open_review(vec![(None, games)]))
    }

    /// Shows the games of all these files as one collection. One that cannot be read keeps no other from opening.
    pub fn review_all(files: Vec<(PathBuf, Result<Vec<Record>, String>)>) -> Option<Self> {
        let failed: Vec<_> =
            files.iter().filter_map(|(path, read)| Some((path, read.as_ref().err()?))).collect();
        let told = match (&files[..], failed.first()) {
            ([], _) => Some(tr!("no-records")),
            ([_], Some(&(_, cause))) => Some(cause.clone()),
            (_, first) => first.map(|&(path, cause)| {
                tr!(
                    "some-unreadable",
                    count = failed.len(),
                    name = records::name_of(path),
                    cause = cause.as_str()
                )
            }),
        };
        let read = files.into_iter().filter_map(|(path, read)| Some((Some(path), read.ok()?)));
        let opened = Self::open_review(read.collect());
        Some(Self::Several(opened.into_iter().chain(told.map(|why| Self::Tell(Err(why)))).collect()))
    }

    fn open_review(files: Vec<(Option<PathBuf>, Vec<Record>)>) -> Option<Self> {
        Review::new(files).map(|review| Self::open(Screen::Review(Box::new(review))))
    }

    pub fn save(games: Vec<Record>) -> Self {
        Self::File(Errand::Save { games, origin: None })
    }

    pub fn saved(outcome: Result<String, String>) -> Self {
        Self::Several(
            outcome.is_ok().then_some(Self::Saved).into_iter().chain([Self::Tell(outcome)]).collect(),
        )
    }
}

impl App {
    pub(super) fn follow(&mut self, context: &Context, intent: Intent) {
        context.request_repaint();
        match intent {
            Intent::Open(screen) => self.open(*screen),
            Intent::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
            Intent::Tell(outcome) => self.toasts.report(outcome),
            Intent::Ask(question, intent) => self.question = Some((question, Some(*intent))),
            Intent::File(errand) => self.jobs.push(self.world.platform.run(context, errand)),
            Intent::Saved => {
                if let Some(Screen::Review(review)) = self.screens.last_mut() {
                    review.note_saved();
                }
            }
            Intent::Share(place) => {
                let page = self
                    .world
                    .visit
                    .as_ref()
                    .map(|visit| self.world.platform.page_of(&visit.login().address));
                self.question = page.map(|page| (Question::linking(Link::to(Some(place)).on(&page)), None));
            }
            Intent::Browse(url) => context.open_url(egui::OpenUrl::same_tab(url)),
            Intent::Sound(sound) => self.sound(sound),
            #[cfg(not(target_family = "wasm"))]
            Intent::Chore(chore) => self.do_chore(context, chore),
            Intent::Several(intents) => intents.into_iter().for_each(|intent| self.follow(context, intent)),
            Intent::NewLocalGame(game) => {
                self.world.local = Some(*game);
                self.screens.retain(|screen| !matches!(screen, Screen::Setup(_)));
                self.open(Screen::Local(GameScreen::default()));
            }
            Intent::PlayHere(command) => self.play_here(command),
            Intent::PlayInHall(command) => self.play_in_hall(command),
            Intent::Join { login, stay_logged_in } => self.join(context, login, stay_logged_in, false),
            Intent::ToLobby => self.go_to_lobby(),
            Intent::ToTab(tab) => {
                self.go_to_lobby();
                self.lobby().into_iter().for_each(|lobby| lobby.tab = tab);
            }
            Intent::ToGame => self.go_to_game(),
            Intent::Watch(game) => self.watch(game),
            Intent::Send(request) => {
                self.world.visit.iter_mut().for_each(|visit| visit.send(request.clone()));
            }
            Intent::Block(nickname, on) => {
                self.world
                    .visit
                    .iter()
                    .for_each(|visit| visit.client.with(|session, _| session.block(&nickname, on)));
            }
            Intent::WhisperTo(nickname) => {
                self.go_to_lobby();
                self.lobby().into_iter().for_each(|lobby| lobby.whisper_to(nickname.clone()));
            }
            Intent::Leave => self.end_visit(),
        }
    }

    /// There is one screen of a kind, so the stack stays short. A review may hold work, so a few of those are kept.
    pub(super) fn open(&mut self, screen: Screen) {
        let is_alike = |open: &Screen| std::mem::discriminant(open) == std::mem::discriminant(&screen);
        let most = if matches!(screen, Screen::Review(_)) { REVIEWS_KEPT } else { 1 };
        if self.screens.iter().filter(|open| is_alike(open)).count() >= most {
            self.screens.iter().position(is_alike).map(|oldest| self.screens.remove(oldest));
        }
        self.screens.push(screen);
    }

    /// Also in a review that a game has since covered.
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.screens
            .iter()
            .any(|screen| matches!(screen, Screen::Review(review) if review.has_unsaved_work()))
    }

    fn play_here(&mut self, command: Command) {
        if let (Command::Rematch | Command::Restart, Some(Screen::Local(screen))) =
            (&command, self.screens.last_mut())
        {
            *screen = GameScreen::default();
        }
        let Some(local) = &mut self.world.local else { return };
        let done = match command {
            Command::Play(at) => local.play(at),
            Command::Act(action) => local.act(&action),
            Command::Undo => return local.undo(),
            Command::Rematch => local.rematch(),
            Command::Restart => return local.restart(),
            Command::Retry(engine) => return local.retry(engine),
            Command::Say(_) => return,
        };
        if let Err(refusal) = done {
            self.toasts.report(Err(words::refusal(refusal)));
        }
    }

    fn play_in_hall(&self, command: Command) {
        let Some(visit) = &self.world.visit else { return };
        visit.client.with(|session, now| match command {
            Command::Play(at) => session.play(at, now),
            Command::Act(action) => session.act(action, now),
            Command::Say(text) => session.say(&text),
            Command::Undo | Command::Rematch | Command::Restart | Command::Retry(_) => {}
        });
    }
}
