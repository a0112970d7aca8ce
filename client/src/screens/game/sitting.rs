//! A game as the person at this screen sees it, wherever it is played.

use stonehall_record::Record;
use stonehall_rules::{Colour, Move};
use stonehall_sdk::{Game, Session};
use stonehall_table::{Action, BySeat, Millis, Refusal, Seat, Table};

use super::Command;
use crate::app::Intent;
use crate::services::local::LocalGame;
use crate::services::records;
use crate::services::rival::Rival;
use crate::words;

pub struct Sitting<'a> {
    pub table: &'a Table,
    pub now: Millis,
    /// These two are for a game in a hall, and `local` for one at this screen.
    pub game: Option<&'a Game>,
    pub session: Option<&'a Session>,
    pub local: Option<&'a LocalGame>,
    pub unconfirmed: Option<Move>,
    /// Whether the computer may give advice.
    pub may_be_helped: bool,
}

impl<'a> Sitting<'a> {
    /// `is_playing_a_person` is about a game in a hall, which help here could be carried to.
    pub fn here(local: &'a LocalGame, is_playing_a_person: bool) -> Self {
        let may_be_helped = local.rival().is_some() && !is_playing_a_person;
        let (table, now) = (local.table(), local.now());
        Self { table, now, game: None, session: None, local: Some(local), unconfirmed: None, may_be_helped }
    }

    pub fn in_hall(session: &'a Session, game: &'a Game, now: Millis) -> Self {
        let (now, unconfirmed) = (session.paused_at().unwrap_or(now), game.seat.and(session.unconfirmed()));
        let may_be_helped = game.seat.is_some() && game.billing.computer.is_some();
        Self {
            table: &game.table,
            now,
            game: Some(game),
            session: Some(session),
            local: None,
            unconfirmed,
            may_be_helped,
        }
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.local?.rival()
    }

    /// The user's own seat. A spectator has none, and nor have two people at one screen.
    pub fn me(&self) -> Option<Seat> {
        self.game.map_or_else(|| self.local?.person(), |game| game.seat)
    }

    /// The seat that a press of a button acts for.
    pub fn hand(&self) -> Option<Seat> {
        self.me().or_else(|| self.local.map(|_| self.table.history().actor()))
    }

    pub fn is_my_turn(&self) -> bool {
        self.table.turn().is_some_and(|seat| Some(seat) == self.hand())
            && self.unconfirmed.is_none()
            && !self.table.is_held()
    }

    pub fn is_scoring(&self) -> bool {
        self.table.scoring().is_some() && self.hand().is_some()
    }

    pub fn is_against_the_computer(&self) -> bool {
        self.rival().is_some() || self.game.is_some_and(|game| game.billing.computer.is_some())
    }

    /// Whether a rating or a place in a tournament is at stake.
    pub fn is_serious(&self) -> bool {
        self.table.terms().rated || self.game.is_some_and(|game| game.billing.tournament.is_some())
    }

    pub fn colour(&self, seat: Seat) -> Colour {
        self.table.history().colour_of(seat)
    }

    pub fn name(&self, seat: Seat) -> String {
        // Where colours change hands, they cannot name two people at one screen. Each rematch exchanges the seats.
        let swaps = self.table.terms().rules.has_opening();
        match (self.game, self.rival(), self.earlier_games()) {
            (Some(game), ..) => words::player(&game.names[seat], game.billing.computer),
            (_, Some(rival), _) if rival.seat() == seat => rival.seating.engine.name(),
            (_, Some(_), _) => tr!("you"),
            (.., 0) if !swaps => words::colour(self.colour(seat)),
            (.., games) => {
                tr!("player-number", number = if (seat == Seat::First) == (games % 2 == 0) { 1 } else { 2 })
            }
        }
    }

    /// For a headline, in which a long nickname would crowd out the rest.
    pub fn short_name(&self, seat: Seat) -> String {
        if self.game.is_some() || self.me().is_some() {
            words::colour(self.colour(seat))
        } else {
            self.name(seat)
        }
    }

    /// How many games of the series came before this one.
    pub fn earlier_games(&self) -> u32 {
        let series = self.table.series();
        let this_one = self.table.result().is_some_and(|result| !result.is_void());
        series.wins.black + series.wins.white + series.draws - u32::from(this_one)
    }

    pub fn name_of(&self, colour: Colour) -> String {
        self.name(self.table.history().seat_of(colour))
    }

    /// Why an action would be refused.
    pub fn obstacle(&self, action: &Action) -> Option<Refusal> {
        self.table.decide(self.hand()?, action, self.now).err()
    }

    pub fn command(&self, command: Command) -> Intent {
        if self.game.is_some() { Intent::PlayInHall(command) } else { Intent::PlayHere(command) }
    }

    pub fn act(&self, action: Action) -> Intent {
        self.command(Command::Act(action))
    }

    pub fn record(&self) -> Record {
        let is_named = |seat| self.game.is_some() || self.rival().is_some_and(|rival| rival.seat() == seat);
        let names = BySeat::from_fn(|seat| is_named(seat).then(|| self.name(seat)));
        records::from_table(self.table, &names, jiff::Timestamp::now(), None)
    }
}
