//! A game's life in the hall: its start, the requests about it, its result, and its return after a restart.

use stonehall_protocol::{Billing, GameId, Message, Nickname, RatingChange, Refusal};
use stonehall_table::{ABANDON_AFTER, Action, BySeat, Event, OfferKind, Seat, Table};

use super::Hall;
use super::room::Room;
use crate::game::{Date, Game, PlayerId, people};
use crate::rating::rate;
use crate::secrets::unguessable;
use crate::store::{Checkpoint, Ending, Write};

/// Games that one connection can follow at once.
const MAX_ROOMS: usize = 100;

impl Hall {
    pub fn games_in_play(&self) -> usize {
        self.rooms.values().filter(|room| !room.game.is_over() && room.has_player()).count()
    }

    pub fn act(&mut self, me: PlayerId, game: &GameId, action: &Action) -> Result<(), Refusal> {
        self.expire(game);
        let (room, seat) = self.seat(me, game)?;
        let events = room.game.table.decide(seat, action, self.now)?;
        let rematch = |event: &Event| {
            matches!(event, Event::Offered { what: OfferKind::Rematch, .. } | Event::Accepted { .. })
        };
        let restart = |event: &Event| matches!(event, Event::Offered { what: OfferKind::Restart, .. });
        if room.game.billing.tournament.is_some()
            && events.iter().any(|event| rematch(event) || restart(event))
        {
            return Err(Refusal::TournamentGame);
        }
        if room.game.is_over() && events.iter().any(rematch) {
            self.check_is_free(me)?;
            if self.is_called_to_a_board(room.game.players[seat.other()]) {
                return Err(Refusal::PlayerBusy);
            }
            if room.game.billing.computer.is_some() {
                self.check_computer_is_free()?;
            }
        }
        if !events.is_empty() && !room.is_taken(seat) {
            self.watch(me, game)?;
        }
        self.publish(game, events);
        Ok(())
    }

    pub fn watch(&mut self, me: PlayerId, game: &GameId) -> Result<(), Refusal> {
        let player = &self.roster[me];
        self.room(me, game)?;
        if player.rooms.len() >= MAX_ROOMS
            && !player.rooms.contains(game)
            && player.playing.as_ref() != Some(game)
        {
            return Err(Refusal::TooManyWatched);
        }
        self.enter(me, game);
        Ok(())
    }

    pub(super) fn enter(&mut self, me: PlayerId, game: &GameId) {
        let player = &mut self.roster[me];
        if let (Some(room), Some(outbox)) = (self.rooms.get_mut(game), player.outbox.clone()) {
            room.enter(me, outbox, &mut self.post, self.now);
            if !player.rooms.contains(game) {
                player.rooms.push(game.clone());
            }
        }
    }

    pub fn leave(&mut self, me: PlayerId, game: &GameId) {
        self.roster[me].rooms.retain(|entered| entered != game);
        if let Some(room) = self.rooms.get_mut(game) {
            room.leave(me, &mut self.post, self.now);
        }
    }

    /// Tells the opponent that a connection has stopped answering, or answers again.
    pub fn set_answering(&mut self, me: PlayerId, answering: bool) {
        for game in &self.roster[me].rooms {
            if let Some(room) = self.rooms.get_mut(game)
                && let Some(seat) = room.game.seat_of(me)
            {
                room.set_present(seat, answering, &mut self.post, self.now);
            }
        }
    }

    /// Gives a finished game from the store a room, for as long as somebody is in it.
    pub fn reopen(&mut self, game: Game) {
        self.rooms.entry(game.id.clone()).or_insert_with(|| {
            let mut room = Room::new(game);
            room.vacate(&mut self.post, self.now);
            Box::new(room)
        });
    }

    pub(super) fn start_game(&mut self, table: Table, players: BySeat<PlayerId>, billing: Billing) -> GameId {
        let id = GameId(unguessable());
        if billing.computer.is_some() {
            let (id, nickname) = (PlayerId::COMPUTER, Nickname::computer());
            self.post.write(Write::Player { id, nickname, password: None, tokens: Vec::new() });
        }
        for me in people(players) {
            self.stop_looking(me);
            self.leave_own_games(me);
            self.roster[me].playing = Some(id.clone());
            self.store_guest(me);
        }
        let terms = table.terms();
        let before = |seat| self.accounts.skill(players[seat], terms.rules.kind()).rating();
        let ratings =
            terms.rated.then(|| BySeat::from_fn(|seat| RatingChange { before: before(seat), change: None }));
        let names = BySeat(
            players.0.map(|id| self.roster.get(id).map_or_else(Nickname::computer, |it| it.nickname.clone())),
        );
        self.last_game.0 += 1;
        let mut game = Game {
            number: self.last_game,
            id: id.clone(),
            players,
            names,
            table,
            ratings,
            billing,
            journal: Vec::new(),
        };
        self.post.write(Write::Game {
            id: id.clone(),
            players,
            billing,
            start: Checkpoint::take(&mut game, self.now),
        });

        let mut room = Room::new(game);
        for seat in Seat::BOTH {
            room.set_present(seat, self.roster.is_online(players[seat]), &mut self.post, self.now);
        }
        room.publish(room.game.table.hold(self.charter.held, self.now), &mut self.post, self.now);
        self.open_room(room);
        for me in people(players) {
            self.enter(me, &id);
        }
        self.prompt_computer(&id);
        id
    }

    fn open_room(&mut self, room: Room) {
        if !room.game.billing.private {
            self.public_games.insert(room.game.number, room.game.id.clone());
        }
        self.rooms.insert(room.game.id.clone(), Box::new(room));
        self.unfinished += 1;
    }

    /// A player who starts a game has left their last one, and any rematch offered there is off.
    fn leave_own_games(&mut self, me: PlayerId) {
        for game in self.roster[me].rooms.clone() {
            if self.seat(me, &game).is_ok() {
                self.leave(me, &game);
            }
        }
    }

    /// Takes up a game that was unfinished when the server last stopped.
    pub(super) fn recover(&mut self, game: Game, last_event: Date) {
        let id = game.id.clone();
        for seat in Seat::BOTH.into_iter().filter(|&seat| game.players[seat] != PlayerId::COMPUTER) {
            self.roster.enrol(game.players[seat], game.names[seat].clone(), true).playing = Some(id.clone());
        }
        // A hall that is open for an hour a week must still close the games that both players walked out of.
        let forsaken = Seat::BOTH.into_iter().all(|seat| game.table.is_away(seat))
            && Date::today().0 - last_event.0 >= ABANDON_AFTER.0 / 1000;
        let mut room = Room::new(game);
        room.publish(room.game.table.stop_clocks(self.now), &mut self.post, self.now);
        room.vacate(&mut self.post, self.now);
        let closing = room.game.table.expire(self.now + ABANDON_AFTER).filter(|_| forsaken);
        self.open_room(room);
        self.publish(&id, closing.into_iter().collect());
    }

    /// Acts on the deadlines that have passed, and forgets the finished games that nobody is in.
    pub(super) fn tend_rooms(&mut self) {
        let mut due = Vec::new();
        self.rooms.retain(|id, room| {
            due.extend(
                room.game.table.deadline().filter(|&deadline| deadline <= self.now).map(|_| id.clone()),
            );
            !(room.game.is_over() && room.is_empty() && self.post.is_done(room.saved_by))
        });
        for game in due {
            self.expire(&game);
        }
    }

    pub(super) fn expire(&mut self, game: &GameId) {
        self.spare_computer(game);
        if let Some(event) = self.rooms.get(game).and_then(|room| room.game.table.expire(self.now)) {
            self.publish(game, vec![event]);
        }
    }

    /// To outsiders, a private game does not exist.
    pub(super) fn room(&self, me: PlayerId, game: &GameId) -> Result<&Room, Refusal> {
        let is_open = |room: &&Room| !room.game.billing.private || room.game.seat_of(me).is_some();
        self.rooms.get(game).map(Box::as_ref).filter(is_open).ok_or(Refusal::UnknownGame)
    }

    pub(super) fn seat(&self, me: PlayerId, game: &GameId) -> Result<(&Room, Seat), Refusal> {
        let room = self.room(me, game)?;
        Ok((room, room.game.seat_of(me).ok_or(Refusal::NotAPlayer)?))
    }

    /// Publishes events, then sees to a result or a next game that they bring.
    pub(super) fn publish(&mut self, game: &GameId, events: Vec<Event>) {
        let Some(room) = self.rooms.get_mut(game) else { return };
        let ends = events.iter().any(|event| matches!(event, Event::Ended { .. }));
        let continues = events.iter().any(|event| matches!(event, Event::Accepted { .. }));
        room.publish(events, &mut self.post, self.now);
        let (players, billing, sequel) = (
            room.game.players,
            room.game.billing,
            continues.then(|| room.game.table.sequel(self.now)).flatten(),
        );
        if ends {
            self.conclude(game);
            self.report_to_tournament(game);
        }
        if let Some((table, black)) = sequel {
            self.start_game(table, BySeat([players[black], players[black.other()]]), billing);
        }
        if ends {
            players.0.into_iter().for_each(|player| self.roster.release(player));
        }
        self.prompt_computer(game);
    }

    /// Stores the result and the ratings. They join the last event in its commit.
    fn conclude(&mut self, game: &GameId) {
        let Some(room) = self.rooms.get_mut(game) else { return };
        let Game { players, ref table, ref mut ratings, .. } = room.game;
        let Some(result) = table.result() else { return };
        let (kind, date) = (table.terms().rules.kind(), Date::today());
        let winner = result.winner.map(|colour| table.history().seat_of(colour));

        let mut skills = None;
        if let Some(ratings) = ratings.as_mut().filter(|_| !result.is_void()) {
            let after = rate(BySeat::from_fn(|seat| self.accounts.skill(players[seat], kind)), winner, date);
            for seat in Seat::BOTH {
                self.accounts.set_skill(players[seat], kind, after[seat]);
                ratings[seat].change = Some(after[seat].rating().rating - ratings[seat].before.rating);
            }
            skills = Some(after);
        }
        let rated = ratings.filter(|_| skills.is_some()).map(|ratings| table.by_colour(&ratings));
        let last = Checkpoint::take(&mut room.game, self.now);
        let ending = Ending {
            last,
            private: room.game.billing.private,
            players,
            kind,
            date,
            winner,
            void: result.is_void(),
            skills,
        };
        room.saved_by = self.post.write(Write::Ending(Box::new(ending)));
        if let Some(ratings) = rated {
            room.broadcast(&Message::Rated { game: game.clone(), ratings }, &mut self.post);
        }
        room.reveal_kibitzing(&mut self.post);
        self.public_games.remove(&room.game.number);
        for player in people(players) {
            self.roster[player].playing = None;
        }
        self.unfinished -= 1;
        self.lobby.note_change();
    }
}
