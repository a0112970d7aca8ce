//! Going into a hall, about in it, and out again.

use egui::Context;
use stonehall_protocol::GameId;
use stonehall_sdk::{Login, Session};

use super::App;
use crate::screens::{GameScreen, Lobby, Screen, TournamentScreen, Wall};
use crate::services::link::Place;
use crate::services::visit::Visit;

impl App {
    pub(super) fn join(
        &mut self,
        context: &Context,
        mut login: Login,
        stay_logged_in: bool,
        is_returning: bool,
    ) {
        self.end_visit();
        let keyring = self.prepare_to_join(&mut login);
        let session = Session::new(login, keyring);
        let session = if is_returning { session.returning() } else { session };
        self.world.visit = Some(Visit::begin(context, session, stay_logged_in));
    }

    /// Goes where the link leads, if the user is in the hall.
    pub(super) fn follow_link(&mut self) {
        if !self.world.visit.as_ref().is_some_and(Visit::is_welcomed) {
            return;
        }
        match std::mem::take(&mut self.world.link).place {
            Some(Place::Game(game)) => self.watch(game),
            Some(Place::Wall(tournament)) => self.open(Screen::Wall(Wall::of(tournament))),
            Some(Place::Tournament(tournament)) => self.open(TournamentScreen::of(tournament)),
            None => {}
        }
    }

    /// Where a link to this screen would lead.
    pub(super) fn place(&self) -> Option<Place> {
        match self.screen() {
            Screen::Game(_) => self.world.visit.as_ref()?.client.with(|session, _| {
                session.game().filter(|game| !game.billing.private).map(|game| Place::Game(game.id.clone()))
            }),
            Screen::Watch(game, _) => Some(Place::Game(game.clone())),
            Screen::Wall(wall) => Some(Place::Wall(wall.tournament)),
            screen => screen.tournament().map(Place::Tournament),
        }
    }

    pub(super) fn end_visit(&mut self) {
        if let Some(mut visit) = self.world.visit.take() {
            visit.catch_up(&mut self.world.preferences);
        }
        self.screens.retain(|screen| !screen.is_in_hall());
    }

    pub(super) fn lobby(&mut self) -> Option<&mut Lobby> {
        self.screens.iter_mut().find_map(|screen| match screen {
            Screen::Lobby(lobby) => Some(&mut **lobby),
            _ => None,
        })
    }

    pub(super) fn go_to_lobby(&mut self) {
        let Some(visit) = &self.world.visit else { return };
        visit.leave_game_if_done();
        let lobby = self.lobby().map(std::mem::take).unwrap_or_default();
        self.screens.retain(|screen| !screen.is_in_hall());
        self.screens.push(Screen::Lobby(Box::new(lobby)));
    }

    /// A half-typed line outlives a rematch.
    pub(super) fn go_to_game(&mut self) {
        let earlier = self.screens.iter_mut().find_map(|screen| match screen {
            Screen::Game(game) => Some(std::mem::take(game)),
            _ => None,
        });
        self.screens.retain(|screen| !matches!(screen, Screen::Challenge(_)));
        // A link to one's own game is followed before the hall has said whose it is.
        let own = self
            .world
            .visit
            .as_ref()
            .and_then(|visit| visit.client.with(|it, _| Some(it.game()?.id.clone())));
        self.screens.retain(|screen| !matches!(screen, Screen::Watch(game, _) if Some(game) == own.as_ref()));
        self.open(Screen::Game(earlier.map(GameScreen::for_the_next_game).unwrap_or_default()));
    }

    pub(super) fn watch(&mut self, id: GameId) {
        let is_it =
            |visit: &Visit| visit.client.with(|session, _| session.game().is_some_and(|own| own.id == id));
        if self.world.visit.as_ref().is_some_and(is_it) {
            self.go_to_game();
        } else {
            self.open(Screen::Watch(id, GameScreen::default()));
        }
    }

    /// Follows what the screens need from the hall, and nothing more.
    pub(super) fn subscribe(&self) {
        let watched = match self.screen() {
            Screen::Watch(game, _) => vec![game.clone()],
            Screen::Wall(wall) => wall.games(),
            _ => Vec::new(),
        };
        let shown = self.screens.iter().rev().find_map(Screen::tournament);
        let tournament = shown.or_else(|| self.world.visit.as_ref()?.memory.tournament);
        if let Some(visit) = &self.world.visit {
            visit.client.with(|session, _| {
                session.watch_only(&watched);
                session.follow_tournament(tournament);
            });
        }
    }
}
