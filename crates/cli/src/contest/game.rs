//! One game of a match, refereed by a table.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use stonehall_engine::{Cancel, Computer, Error, Level, Player, Question};
use stonehall_record::{Header, Record};
use stonehall_rules::{ByColour, Colour, Move, Rules};
use stonehall_table::{Action, BySeat, Millis, Outcome, Seat, Table, Terms};

use crate::outcome::describe;

/// A match has no clocks, so its tables stay at one moment.
const NOW: Millis = Millis::ZERO;
/// Players who still disagree about dead stones after playing on so often never will agree.
const MAX_DISPUTES: usize = 3;

pub struct Contestant {
    pub name: String,
    player: Box<dyn Player>,
    /// How long each of its moves took.
    pub times: Vec<Duration>,
}

impl Contestant {
    pub fn new(name: String, player: Box<dyn Player>) -> Self {
        Self { name, player, times: Vec::new() }
    }

    fn answer(&mut self, question: &Question) -> Result<Action, Error> {
        let started = Instant::now();
        let action = question.answer(self.player.as_mut(), &Cancel::new())?;
        if matches!(action, Action::Move { .. } | Action::Choose { .. }) {
            self.times.push(started.elapsed());
        }
        Ok(action)
    }
}

pub struct Played {
    /// The winner's place in the match, whichever colour it had.
    pub winner: Option<Seat>,
    pub summary: String,
    pub record: Record,
}

/// `starter` is the contestant who takes the table's first seat.
pub fn play(
    rules: Rules,
    opening: &[Move],
    players: &mut BySeat<Contestant>,
    starter: Seat,
) -> Result<Played> {
    let place = |seat| if seat == Seat::First { starter } else { starter.other() };
    let (mut table, mut disputes, mut fault) = (table_after(rules, opening)?, 0, String::new());
    while let Some((seat, question)) = next_question(&table) {
        let contestant = &mut players[place(seat)];
        let mut action = match contestant.answer(&question) {
            Ok(action) => action,
            Err(error @ (Error::CannotStart { .. } | Error::Unsupported)) => {
                return Err(error).context(contestant.name.clone());
            }
            Err(error) => {
                fault = format!(". Forfeit: {error}");
                Action::Resign
            }
        };
        disputes += usize::from(action == Action::Resume);
        if action == Action::Resume && disputes > MAX_DISPUTES {
            action = Action::AcceptScore { dead: Vec::new() };
            act(&mut table, seat.other(), &action)?;
        }
        act(&mut table, seat, &action)?;
    }
    let outcome = table.result().context("the game stopped without a result")?;
    let names = table.by_colour(&BySeat::from_fn(|seat| players[place(seat)].name.clone()));
    Ok(Played {
        winner: outcome.winner.map(|colour| place(table.history().seat_of(colour))),
        summary: describe(&table, &names) + &fault,
        record: record(&table, names, outcome),
    })
}

fn next_question(table: &Table) -> Option<(Seat, Question)> {
    Seat::BOTH.into_iter().find_map(|seat| Some((seat, Question::at(table, seat, NOW)?)))
}

fn act(table: &mut Table, seat: Seat, action: &Action) -> Result<()> {
    for event in table.decide(seat, action, NOW)? {
        table.apply(&event, NOW)?;
    }
    Ok(())
}

pub fn table_after(rules: Rules, moves: &[Move]) -> Result<Table> {
    let mut table = Table::at_one_screen(Terms { rules, ..Terms::default() }, Colour::Black, NOW);
    // The table makes forced passes itself.
    while let Some(&at) = moves.get(table.history().ply().0) {
        let (seat, ply) = (table.history().actor(), table.history().ply());
        act(&mut table, seat, &Action::Move { ply, at, seq: None, thought: None })?;
    }
    ensure!(table.result().is_none(), "it ends the game");
    Ok(table)
}

pub fn random_opening(rules: Rules, moves: u8, seed: u64) -> Result<Vec<Move>> {
    let (mut table, mut beginner) = (table_after(rules, &[])?, Computer::new(Level::WEAKEST, seed));
    let mut opening = Vec::new();
    while let Some((seat, question)) = next_question(&table).filter(|_| opening.len() < moves.into()) {
        act(&mut table, seat, &question.answer(&mut beginner, &Cancel::new())?)?;
        if table.turn().is_none() {
            break;
        }
        opening = table.history().moves().to_vec();
    }
    Ok(opening)
}

fn record(table: &Table, names: ByColour<String>, outcome: Outcome) -> Record {
    let header = Header { players: names.map(Some), result: Some(outcome.into()), ..Header::default() };
    Record::from_game(table.terms().rules, table.history().first(), table.history().moves(), &header)
}
