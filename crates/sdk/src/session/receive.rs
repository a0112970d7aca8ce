//! What each message from the server does to a session.

use stonehall_protocol::{
    ChatLine, Code, Envelope, Failure, GameId, GameState, Message, Refusal, Request, RequestId,
};
use stonehall_table::{Event, Millis, Seq};

use super::resend::Gap;
use super::watching::Watched;
use super::{Pending, Phase, Session};
use crate::{Game, Trouble};

impl Session {
    /// Takes in a line from the server. True if the player might see a change.
    pub fn receive(&mut self, line: &[u8], now: Millis) -> bool {
        if !self.is_connected() {
            return false;
        }
        let was_shaky = self.is_shaky();
        self.link.heard(now);
        match Message::decode(line) {
            Ok(Message::Ping) => self.outgoing.push(Envelope { request: Request::Pong, id: None }),
            Ok(Message::Pong) => {}
            Ok(message) => {
                self.take_in(message, now);
                return true;
            }
            // The error may quote the line, and the line may hold a token.
            Err(_) => tracing::debug!("skipped a message of an unknown shape"),
        }
        was_shaky
    }

    fn take_in(&mut self, message: Message, now: Millis) {
        match message {
            Message::Welcome { nickname, token, account } => {
                (self.login.nickname, self.account) = (nickname, account);
                (self.login.password, self.login.transfer) = (None, None);
                if let Some(key) = &self.key {
                    self.keyring.remember(&self.login, key, token);
                }
            }
            Message::Ok { id } => self.settle(id, Ok(())),
            Message::Error { id: Some(id), failure } => {
                // This is how somebody who returns during a pause learns of it.
                if failure.cause == Refusal::Paused.cause() {
                    self.paused_at.get_or_insert(now);
                }
                self.settle(id, Err(failure));
            }
            // An error that answers nothing is the last line of a connection, or scolds a ping.
            Message::Error { id: None, failure }
                if failure.code == Code::RateLimited && self.phase == Phase::Online => {}
            Message::Error { id: None, failure } => self.refused_entry(failure),
            Message::Lobby(lobby) => self.lobby = lobby,
            Message::Notices(notices) => self.club.notices = notices,
            Message::Challenges(challenges) => self.club.challenges = challenges,
            Message::ChallengeDeclined { nickname } => self.club.declined_by = Some(nickname),
            Message::LobbySaid(line) => self.hear_talk(line, None),
            Message::Unsaid { from } => {
                self.club.talk.retain(|talk| talk.line.from != from || talk.whispered_to.is_some());
            }
            Message::Whispered { to, line } => self.hear_talk(line, Some(to)),
            Message::Tournaments { tournaments } => self.club.list(tournaments),
            Message::Tournament(state) if self.club.following == Some(state.summary.tournament) => {
                self.club.tournament = Some(state);
            }
            Message::Game(state) => self.take_snapshot(*state, now),
            Message::Event { game, seq, event } => self.follow(&game, seq, &event, now),
            Message::Said { game, line } => self.hear(&game, line),
            Message::Rated { game, ratings } => {
                if let Some(game) = self.current(&game) {
                    game.ratings = Some(game.table.by_seat(&ratings));
                }
            }
            Message::Paused => self.paused_at = Some(now),
            Message::Unpaused => self.paused_at = None,
            Message::Profile(_)
            | Message::History(_)
            | Message::Leaderboard { .. }
            | Message::Players { .. }
            | Message::Code { .. }
            | Message::Tournament(_) => {
                self.reply = Some(message);
            }
            Message::Ping | Message::Pong => {}
        }
    }

    fn current(&mut self, id: &GameId) -> Option<&mut Game> {
        self.game.as_mut().filter(|game| game.id == *id).or_else(|| self.watched.get_mut(id)?.game.as_mut())
    }

    fn hear(&mut self, game: &GameId, line: ChatLine) {
        // Our own line is delivered, even if the connection is lost before its `ok`.
        let echo = Request::Chat { game: game.clone(), text: line.text.as_str().to_owned() };
        let sent = self.pending.iter().position(|pending| !pending.asked && pending.request == echo);
        if let Some(index) = sent.filter(|_| line.from == self.login.nickname) {
            self.pending.remove(index);
        }
        if !self.is_blocked(&line.from)
            && let Some(game) = self.current(game)
        {
            game.hear(line);
        }
    }

    fn settle(&mut self, id: RequestId, result: Result<(), Failure>) {
        let index = self.pending.iter().position(|pending| pending.id == id);
        let Some(Pending { request, asked, .. }) = index.and_then(|index| self.pending.remove(index)) else {
            return;
        };
        if let (Request::LogOut | Request::DeleteAccount { .. }, Ok(()), Some(key)) =
            (&request, &result, &self.key)
        {
            self.keyring.forget_token(key, &self.login.nickname);
        }
        match (request, result) {
            (_, result) if asked => {
                let reply = self.reply.take();
                self.answer(id, result.map(|()| reply).map_err(Trouble::Denied));
            }
            (Request::Hello(_), Ok(())) => self.resume(),
            (Request::Hello(_), Err(failure)) => self.refused_entry(failure),
            (_, Ok(())) => {}
            (Request::Watch { game }, Err(failure))
                if self.game.as_ref().is_none_or(|own| own.id != game) =>
            {
                self.notify(failure);
            }
            // The hall was restored from a backup that is older than the game.
            (Request::Watch { game }, Err(failure)) if failure.code == Code::UnknownGame => {
                self.game.take_if(|current| current.id == game);
                self.undelivered.clear();
                self.notify(failure);
            }
            (Request::Watch { .. }, Err(_)) => self.disconnected(Trouble::Lost),
            // A seek that is already forgotten was overtaken by a game.
            (Request::Seek(terms), Err(failure)) => {
                if self.seek.take_if(|seek| *seek == terms).is_some() {
                    // The seek that this one was to replace would still stand.
                    self.cancel_seek();
                    self.notify(failure);
                }
            }
            (_, Err(failure)) => self.notify(failure),
        }
    }

    /// The hello has been answered in full, with the snapshot of an unfinished game if there is one.
    fn resume(&mut self) {
        (self.phase, self.paused_at) = (Phase::Online, None);
        self.link.welcomed();
        if self.follows_lobby {
            self.tell(Request::FollowLobby);
        }
        if !self.in_step {
            self.ask_for_snapshot();
        }
        self.rejoin_club();
        self.watch_again();
        if let Some(terms) = self.seek {
            self.tell(Request::Seek(terms));
        }
    }

    fn ask_for_snapshot(&mut self) {
        self.in_step = false;
        if let Some(game) = &self.game {
            self.tell(Request::Watch { game: game.id.clone() });
        }
    }

    fn take_snapshot(&mut self, state: GameState, now: Millis) {
        let Ok(mut game) = Game::new(state, &self.login.nickname, now) else {
            return self.disconnected(Trouble::NotAHall);
        };
        game.chat.retain(|line| !self.is_blocked(&line.from));
        if let Some(watched) = self.watched.get_mut(&game.id).filter(|_| !game.is_being_played()) {
            // A spectator may have taken the nickname of a player who has gone.
            *watched = Watched { game: Some(Game { seat: None, ..game }), in_step: true };
            return;
        }
        if !self.is_wanted(&game) {
            return;
        }
        let undelivered = std::mem::take(&mut self.undelivered);
        if let Some(earlier) = self.game.take().filter(|earlier| earlier.id == game.id) {
            let mut missed = game.continue_chat(earlier.chat);
            missed.retain(|line| line.from == self.login.nickname);
            let mut gap = Gap { before: &earlier.table, after: &game, said: missed };
            for request in undelivered.into_iter().filter(|request| gap.swallowed(request, now)) {
                self.send(request, false);
            }
        }
        self.seek.take_if(|_| game.table.result().is_none());
        (self.game, self.in_step) = (Some(game), true);
    }

    /// A snapshot that was asked for can arrive after the player has left that game, or begun another.
    fn is_wanted(&self, game: &Game) -> bool {
        let leave = Request::Leave { game: game.id.clone() };
        let displaces = |current: &Game| current.id != game.id && current.is_being_played();
        self.pending.iter().all(|pending| pending.request != leave)
            && (game.is_being_played() || !self.game.as_ref().is_some_and(displaces))
    }

    fn follow(&mut self, id: &GameId, seq: Seq, event: &Event, now: Millis) {
        if self.in_step
            && let Some(game) = self.game.as_mut().filter(|game| game.id == *id)
            && !game.follow(seq, event, now)
        {
            self.ask_for_snapshot();
        }
        self.follow_watched(id, seq, event, now);
    }
}
