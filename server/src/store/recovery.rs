//! What a starting server reads: the accounts, the tournaments, and the unfinished games replayed from their events.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension as _, Result};
use stonehall_protocol::TournamentId;
use stonehall_rules::GameKind;
use stonehall_table::{Millis, Mismatch};
use strum::IntoEnumIterator as _;

use super::journal::Sweeper;
use super::rows::{self, Json, SELECT_GAMES};
use crate::charter::Charter;
use crate::contest::Contest;
use crate::game::{Date, EntryId, Game, GameNumber, PlayerId};
use crate::hall::Account;
use crate::secrets::{Digest, PasswordHash};

pub struct Stored {
    pub accounts: Vec<Account>,
    /// Each with the date of its last event.
    pub games: Vec<(Game, Date)>,
    pub charter: Charter,
    pub tournaments: Vec<(TournamentId, Contest)>,
    pub last_player: PlayerId,
    pub last_game: GameNumber,
    pub last_entry: EntryId,
}

pub fn load(database: &Connection, sweeper: &mut Sweeper) -> Result<Stored> {
    let highest =
        |sql| database.query_row(sql, [], |row| row.get::<_, Option<i64>>(0)).map(Option::unwrap_or_default);
    let charter = database.query_row("SELECT state FROM charter", [], |row| row.get(0)).optional()?;
    let mut tournaments = database.prepare("SELECT id, state FROM tournaments")?;
    let tournaments =
        tournaments.query_map([], |row| Ok((TournamentId(row.get(0)?), row.get::<_, Json<_>>(1)?.0)))?;
    Ok(Stored {
        charter: charter.map(|Json(charter)| charter).unwrap_or_default(),
        tournaments: tournaments.collect::<Result<_>>()?,
        accounts: accounts(database)?,
        games: unfinished_games(database, sweeper)?,
        last_player: PlayerId(highest("SELECT max(id) FROM players")?),
        last_game: GameNumber(highest("SELECT max(number) FROM games")?),
        last_entry: EntryId(highest("SELECT max(entry) FROM journal")?),
    })
}

fn accounts(database: &Connection) -> Result<Vec<Account>> {
    let mut tokens = database.prepare("SELECT hash FROM tokens WHERE player = ? ORDER BY id")?;
    let mut ratings = database.prepare("SELECT * FROM ratings WHERE player = ? AND kind = ?")?;
    let mut accounts = database.prepare("SELECT * FROM players WHERE password IS NOT NULL")?;
    let read = |row: &rusqlite::Row<'_>| {
        let id: i64 = row.get("id")?;
        let mut skills = HashMap::new();
        for kind in GameKind::iter() {
            for skill in ratings.query_map((id, rows::kind_name(kind)), rows::skill)? {
                skills.insert(kind, skill?);
            }
        }
        Ok(Account {
            id: PlayerId(id),
            nickname: rows::nickname(row, "nickname")?,
            password: PasswordHash(row.get("password")?),
            tokens: tokens.query_map([id], |row| row.get(0).map(Digest))?.collect::<Result<_>>()?,
            skills,
        })
    };
    accounts.query_map([], read)?.collect()
}

/// Every event is applied at the same moment, so nobody is charged for the time that the server was down.
fn unfinished_games(database: &Connection, sweeper: &mut Sweeper) -> Result<Vec<(Game, Date)>> {
    let mut games: BTreeMap<i64, (Game, Date)> = database
        .prepare(&format!("{SELECT_GAMES} WHERE ended IS NULL"))?
        .query_map([], |row| Ok((row.get("number")?, (rows::game(row)?, Date(row.get("saved")?)))))?
        .collect::<Result<_>>()?;
    let mut journal = database.prepare("SELECT journal.*, ended IS NULL AS is_live FROM journal LEFT JOIN games ON number = game ORDER BY entry")?;
    let mut entries = journal.query([])?;
    while let Some(row) = entries.next()? {
        let (entry, is_live) = (EntryId(row.get("entry")?), row.get("is_live")?);
        sweeper.found(entry, is_live);
        if !is_live {
            continue;
        }
        let (game, saved) = games.get_mut(&row.get("game")?).ok_or_else(|| rows::nonsense(Mismatch))?;
        let Json(event) = row.get("event")?;
        game.table.apply(&event, Millis::ZERO).map_err(rows::nonsense)?;
        game.journal.push(entry);
        *saved = Date(row.get("saved")?);
    }
    Ok(games.into_values().collect())
}
