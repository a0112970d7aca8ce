//! The one connection that changes the database, a batch at a time.

use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension as _, Params, Result, TransactionBehavior};
use stonehall_protocol::{Billing, GameId, NameKey, Nickname, RatingChange, TournamentId};
use stonehall_rules::GameKind;
use stonehall_table::{BySeat, Event, Millis, Seat, Snapshot};

use super::file::Lock;
use super::journal::Sweeper;
use super::rows::{Json, kind_name};
use super::{At as _, StoreError};
use crate::certificate::OwnCertificate;
use crate::charter::Charter;
use crate::contest::Contest;
use crate::game::{Date, EntryId, Game, GameNumber, PlayerId};
use crate::rating::Skill;
use crate::secrets::{Digest, PasswordHash};

pub enum Write {
    /// A guest or an account, with every token that they now have.
    Player {
        id: PlayerId,
        nickname: Nickname,
        password: Option<PasswordHash>,
        tokens: Vec<Digest>,
    },
    Deletion(PlayerId),
    Game {
        id: GameId,
        players: BySeat<PlayerId>,
        billing: Billing,
        start: Checkpoint,
    },
    Event {
        entry: EntryId,
        game: GameNumber,
        event: Event,
    },
    Checkpoint(Checkpoint),
    Ending(Box<Ending>),
    Charter(Box<Charter>),
    /// `None` deletes it.
    Tournament(TournamentId, Option<Box<Contest>>),
}

/// A whole game, which takes the place of the events stored before it.
pub struct Checkpoint {
    game: GameNumber,
    snapshot: Box<Snapshot>,
    ratings: Option<BySeat<RatingChange>>,
    pub(super) replaces: Vec<EntryId>,
}

impl Checkpoint {
    pub fn take(game: &mut Game, now: Millis) -> Self {
        let (snapshot, replaces) = (Box::new(game.table.snapshot(now)), std::mem::take(&mut game.journal));
        Self { game: game.number, snapshot, ratings: game.ratings, replaces }
    }

    fn ratings(&self) -> Option<Json<[RatingChange; 2]>> {
        self.ratings.map(|ratings| Json(ratings.0))
    }
}

pub struct Ending {
    pub last: Checkpoint,
    pub players: BySeat<PlayerId>,
    pub kind: GameKind,
    pub date: Date,
    pub winner: Option<Seat>,
    pub void: bool,
    pub private: bool,
    /// The new ratings, if the game changed them.
    pub skills: Option<BySeat<Skill>>,
}

pub struct Writer {
    database: Connection,
    path: PathBuf,
    sweeper: Sweeper,
    /// Last, so that it is given up after the database is closed.
    _lock: Lock,
}

impl Writer {
    pub(super) fn new(database: Connection, path: PathBuf, sweeper: Sweeper, lock: Lock) -> Self {
        Self { database, path, sweeper, _lock: lock }
    }

    /// The hall's own certificate, which is made the first time that it is asked for.
    pub fn certificate(&self) -> Result<OwnCertificate, StoreError> {
        let read =
            |row: &rusqlite::Row<'_>| Ok(OwnCertificate { certificate: row.get(0)?, key: row.get(1)? });
        let stored = self.database.query_row("SELECT certificate, key FROM certificate", [], read);
        if let Some(own) = stored.optional().at(&self.path)? {
            return Ok(own);
        }
        let own = OwnCertificate::generate();
        self.database
            .execute("INSERT INTO certificate VALUES (?, ?)", (&own.certificate, &own.key))
            .at(&self.path)?;
        Ok(own)
    }

    /// Puts all of the writes on the disk, or none. After an error, the same writes can be tried again.
    pub fn commit(&mut self, writes: &[Write]) -> Result<()> {
        if writes.is_empty() {
            return Ok(());
        }
        let transaction = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let batch = Batch { database: &transaction, today: Date::today().0 };
        writes.iter().try_for_each(|write| batch.write(write))?;
        batch.delete_entries(self.sweeper.due())?;
        transaction.commit().map(|()| self.sweeper.committed(writes))
    }
}

struct Batch<'transaction> {
    database: &'transaction Connection,
    today: i64,
}

impl Batch<'_> {
    fn run(&self, sql: &str, values: impl Params) -> Result<()> {
        self.database.prepare_cached(sql)?.execute(values).map(drop)
    }

    fn write(&self, write: &Write) -> Result<()> {
        match write {
            Write::Player { id, nickname, password, tokens } => {
                self.player(*id, Some(nickname), password.as_ref(), tokens)
            }
            Write::Deletion(id) => {
                self.player(*id, None, None, &[])?;
                self.run("DELETE FROM plays WHERE player = ?", [id.0])?;
                self.run("DELETE FROM ratings WHERE player = ?", [id.0])
            }
            Write::Game { id, players: BySeat([first, second]), billing, start } => self.run(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?)",
                (
                    start.game.0,
                    &id.0,
                    first.0,
                    second.0,
                    Json(&start.snapshot),
                    start.ratings(),
                    self.today,
                    billing.private,
                    billing.tournament.map(|id| id.0),
                    billing.round.map(|round| round as i64),
                    billing.computer,
                ),
            ),
            Write::Event { entry, game, event } => self
                .run("INSERT INTO journal VALUES (?, ?, ?, ?)", (entry.0, game.0, self.today, Json(event))),
            Write::Checkpoint(checkpoint) => {
                self.checkpoint(checkpoint, None)?;
                self.delete_entries(&checkpoint.replaces)
            }
            Write::Charter(charter) => {
                self.run("INSERT OR REPLACE INTO charter VALUES (1, ?)", [Json(charter)])
            }
            Write::Tournament(id, Some(contest)) => {
                self.run("INSERT OR REPLACE INTO tournaments VALUES (?, ?)", (id.0, Json(contest)))
            }
            Write::Tournament(id, None) => {
                self.run("UPDATE games SET tournament = NULL, round = NULL WHERE tournament = ?", [id.0])?;
                self.run("DELETE FROM tournaments WHERE id = ?", [id.0])
            }
            Write::Ending(ending) => {
                self.checkpoint(&ending.last, Some(ending.date.0))?;
                Seat::BOTH.into_iter().try_for_each(|seat| self.play(ending, seat))
            }
        }
    }

    fn player(
        &self,
        PlayerId(id): PlayerId,
        nickname: Option<&Nickname>,
        password: Option<&PasswordHash>,
        tokens: &[Digest],
    ) -> Result<()> {
        let nickname = nickname.map(Nickname::as_str);
        self.run(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET nickname = ?2, search = ?3, password = ?4",
            (
                id,
                nickname,
                nickname.map(NameKey::of).as_ref().map(NameKey::as_str),
                password.map(|hash| &hash.0),
            ),
        )?;
        self.run("DELETE FROM tokens WHERE player = ?", [id])?;
        tokens
            .iter()
            .try_for_each(|token| self.run("INSERT INTO tokens (hash, player) VALUES (?, ?)", (token.0, id)))
    }

    fn checkpoint(&self, checkpoint: &Checkpoint, ended: Option<i64>) -> Result<()> {
        self.run(
            "UPDATE games SET snapshot = ?, ratings = ?, saved = ?, ended = ? WHERE number = ?",
            (Json(&checkpoint.snapshot), checkpoint.ratings(), self.today, ended, checkpoint.game.0),
        )
    }

    fn delete_entries(&self, entries: &[EntryId]) -> Result<()> {
        let mut delete = self.database.prepare_cached("DELETE FROM journal WHERE entry = ?")?;
        entries.iter().try_for_each(|entry| delete.execute([entry.0]).map(drop))
    }

    fn play(&self, ending: &Ending, seat: Seat) -> Result<()> {
        let (player, opponent, kind) =
            (ending.players[seat].0, ending.players[seat.other()].0, kind_name(ending.kind));
        let outcome = match ending.winner {
            Some(winner) if winner == seat => "win",
            Some(_) => "loss",
            None if ending.void => "void",
            None => "draw",
        };
        let skill = ending.skills.map(|skills| skills[seat]);
        self.run(
            "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                player,
                ending.last.game.0,
                kind,
                opponent,
                outcome,
                skill.map(|skill| skill.rating().rating),
                ending.private,
            ),
        )?;
        let Some(Skill { glicko, games, last_played }) = skill else { return Ok(()) };
        self.run(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                player,
                kind,
                glicko.rating,
                glicko.deviation,
                glicko.volatility,
                games,
                last_played.map(|date| date.0),
            ),
        )
    }
}
