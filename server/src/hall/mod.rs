//! Everybody and every game in the hall, as one state machine that neither waits nor does I/O.
//!
//! A request runs to its end under one lock, so pairing, seating and results cannot race with each other.

mod accounts;
mod audience;
mod challenges;
mod computer;
mod games;
mod lobby;
mod login;
mod matchmaking;
mod organiser;
mod post;
mod room;
mod roster;
mod talk;
mod tournaments;
mod transfers;

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::time::Duration;

pub use accounts::{Account, StoredPassword, Subject};
pub use login::{Applicant, Proof};
use stonehall_protocol::{GameId, Message, Refusal};
use stonehall_table::Millis;
use tokio::time::Instant;

use crate::charter::Charter;
use crate::connection::{Line, Outbox};
use crate::game::{GameNumber, PlayerId};
use crate::rate::Bucket;
use crate::store::{Stored, Write};

/// How often deadlines are looked at. A request sees its own game's deadline to the millisecond.
pub const TICK: Duration = Duration::from_millis(250);
/// A longer gap between two looks at the clock means that the computer slept, which is charged to nobody.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub struct Hall {
    now: Millis,
    uptime: Duration,
    clock_read: Instant,
    roster: roster::Roster,
    accounts: accounts::Accounts,
    seeks: matchmaking::Seeks,
    challenges: challenges::OpenChallenges,
    computer: computer::ComputerGames,
    lobby: audience::Audience,
    /// The lobby as it was last encoded, and when.
    lobby_line: Option<(Line, Millis)>,
    lobby_pace: Bucket,
    charter: Charter,
    transfers: transfers::Transfers,
    tournaments: tournaments::Tournaments,
    rooms: HashMap<GameId, Box<room::Room>>,
    unfinished: usize,
    /// The unfinished games that are not private.
    public_games: BTreeMap<GameNumber, GameId>,
    last_game: GameNumber,
    post: post::Post,
    /// The last commit failed.
    paused: bool,
}

impl Hall {
    /// The hall's clock starts at zero.
    pub fn new(stored: Stored) -> Self {
        let mut hall = Self {
            now: Millis::ZERO,
            uptime: Duration::ZERO,
            clock_read: Instant::now(),
            roster: roster::Roster::new(stored.last_player),
            accounts: stored.accounts.into_iter().collect(),
            seeks: matchmaking::Seeks::default(),
            challenges: challenges::OpenChallenges::default(),
            computer: computer::ComputerGames::default(),
            lobby: audience::Audience::default(),
            lobby_line: None,
            lobby_pace: Bucket::new(talk::LOBBY_CHAT),
            charter: stored.charter,
            transfers: transfers::Transfers::new(),
            tournaments: tournaments::Tournaments::default(),
            rooms: HashMap::new(),
            unfinished: 0,
            public_games: BTreeMap::new(),
            last_game: stored.last_game,
            post: post::Post::new(stored.last_entry),
            paused: false,
        };
        for (id, contest) in stored.tournaments {
            hall.take_up_tournament(id, contest);
        }
        for (game, last_event) in stored.games {
            hall.recover(game, last_event);
        }
        hall
    }

    /// Time stands still in a pause. Nobody can come back during one, so it must not count as absence.
    pub fn read_clock(&mut self) {
        let last = std::mem::replace(&mut self.clock_read, Instant::now());
        if !self.paused {
            self.uptime += (self.clock_read - last).min(LONGEST_GAP);
            self.now = self.uptime.into();
        }
    }

    pub fn tick(&mut self) {
        if !self.paused {
            self.postpone_untold_turns();
            self.tend_computer();
            self.tend_rooms();
            self.tend_rounds();
            self.widen_seeks();
            self.publish_lobby();
            self.publish_tournaments();
        }
    }

    pub fn reply(&mut self, to: &Outbox, message: &Message) {
        self.post.send(to, &Line::of(message));
    }

    /// Tells a player something, if they are online.
    fn tell(&mut self, player: PlayerId, message: &Message) {
        if let Some(outbox) = self.roster.get(player).and_then(|player| player.outbox.as_ref()) {
            self.post.send(outbox, &Line::of(message));
        }
    }

    /// For a pong or an error, which tell of nothing unsaved and must get through a pause.
    pub fn reply_or_skip_the_queue(&mut self, to: &Outbox, message: &Message) {
        if self.paused { to.send(&Line::of(message)) } else { self.reply(to, message) }
    }

    pub fn check_not_paused(&self) -> Result<(), Refusal> {
        if self.paused { Err(Refusal::Paused) } else { Ok(()) }
    }

    pub fn signals(&self) -> post::Signals {
        self.post.signals.clone()
    }

    pub fn relay(&mut self, at_most: usize) -> bool {
        self.post.relay(at_most)
    }

    /// What to commit next. Report back with [`Self::committed`], after any number of [`Self::commit_failed`].
    pub fn begin_commit(&mut self) -> Vec<Write> {
        self.post.begin_commit()
    }

    pub fn committed(&mut self) {
        self.postpone_untold_turns();
        self.post.committed();
        if std::mem::take(&mut self.paused) {
            tracing::info!("saving works again, and games go on");
            self.announce(&Message::Unpaused);
        }
    }

    pub fn commit_failed(&mut self, error: &impl Display) {
        if !std::mem::replace(&mut self.paused, true) {
            tracing::error!(%error, "cannot save, so games are paused");
            self.announce(&Message::Paused);
            self.postpone_untold_turns();
            for room in self.rooms.values_mut() {
                room.publish(room.game.table.stop_clocks(self.now), &mut self.post, self.now);
            }
        }
    }

    /// A turn does not begin until its player is told of it, however long the disk takes.
    fn postpone_untold_turns(&mut self) {
        for (game, began) in self.post.untold_turns() {
            if let Some(room) = self.rooms.get_mut(game) {
                room.game.table.postpone_turn(std::mem::replace(began, self.now), self.now);
            }
        }
    }

    fn announce(&self, message: &Message) {
        let line = Line::of(message);
        for outbox in self.roster.online().filter_map(|(_, player)| player.outbox.as_ref()) {
            outbox.send(&line);
        }
    }
}
