//! One game and those who hear of it.

use std::collections::{HashMap, VecDeque};

use stonehall_protocol::{ChatLine, GameState, Message};
use stonehall_table::{BySeat, Event, Millis, Seat};

use super::post::{Commit, Post};
use crate::connection::{Line, Outbox};
use crate::game::{Game, PlayerId};
use crate::store::{Checkpoint, Write};

/// Lines that a returning player is shown again. Chat is never written to disk.
const CHAT_KEPT: usize = 50;
/// After this many events the table is stored whole, so that offers and marks cannot fill the disk.
const MAX_JOURNAL: usize = 512;

pub struct Room {
    pub game: Game,
    seats: BySeat<Option<Outbox>>,
    watchers: HashMap<PlayerId, Outbox>,
    /// The players' chat, and the spectators'.
    chat: VecDeque<ChatLine>,
    kibitzing: VecDeque<ChatLine>,
    /// The commit that holds the game's end. Until it is done, the store cannot stand in for the room.
    pub saved_by: Commit,
}

impl Room {
    pub fn new(game: Game) -> Self {
        let (watchers, chat, kibitzing) = Default::default();
        Self { game, seats: BySeat::default(), watchers, chat, kibitzing, saved_by: Commit::default() }
    }

    pub fn has_player(&self) -> bool {
        self.seats.0.iter().any(Option::is_some)
    }

    pub fn is_empty(&self) -> bool {
        !self.has_player() && self.watchers.is_empty()
    }

    pub fn is_watched_by(&self, who: PlayerId) -> bool {
        self.watchers.contains_key(&who)
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        self.seats[seat].is_some()
    }

    /// Sends the whole game to `outbox`, and its events from then on.
    pub fn enter(&mut self, who: PlayerId, outbox: Outbox, post: &mut Post, now: Millis) {
        let seat = self.game.seat_of(who);
        if let Some(seat) = seat {
            self.seats[seat] = None;
            self.set_present(seat, true, post, now);
        }
        let chat = if seat.is_some() { &self.chat } else { &self.kibitzing }.clone().into();
        post.send(&outbox, &Line::of(&Message::Game(Box::new(GameState { chat, ..self.game.state(now) }))));
        match seat {
            Some(seat) => self.seats[seat] = Some(outbox),
            None => drop(self.watchers.insert(who, outbox)),
        }
    }

    pub fn leave(&mut self, who: PlayerId, post: &mut Post, now: Millis) {
        self.watchers.remove(&who);
        if let Some(seat) = self.game.seat_of(who) {
            self.seats[seat] = None;
            self.set_present(seat, false, post, now);
        }
    }

    /// The computer is always there.
    pub fn set_present(&mut self, seat: Seat, here: bool, post: &mut Post, now: Millis) {
        let here = here || self.game.players[seat] == PlayerId::COMPUTER;
        self.publish(self.game.table.presence(seat, here), post, now);
    }

    /// Marks both players as away, as they are in a game that comes from the store.
    pub fn vacate(&mut self, post: &mut Post, now: Millis) {
        for seat in Seat::BOTH {
            self.set_present(seat, false, post, now);
        }
    }

    /// Applies the table's own events, stores them and tells everybody. What follows the end is not stored.
    pub fn publish(&mut self, events: impl IntoIterator<Item = Event>, post: &mut Post, now: Millis) {
        for event in events {
            let was_over = self.game.is_over();
            self.game.table.apply(&event, now).expect("a table accepts the events that it decided on");
            if !was_over {
                self.store(event.clone(), post, now);
            }
            self.broadcast(
                &Message::Event { event, game: self.game.id.clone(), seq: self.game.table.seq() },
                post,
            );
        }
    }

    fn store(&mut self, event: Event, post: &mut Post, now: Millis) {
        if self.game.journal.len() < MAX_JOURNAL {
            let entry = post.new_entry();
            self.game.journal.push(entry);
            post.write(Write::Event { entry, game: self.game.number, event });
        } else {
            post.write(Write::Checkpoint(Checkpoint::take(&mut self.game, now)));
        }
        if self.game.table.countdown().is_some() {
            post.note_turn(self.game.id.clone(), now);
        }
    }

    pub fn broadcast(&self, message: &Message, post: &mut Post) {
        let line = Line::of(message);
        self.seats.0.iter().flatten().for_each(|outbox| post.send(outbox, &line));
        post.send_to_crowd(self.watchers.values(), &line);
    }

    pub fn forget_chat_of(&mut self, player: PlayerId) {
        if self.game.seat_of(player).is_some() {
            self.chat.clear();
        }
    }

    /// The players' chat stays between them. The spectators' reaches the players only after the end.
    pub fn say(&mut self, line: ChatLine, post: &mut Post) {
        if line.spectator {
            let said = Line::of(&Message::Said { game: self.game.id.clone(), line: line.clone() });
            post.send_to_crowd(self.watchers.values(), &said);
            keep(&mut self.kibitzing, line.clone());
        }
        if !line.spectator || self.game.is_over() {
            self.tell_players(line, post);
        }
    }

    pub fn reveal_kibitzing(&mut self, post: &mut Post) {
        for line in self.kibitzing.clone() {
            self.tell_players(line, post);
        }
    }

    fn tell_players(&mut self, line: ChatLine, post: &mut Post) {
        let said = Line::of(&Message::Said { game: self.game.id.clone(), line: line.clone() });
        self.seats.0.iter().flatten().for_each(|outbox| post.send(outbox, &said));
        keep(&mut self.chat, line);
    }
}

fn keep(lines: &mut VecDeque<ChatLine>, line: ChatLine) {
    if lines.len() == CHAT_KEPT {
        lines.pop_front();
    }
    lines.push_back(line);
}
