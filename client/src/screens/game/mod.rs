//! The game screen, for all three games, in a hall and at one screen.

mod actions;
mod advice;
mod cards;
mod chat;
mod compact;
mod prompt;
mod sitting;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use cards::LOW_TIME;
use egui::{Rect, Ui};
pub use sitting::Sitting;
use stonehall_protocol::ChatText;
use stonehall_rules::gomoku::Step;
use stonehall_rules::{Move, Point};
use stonehall_table::{Action, History, Millis, Ply, Seq};

use crate::app::Intent;
use crate::board::{Board, BoardState, Mark, Touch, position_marks, territory_marks};
use crate::services::engines::Engine;
use crate::theme::FINGER;
use crate::widgets::arming::armed;
use crate::widgets::chat::Entry;
use crate::widgets::layout::control_height;
use crate::widgets::moves::{Moves, least_height};
use crate::widgets::stage::{Shape, Stage};
use crate::words;

/// What a player does to a game.
pub enum Command {
    Play(Move),
    Act(Action),
    Say(ChatText),
    /// The rest are for a game at this screen, where nobody need be asked.
    Undo,
    Rematch,
    Restart,
    /// Asks a computer that has failed again, or another.
    Retry(Engine),
}

#[derive(Default)]
pub struct GameScreen {
    board: BoardState,
    /// An earlier moment that the player is looking at.
    past: Option<Box<History>>,
    /// The fifth moves of Taraguchi-10 that have been picked so far.
    proposals: Option<Vec<Point>>,
    /// The last event that `past` and `proposals` have been checked against.
    seen: Seq,
    /// The moment from which the player could claim the win, and chose to wait.
    waiting_out: Option<Millis>,
    entry: Entry,
    adviser: advice::Adviser,
    compact: compact::Compact,
}

impl GameScreen {
    #[must_use]
    pub fn for_the_next_game(self) -> Self {
        Self { entry: self.entry, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, sitting: &Sitting<'_>, numbers: &mut bool) -> Option<Intent> {
        self.keep_up(sitting);
        let advised = self.adviser.keep_up(sitting);
        if Shape::of(ui) != Shape::Wide {
            return self.show_compact(ui, sitting, numbers).or(advised);
        }
        let Stage { square, column: mut side, .. } = Stage::new(ui, 0.0, 0.0);
        let on_board = self.show_board(ui, square, sitting, *numbers);

        let ui = &mut side;
        cards::show(ui, sitting);
        let prompted = self.show_prompt(ui, sitting, prompt::height(ui));
        let acted = self.or_confirm(ui, sitting, |_, ui| actions::row(ui, sitting));
        let room = ui.available_height();
        let height = if sitting.game.is_some() { (room * 0.4).floor().max(least_height(ui)) } else { room };
        self.show_moves(ui, height, sitting, numbers);
        let said = chat::show(ui, ui.available_height(), sitting, &mut self.entry);
        on_board.or(prompted).or(acted).or(said).or(advised)
    }

    /// The buttons for a stone that waits to be confirmed, in place of the `usual` ones.
    fn or_confirm(
        &mut self,
        ui: &mut Ui,
        sitting: &Sitting<'_>,
        usual: impl FnOnce(&mut Self, &mut Ui) -> Option<Intent>,
    ) -> Option<Intent> {
        if !self.board.has_preview() {
            return armed(ui, "actions", sitting.table.result().is_some(), |ui| usual(self, ui));
        }
        let height = if Shape::of(ui) == Shape::Wide { control_height(ui) } else { FINGER };
        let point = self.board.confirm(ui, sitting.table.terms().rules, height)?;
        self.touch(point, sitting)
    }

    /// Lets go of what a takeback or an answer has made untrue.
    fn keep_up(&mut self, sitting: &Sitting<'_>) {
        let table = sitting.table;
        if std::mem::replace(&mut self.seen, table.seq()) != table.seq() {
            let moves = table.history().moves();
            self.past.take_if(|past| past.moves().len() >= moves.len() || !moves.starts_with(past.moves()));
            let may_propose =
                matches!(table.position().opening_step(), Some(Step::Choose { propose: true, .. }));
            self.proposals.take_if(|_| !(may_propose && sitting.is_my_turn()));
        }
    }

    fn show_board(&mut self, ui: &Ui, square: Rect, sitting: &Sitting<'_>, numbers: bool) -> Option<Intent> {
        let (table, is_live) = (sitting.table, self.past.is_none());
        let history = self.past.as_deref().unwrap_or(table.history());
        let mut position = Cow::Borrowed(history.position());
        let unconfirmed = sitting.unconfirmed.filter(|&at| is_live && position.to_mut().play(at).is_ok());
        let is_my_turn = is_live && sitting.is_my_turn();
        let moves = history.moves().iter().copied().chain(unconfirmed);
        let mut marks = position_marks(&position, moves, numbers, is_my_turn);
        marks.extend(self.proposals.iter().flatten().copied().map(Mark::Candidate));
        if let Some((dead, count)) = table.count().filter(|_| is_live) {
            marks.retain(|mark| !matches!(mark, Mark::LastMove(_)));
            marks.extend(territory_marks(dead, count.territory.stones()));
        }
        if is_live && unconfirmed.is_none() {
            marks.extend(self.adviser.marks(sitting));
        }
        let touch = match is_my_turn && self.proposals.is_none() {
            true => Touch::Place(position.to_move()),
            false if !is_live || self.proposals.is_some() || sitting.is_scoring() => Touch::Pick,
            false => Touch::Nothing,
        };
        let arrows = is_live && table.result().is_none();
        let point = self.board.show(ui, square, &Board { position: &position, marks, touch, arrows })?;
        self.touch(point, sitting)
    }

    fn touch(&mut self, point: Point, sitting: &Sitting<'_>) -> Option<Intent> {
        let position = sitting.table.position();
        if self.past.take().is_some() {
            return None;
        }
        if let Some(scoring) = sitting.table.scoring() {
            position.grid().get(point)?;
            return Some(sitting.act(Action::Mark { at: point, dead: !scoring.dead.contains(&point) }));
        }
        let refused = match &mut self.proposals {
            Some(proposals) if proposals.contains(&point) => {
                proposals.retain(|&proposed| proposed != point);
                return None;
            }
            Some(proposals) => {
                let more = [&proposals[..], &[point]].concat();
                position.check_proposals(&more).map(|()| *proposals = more).err()?
            }
            None => match position.check(Move::Place(point)) {
                Ok(()) => return Some(sitting.command(Command::Play(Move::Place(point)))),
                Err(why) => why,
            },
        };
        words::worth_saying(refused).map(|why| Intent::Tell(Err(why)))
    }

    fn show_moves(&mut self, ui: &mut Ui, height: f32, sitting: &Sitting<'_>, numbers: &mut bool) {
        let (table, history) = (sitting.table, sitting.table.history());
        let count = history.moves().len();
        let label = |step: usize| (step, words::a_move(table.terms().rules, history.moves()[step - 1]));
        let shown = self.past.as_ref().map_or(count, |past| past.moves().len());
        let arrows = self.past.is_some() || table.result().is_some();
        if let Some(step) = (Moves { count, shown, label: &label, arrows }).show(ui, height, numbers) {
            self.past = (step < count).then(|| Box::new(history.rewound(Ply(step))));
            ui.ctx().request_repaint();
        }
    }
}
