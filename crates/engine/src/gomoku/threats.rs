//! The threat-sequence solver: victory by continuous fours (VCF), or by fours and threes (VCT).

use super::board::Board;
use super::cells::{Cell, in_line};
use super::rating::Threat;
use super::urgency::{Candidates, Urgency};
use crate::limits::Budget;

/// A forced win, as the defender's longest resistance.
pub struct Win {
    /// Last move first. It stops where the five can no longer be prevented.
    backwards: Vec<Cell>,
    pub plies: i32,
}

impl Win {
    fn after(mut self, cell: Cell) -> Self {
        self.backwards.push(cell);
        Self { plies: self.plies + 1, ..self }
    }

    pub fn line(&self) -> impl Iterator<Item = Cell> {
        self.backwards.iter().rev().copied()
    }
}

/// What the attacker may still play.
#[derive(Clone, Copy)]
pub struct Attack {
    threes: u8,
    moves: u8,
    /// Dependency pruning: each threat builds on the last, or every order of unrelated ones would be tried.
    last: Option<Cell>,
}

impl Attack {
    pub const fn with_threes(threes: u8) -> Self {
        Self { threes, moves: 14, last: None }
    }
}

/// Finds nothing once the budget is spent.
pub struct Solver<'a> {
    pub board: &'a mut Board,
    pub budget: &'a mut Budget,
}

impl Solver<'_> {
    /// A win for the side to move.
    pub fn attack(&mut self, attack: Attack) -> Option<Win> {
        match self.board.urgency() {
            Urgency::Win(cell, plies) => Some(Win { backwards: vec![cell], plies }),
            Urgency::Lost(_) => None,
            Urgency::Block(cell) => self.threaten(cell, attack),
            urgency => self.threats(attack, urgency == Urgency::Free).find_map(|(cell, _)| {
                let is_three = self.board.threat(self.board.mover(), cell) == Threat::Three;
                self.threaten(
                    cell,
                    Attack { threes: attack.threes - u8::from(is_three), last: Some(cell), ..attack },
                )
            }),
        }
    }

    fn threats(&self, attack: Attack, has_time_for_a_three: bool) -> Candidates {
        let (board, mut moves) = (&*self.board, Candidates::new());
        let mut add = |cell| {
            if attack.last.is_none_or(|last| in_line(last, cell)) {
                moves.push(cell, board.value(board.mover(), cell));
            }
        };
        let uses_threes = attack.threes > 0 && has_time_for_a_three;
        board.threats(board.mover(), Threat::Four).iter().for_each(&mut add);
        if uses_threes || board.bare_fours_can_win() {
            board.threats(board.mover(), Threat::BareFour).iter().for_each(&mut add);
        }
        if uses_threes {
            board.for_each_near(|cell| {
                if board.threat(board.mover(), cell) == Threat::Three {
                    add(cell);
                }
            });
        }
        moves
    }

    fn threaten(&mut self, cell: Cell, attack: Attack) -> Option<Win> {
        let attack = Attack { moves: attack.moves.checked_sub(1)?, ..attack };
        self.after(cell, |solver| solver.defend(attack))
    }

    /// The attacker's win, if the side to move is under a threat and every answer fails.
    fn defend(&mut self, attack: Attack) -> Option<Win> {
        let mut longest = Win { backwards: Vec::new(), plies: 2 };
        match self.board.urgency() {
            Urgency::Win(..) | Urgency::Free => return None,
            Urgency::Lost(_) => {}
            Urgency::Block(cell) => return self.after(cell, |solver| solver.attack(attack)),
            urgency => {
                for (cell, _) in self.board.candidates(urgency, |cell| self.board.promise(cell)) {
                    let win = self.after(cell, |solver| solver.attack(attack))?;
                    longest = std::cmp::max_by_key(longest, win, |win| win.plies);
                }
            }
        }
        Some(longest)
    }

    fn after(&mut self, cell: Cell, solve: impl FnOnce(&mut Self) -> Option<Win>) -> Option<Win> {
        self.budget.node()?;
        self.board.play(cell);
        let win = solve(self);
        self.board.undo();
        Some(win?.after(cell))
    }
}
