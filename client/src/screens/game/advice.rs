//! The computer's help during a game: a hint, an estimate of territory, or the dead stones.

use egui::Context;
use stonehall_rules::{Move, Point};
use stonehall_table::{Action, Seq};

use super::Sitting;
use crate::app::Intent;
use crate::board::{Mark, territory_marks};
use crate::platform::{Thinker, Thought};
use crate::services::engines::Engine;
use crate::services::puzzle::{Finding, Puzzle};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Territory,
    DeadStones,
}

/// It lasts until the game changes.
#[derive(Default)]
pub struct Adviser {
    about: Seq,
    thought: Option<(Wish, Thought)>,
    advice: Option<Finding>,
}

impl Adviser {
    pub fn ask(&mut self, context: &Context, sitting: &Sitting<'_>, wish: Wish) {
        if wish == Wish::Territory && matches!(self.advice, Some(Finding::Survey(_))) {
            self.advice = None;
            return;
        }
        let table = sitting.table.snapshot(sitting.now);
        let puzzle = if wish == Wish::Hint { Puzzle::Hint(table) } else { Puzzle::SurveyTable(table) };
        let thought = Thinker::new(&Engine::COACH).begin(context, puzzle);
        *self = Self { about: sitting.table.seq(), thought: Some((wish, thought)), advice: None };
    }

    /// Call on every frame. Suggested dead stones come back as the marks that they take.
    pub fn keep_up(&mut self, sitting: &Sitting<'_>) -> Option<Intent> {
        if self.about != sitting.table.seq() {
            *self = Self::default();
        }
        let outcome = self.thought.as_ref()?.1.take()?;
        let (wish, _) = self.thought.take()?;
        match outcome {
            Ok(Finding::Survey(survey)) if wish == Wish::DeadStones => return mark(sitting, &survey.dead),
            Ok(advice) => self.advice = Some(advice),
            Err(error) => return Some(Intent::Tell(Err(words::engine_error(&error)))),
        }
        None
    }

    pub fn marks(&self, sitting: &Sitting<'_>) -> Vec<Mark> {
        match &self.advice {
            Some(Finding::Hint(Some(Move::Place(at)))) => {
                vec![Mark::Advised(*at, sitting.table.position().to_move())]
            }
            Some(Finding::Survey(estimate)) => {
                territory_marks(&estimate.dead, estimate.territory.iter().copied()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn words(&self, sitting: &Sitting<'_>) -> Option<String> {
        match &self.advice {
            Some(Finding::Hint(at)) => {
                Some(tr!("hint-is", at = words::a_move(sitting.table.terms().rules, (*at)?)))
            }
            Some(Finding::Survey(estimate)) => Some(words::lead(estimate.lead)),
            _ => self.thought.as_ref().map(|_| tr!("thinking")),
        }
    }
}

/// One mark for each group that the suggestion changes.
fn mark(sitting: &Sitting<'_>, dead: &[Point]) -> Option<Intent> {
    let (board, marked) = (sitting.table.position().as_go()?, &sitting.table.scoring()?.dead);
    let differs =
        |at: &Point| dead.contains(at) != marked.contains(at) && board.group(*at).iter().min() == Some(at);
    let changed = dead.iter().chain(marked).copied().filter(differs);
    let marks: Vec<Intent> =
        changed.map(|at| sitting.act(Action::Mark { at, dead: dead.contains(&at) })).collect();
    Some(if marks.is_empty() { Intent::Tell(Ok(tr!("suggest-same"))) } else { Intent::Several(marks) })
}
