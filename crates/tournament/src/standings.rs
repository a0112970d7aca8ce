//! Scores, tie-breaks, places and the crosstable.

use std::cmp::Reverse;

use stonehall_rules::Colour;

use crate::{Entrant, Place, Quarters, Score, Tournament, Verdict};

/// Every entrant, withdrawn or not, best first: by score, then Buchholz, then Sonneborn-Berger.
///
/// A *score* is the McMahon starting score, if any, plus the points of each round. *Buchholz* adds up one
/// opponent's present score for each round. *Sonneborn-Berger* adds up the same scores, each multiplied by the
/// points taken in that round.
///
/// | Round | Points | Opponent's score |
/// |---|---|---|
/// | A game with a result, forfeits included | 1, ½ or 0 | the opponent's |
/// | A game without a result yet | 0 | 0 |
/// | A bye in a Swiss or McMahon | 1 | the entrant's own |
/// | A bye in a round robin | 0 | 0 |
/// | Missed | 0, but ½ in a McMahon | 0 |
///
/// Entrants level on all three share a place (1, 2, 2, 4), and are listed by rating and then order of entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub rows: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: Place,
    pub entrant: Entrant,
    pub score: Score,
    pub buchholz: Score,
    pub sonneborn_berger: Quarters,
    /// This entrant's line of the crosstable: a cell for each round that has started.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The opponent is named by their line in the standings, from 1, since a place may be shared.
    Game {
        opponent: Entrant,
        opponent_line: usize,
        colour: Colour,
        verdict: Option<Verdict>,
    },
    Bye,
    Missed,
}

impl Standing {
    fn merit(&self) -> (Score, Score, Quarters) {
        (self.score, self.buchholz, self.sonneborn_berger)
    }
}

impl Tournament {
    pub fn standings(&self) -> Standings {
        let mut rows = self.scored_rows();
        self.add_tie_breaks(&mut rows);
        rows.sort_by_key(|row| Reverse((row.merit(), self.entries[row.entrant.index()].rating)));
        give_places(&mut rows);
        Standings { rows }
    }

    /// Whether an entrant withdrew without ever being paired, and so is left out of printed standings.
    pub fn never_took_part(&self, row: &Standing) -> bool {
        self.entries[row.entrant.index()].withdrawn && row.cells.iter().all(|&cell| cell == Cell::Missed)
    }

    /// In order of entry, with places and tie-breaks still to be filled in.
    fn scored_rows(&self) -> Vec<Standing> {
        let mut lines = vec![vec![Cell::Missed; self.rounds.len()]; self.entries.len()];
        for (at, round) in self.rounds.iter().enumerate() {
            for bye in &round.byes {
                lines[bye.index()][at] = Cell::Bye;
            }
            for board in &round.boards {
                for colour in Colour::BOTH {
                    lines[board.players[colour].index()][at] = Cell::Game {
                        opponent: board.players[colour.other()],
                        opponent_line: 0,
                        colour,
                        verdict: board.result.map(|result| result.verdict(colour)),
                    };
                }
            }
        }
        self.entries()
            .zip(lines)
            .map(|((entrant, entry), cells)| Standing {
                place: Place(1),
                entrant,
                score: cells
                    .iter()
                    .fold(entry.starting_score(self.format), |sum, &cell| sum + self.points(cell)),
                buchholz: Score::ZERO,
                sonneborn_berger: Quarters(0),
                cells,
            })
            .collect()
    }

    fn points(&self, cell: Cell) -> Score {
        match cell {
            Cell::Game { verdict, .. } => verdict.map_or(Score::ZERO, Verdict::score),
            Cell::Bye => self.format.bye_score(),
            Cell::Missed => self.format.absence_score(),
        }
    }

    fn add_tie_breaks(&self, rows: &mut [Standing]) {
        let scores: Vec<_> = rows.iter().map(|row| row.score).collect();
        for row in rows {
            for &cell in &row.cells {
                let opposition = match cell {
                    Cell::Game { opponent, verdict: Some(_), .. } => scores[opponent.index()],
                    Cell::Bye if self.points(cell) > Score::ZERO => row.score,
                    _ => continue,
                };
                row.buchholz = row.buchholz + opposition;
                row.sonneborn_berger = row.sonneborn_berger + opposition * self.points(cell);
            }
        }
    }
}

fn give_places(sorted: &mut [Standing]) {
    let (mut places, mut lines) = (vec![Place(1); sorted.len()], vec![0; sorted.len()]);
    for (row, line) in sorted.iter().zip(1..) {
        lines[row.entrant.index()] = line;
        places[row.entrant.index()] = Place(1 + sorted.partition_point(|other| other.merit() > row.merit()));
    }
    for row in sorted {
        row.place = places[row.entrant.index()];
        for cell in &mut row.cells {
            if let Cell::Game { opponent, opponent_line, .. } = cell {
                *opponent_line = lines[opponent.index()];
            }
        }
    }
}
