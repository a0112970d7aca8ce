//! The screens. Each draws itself and returns what the user asked for.

mod account;
mod challenge;
mod game;
mod history;
mod home;
#[cfg(not(target_family = "wasm"))]
mod host;
mod join;
mod leaders;
mod lobby;
mod profile;
#[cfg(not(target_family = "wasm"))]
mod programs;
mod review;
mod rules;
mod settings;
mod setup;
mod tournament;
mod wall;

use egui::Ui;
pub use game::{Command, GameScreen, LOW_TIME, Sitting};
pub use join::Join;
pub use lobby::{Lobby, Tab};
pub use review::Review;
#[cfg(test)]
pub use rules::keys as rule_keys;
use stonehall_protocol::{GameId, TournamentId};
use stonehall_rules::GameKind;
use stonehall_sdk::{Game, Session};
pub use tournament::TournamentScreen;
pub use wall::Wall;

use crate::app::{Intent, World};
use crate::services::visit::Visit;
use crate::widgets::layout::{card, page};
use crate::words;

pub enum Screen {
    Home,
    Rules(GameKind),
    Setup(setup::Setup),
    Local(GameScreen),
    Settings,
    #[cfg(not(target_family = "wasm"))]
    Programs(programs::Programs),
    Review(Box<Review>),
    #[cfg(not(target_family = "wasm"))]
    Host(Box<host::Host>),
    Join(Join),
    Lobby(Box<Lobby>),
    Challenge(challenge::ChallengeScreen),
    Game(GameScreen),
    Watch(GameId, GameScreen),
    Wall(Wall),
    Plan(tournament::PlanScreen),
    Tournament(Box<TournamentScreen>),
    Profile(Box<profile::ProfileScreen>),
    Leaders(leaders::Leaders),
    Account(account::Account),
}

impl Screen {
    /// Whether it needs a visit to a hall.
    pub fn is_in_hall(&self) -> bool {
        use Screen::{Home, Join, Local, Review, Rules, Settings, Setup};
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::Host(_) | Self::Programs(_) => false,
            _ => !matches!(self, Home | Rules(_) | Settings | Setup(_) | Local(_) | Review(_) | Join(_)),
        }
    }

    pub fn has_board(&self) -> bool {
        matches!(self, Self::Local(_) | Self::Review(_) | Self::Game(_) | Self::Watch(..))
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        match self {
            Self::Tournament(screen) => Some(screen.id),
            Self::Wall(wall) => wall.tournament,
            _ => None,
        }
    }

    pub fn title(&self, world: &World) -> String {
        match self {
            Self::Home => tr!("stonehall"),
            Self::Rules(_) => tr!("rules"),
            Self::Setup(setup) => setup.title(),
            Self::Settings => tr!("settings"),
            #[cfg(not(target_family = "wasm"))]
            Self::Programs(_) => tr!("programs"),
            Self::Local(_) => {
                world.local.as_ref().map(|local| words::terms(local.table().terms())).unwrap_or_default()
            }
            Self::Review(review) => review.title(),
            #[cfg(not(target_family = "wasm"))]
            Self::Host(_) => tr!("home-host"),
            Self::Join(_) => tr!("home-join"),
            _ => world
                .visit
                .as_ref()
                .map(|visit| visit.client.with(|session, _| self.title_in_hall(session)))
                .unwrap_or_default(),
        }
    }

    fn title_in_hall(&self, session: &Session) -> String {
        let of_game = |game: Option<&Game>| {
            let round = |game: &Game| game.billing.round.map(|round| tr!("round", round = round));
            let parts = |game: &Game| {
                [
                    round(game),
                    Some(words::terms(game.table.terms())),
                    game.billing.private.then(|| tr!("private")),
                ]
            };
            game.map(|game| words::list(parts(game))).unwrap_or_default()
        };
        match self {
            Self::Game(_) => of_game(session.game()),
            Self::Watch(game, _) => of_game(session.watched(game)),
            Self::Challenge(screen) => screen.title(),
            Self::Wall(_) => tr!("wall"),
            Self::Plan(_) => tr!("tournament-new"),
            Self::Tournament(_) => tr!("tournament"),
            Self::Profile(_) => tr!("profile"),
            Self::Leaders(_) => tr!("leaders"),
            Self::Account(_) => tr!("account"),
            _ => session
                .club()
                .notices
                .house
                .name
                .as_ref()
                .map_or_else(|| tr!("lobby"), |name| name.as_str().to_owned()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        match self {
            Self::Home => home::show(ui, world),
            Self::Rules(kind) => rules::show(ui, kind),
            Self::Setup(setup) => setup.show(ui, world),
            Self::Local(screen) => {
                let sitting = Sitting::here(world.local.as_ref()?, world.is_playing_a_person());
                screen.show(ui, &sitting, &mut world.preferences.move_numbers)
            }
            Self::Review(review) => {
                let may_help = !world.is_playing_a_person();
                review.show(ui, &mut world.preferences, may_help)
            }
            Self::Settings => settings::show(ui, &mut world.preferences),
            #[cfg(not(target_family = "wasm"))]
            Self::Programs(programs) => programs.show(ui, &mut world.preferences.programs),
            #[cfg(not(target_family = "wasm"))]
            Self::Host(host) => host.show(ui, world),
            Self::Join(join) => join.show(ui, world),
            _ => self.show_in_hall(ui, world),
        }
    }

    fn show_in_hall(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        let (Visit { client, memory, .. }, preferences) = (world.visit.as_mut()?, &mut world.preferences);
        client.with(|session, now| match self {
            Self::Lobby(lobby) => lobby.show(ui, session, memory, &mut preferences.terms),
            Self::Game(screen) => {
                let game = session.game()?;
                memory.result_seen = game.table.result().map(|_| game.id.clone());
                screen.show(ui, &Sitting::in_hall(session, game, now), &mut preferences.move_numbers)
            }
            Self::Watch(game, screen) => {
                let Some(game) = session.watched(game) else {
                    ui.centered_and_justified(|ui| ui.weak(tr!("game-missing")));
                    return None;
                };
                screen.show(ui, &Sitting::in_hall(session, game, now), &mut preferences.move_numbers)
            }
            Self::Challenge(challenge) => challenge.show(ui, session, preferences),
            Self::Wall(wall) => wall.show(ui, session, now),
            Self::Plan(plan) => plan.show(ui),
            Self::Tournament(tournament) => tournament.show(ui, session),
            Self::Profile(profile) => profile.show(ui, session),
            Self::Leaders(leaders) => leaders.show(ui, session),
            Self::Account(account) => match world.platform.extras().secure_page {
                Some(secure) => page(ui, 520.0, |ui| card(ui, |ui| account::needs_https(ui, &secure))),
                None => account.show(ui, session, &mut memory.stay_logged_in),
            },
            _ => None,
        })
    }
}
