//! Questions to the database, on a connection of their own so that they never hold up a move.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension as _, Result, Row, params};
use stonehall_protocol::{
    GameId, HistoryPage, HistoryQuery, Leader, NameKey, Nickname, PastGame, Profile, Refusal, Secret,
    Standing,
};
use stonehall_rules::GameKind;
use stonehall_table::{Millis, Seat};
use strum::IntoEnumIterator as _;
use tokio::sync::Mutex;

use super::rows::{self, SELECT_GAMES, kind_name};
use crate::game::{Game, PlayerId};
use crate::hall::Subject;
use crate::secrets::Digest;
use crate::threads::off_thread;

/// Twenty games of the greatest length fit in one message.
const PAGE: usize = 20;
const CHART_POINTS: u32 = 200;
const LEADERS: u32 = 100;

/// Questions are answered one at a time, in the order of asking. A connection waits for each of its own.
pub struct Reader(Arc<Mutex<Option<Connection>>>);

impl Reader {
    pub(super) fn new(database: Connection) -> Self {
        Self(Arc::new(Mutex::new(Some(database))))
    }

    pub async fn close(&self) {
        self.0.lock().await.take();
    }

    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let database = Arc::clone(&self.0).lock_owned().await;
        off_thread(move || database.as_ref().map(question)).await.ok_or(Refusal::ShuttingDown)?.map_err(
            |error| {
                tracing::error!(%error, "cannot read the database");
                Refusal::Unreadable
            },
        )
    }

    pub async fn guest(&self, token: &Secret) -> Result<Option<(PlayerId, Nickname)>, Refusal> {
        let Digest(hash) = Digest::of_token(token);
        self.ask(move |database| {
            let sql = "SELECT player, nickname FROM tokens JOIN players ON players.id = player
                       WHERE hash = ? AND password IS NULL";
            database.prepare_cached(sql)?.query_row([hash], guest).optional()
        })
        .await
    }

    pub async fn latest_guest(&self, nickname: &Nickname) -> Result<Option<(PlayerId, Nickname)>, Refusal> {
        let key = NameKey::of(nickname.as_str());
        self.ask(move |database| {
            let sql = "SELECT id AS player, nickname FROM players
                       WHERE search = ? AND password IS NULL AND id <> ? ORDER BY id DESC";
            database.prepare_cached(sql)?.query_row((key.as_str(), PlayerId::COMPUTER.0), guest).optional()
        })
        .await
    }

    pub async fn finished_game(&self, id: GameId) -> Result<Option<Game>, Refusal> {
        self.ask(move |database| {
            let sql = format!("{SELECT_GAMES} WHERE games.id = ? AND ended IS NOT NULL");
            database.prepare_cached(&sql)?.query_row([id.0], rows::game).optional()
        })
        .await
    }

    pub async fn profile(
        &self,
        Subject { id, nickname, account, viewer }: Subject,
    ) -> Result<Profile, Refusal> {
        let standings = self.ask(move |database| standings(database, id, viewer));
        Ok(Profile { nickname, account, standings: standings.await? })
    }

    pub async fn history(&self, subject: Subject, query: HistoryQuery) -> Result<HistoryPage, Refusal> {
        self.ask(move |database| {
            let Subject { id: player, viewer, .. } = subject;
            let (before, kind) = (query.before.unwrap_or(i64::MAX), query.kind.map(kind_name));
            let (opponent, tournament) = (NameKey::of(query.opponent.trim()), query.tournament.map(|id| id.0));
            let opponent = opponent.as_str();
            let (numbers, values) = match tournament {
                Some(_) => (
                    "SELECT number AS game FROM games WHERE tournament = ? AND number < ? AND ended IS NOT NULL",
                    params![tournament, before],
                ),
                None => (
                    "SELECT game FROM plays JOIN players ON players.id = opponent
                     WHERE player = ?1 AND game < ?2 AND (?3 IS NULL OR kind = ?3) AND (?4 = '' OR instr(search, ?4))
                     AND (NOT private OR ?5 IN (player, opponent))",
                    params![player.0, before, kind, opponent, viewer.0],
                ),
            };
            let sql = format!("{SELECT_GAMES} WHERE number IN ({numbers} ORDER BY game DESC LIMIT {PAGE} + 1) ORDER BY number DESC");
            let mut found: Vec<(Game, i64)> = database
                .prepare_cached(&sql)?
                .query_map(values, |row| Ok((rows::game(row)?, row.get("ended")?)))?
                .collect::<Result<_>>()?;
            let next = (found.len() > PAGE).then(|| found[PAGE - 1].0.number.0);
            found.truncate(PAGE);
            let games = found.into_iter().map(|(game, ended)| {
                let colour = game.table.history().colour_of(game.seat_of(player).unwrap_or(Seat::First));
                PastGame { ended, colour, state: game.state(Millis::ZERO) }
            });
            Ok(HistoryPage { games: games.collect(), next })
        })
        .await
    }

    /// Provisional ratings come after the others, so that one lucky game does not lead the board.
    pub async fn leaders(&self, kind: GameKind) -> Result<Vec<Leader>, Refusal> {
        self.ask(move |database| {
            let sql = "SELECT ratings.*, nickname FROM ratings JOIN players ON id = player
                       WHERE kind = ? ORDER BY deviation > 110, rating DESC LIMIT ?";
            let read = |row: &Row<'_>| {
                let skill = rows::skill(row)?;
                Ok(Leader {
                    nickname: rows::nickname(row, "nickname")?,
                    rating: skill.rating(),
                    games: skill.games,
                })
            };
            database.prepare_cached(sql)?.query_map((kind_name(kind), LEADERS), read)?.collect()
        })
        .await
    }
}

fn guest(row: &Row<'_>) -> Result<(PlayerId, Nickname)> {
    Ok((PlayerId(row.get("player")?), rows::nickname(row, "nickname")?))
}

fn standings(database: &Connection, player: PlayerId, viewer: PlayerId) -> Result<Vec<Standing>> {
    let mut standings =
        GameKind::iter().map(|kind| rating(database, player, kind)).collect::<Result<Vec<_>>>()?;
    let sql = "SELECT kind, outcome FROM plays WHERE player = ? AND (NOT private OR ? IN (player, opponent))";
    let mut plays = database.prepare_cached(sql)?;
    let mut plays = plays.query((player.0, viewer.0))?;
    while let Some(play) = plays.next()? {
        let (kind, outcome) = (play.get_ref(0)?.as_str()?, play.get_ref(1)?.as_str()?);
        match (standings.iter_mut().find(|standing| kind_name(standing.kind) == kind), outcome) {
            (Some(standing), "win") => standing.wins += 1,
            (Some(standing), "draw") => standing.draws += 1,
            (Some(standing), "loss") => standing.losses += 1,
            _ => {}
        }
    }
    Ok(standings)
}

/// A standing whose results are still to be counted.
fn rating(database: &Connection, PlayerId(player): PlayerId, kind: GameKind) -> Result<Standing> {
    let name = kind_name(kind);
    let skill = database
        .prepare_cached("SELECT * FROM ratings WHERE player = ? AND kind = ?")?
        .query_row((player, name), rows::skill)
        .optional()?;
    // Asking for no more than there are ends the search at the oldest.
    let points = skill.map_or(0, |skill| skill.games.min(CHART_POINTS));
    let mut chart: Vec<i32> = database
        .prepare_cached(
            "SELECT rating FROM plays WHERE player = ? AND kind = ? AND rating IS NOT NULL ORDER BY game DESC LIMIT ?",
        )?
        .query_map((player, name, points), |row| row.get(0))?
        .collect::<Result<_>>()?;
    chart.reverse();
    Ok(Standing { kind, wins: 0, draws: 0, losses: 0, rating: skill.map(|skill| skill.rating()), chart })
}
