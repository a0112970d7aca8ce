//! Stepping through a record, with its comments and variations.

mod coach;
mod collection;
mod edits;
mod help;
mod panels;
mod view;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers, ScrollArea, Ui};
use stonehall_record::{Header, NodeId, Record};
use stonehall_rules::{Move, Point};
use view::View;

use crate::app::Intent;
use crate::board::{Board, BoardState, Touch};
use crate::services::engines::Outside;
use crate::services::preferences::Preferences;
use crate::widgets::layout::{card, card_frame, control_height, follow_focus, is_compact, panel};
use crate::widgets::moves::least_height;
use crate::widgets::stage::{Shape, Stage};
use crate::words;

pub struct Review {
    records: Vec<Arc<Record>>,
    /// The file that each of them was read from.
    origins: Vec<Option<Arc<Path>>>,
    /// Which of the records is on the screen.
    index: usize,
    header: Header,
    view: View,
    board: BoardState,
    help: help::Help,
    catalogue: collection::Catalogue,
    edits: edits::Edits,
    /// Two people are still playing this game, so the computer keeps out of it.
    pub is_live: bool,
}

fn move_name(record: &Record, node: NodeId) -> String {
    record.move_at(node).map_or_else(|| "…".to_owned(), |(_, at)| words::a_move(record.rules(), at))
}

/// Some servers put a handicap's stones in a node after the root.
fn start_of(record: &Record) -> NodeId {
    let is_bare = record.comment(record.root()).is_none()
        && record.position(record.root()).grid().stones().next().is_none();
    let second = record.children(record.root()).next();
    second.filter(|&second| is_bare && record.move_at(second).is_none()).unwrap_or(record.root())
}

impl Review {
    /// Opens the first game of some files at its start.
    pub fn new(files: Vec<(Option<PathBuf>, Vec<Record>)>) -> Option<Self> {
        let games = files.into_iter().flat_map(|(path, games)| {
            let origin = path.map(Arc::from);
            games.into_iter().map(move |game| (origin.clone(), Arc::new(game)))
        });
        let (origins, records): (_, Vec<_>) = games.unzip();
        let start = start_of(records.first()?);
        Some(Self::at(records, origins, start))
    }

    pub fn at_end(record: Record) -> Self {
        let end = record.line_through(record.root()).pop().unwrap_or(record.root());
        Self::at(vec![record.into()], vec![None], end)
    }

    fn at(records: Vec<Arc<Record>>, origins: Vec<Option<Arc<Path>>>, node: NodeId) -> Self {
        let (header, view) = (records[0].header(), View::at(&records[0], node));
        let (board, help, catalogue, edits) = Default::default();
        Self { records, origins, index: 0, header, view, board, help, catalogue, edits, is_live: false }
    }

    fn record(&self) -> &Record {
        &self.records[self.index]
    }

    pub fn title(&self) -> String {
        words::list([Some(tr!("review")), Some(words::rules(self.record().rules()))])
    }

    /// The step that is shown, and its move in words.
    pub fn step(&self) -> (usize, String) {
        let (node, number) = self.view.line[self.view.step];
        (self.view.step, format!("{number}. {}", move_name(self.record(), node)))
    }

    pub fn show(&mut self, ui: &mut Ui, preferences: &mut Preferences, may_help: bool) -> Option<Intent> {
        let (numbers, may_help) = (&mut preferences.move_numbers, may_help && !self.is_live);
        if !may_help {
            self.help = help::Help::default();
        }
        let Stage { shape, square, column: mut side, .. } = Stage::new(ui, 0.0, 170.0);
        let marks = [self.view.marks(&self.records[self.index], *numbers), self.help_marks()].concat();
        let position = &self.view.position;
        let touch = Touch::Place(position.to_move());
        let clicked = self.board.show(ui, square, &Board { position, marks, touch, arrows: false });

        let programs = may_help.then_some(&preferences.programs[..]);
        let (confirmed, pressed) = match shape {
            Shape::Wide => self.beside(&mut side, numbers, programs),
            Shape::Upright | Shape::Sideways => self.scrolled(&mut side, numbers, programs),
        };
        self.follow_keys(ui);
        let save = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)).then(|| self.save());
        clicked.or(confirmed).and_then(|at| self.try_move(Move::Place(at))).or(pressed).or(save)
    }

    /// Returns a stone that was confirmed, and what a button asked for. `programs` is `None` if help is barred.
    fn beside(
        &mut self,
        ui: &mut Ui,
        numbers: &mut bool,
        programs: Option<&[Outside]>,
    ) -> (Option<Point>, Option<Intent>) {
        panel(ui, 92.0, card_frame(ui), |ui| self.about(ui));
        self.choose_game(ui);
        let confirmed = self.board.confirm(ui, self.view.position.rules(), control_height(ui));
        let pressed = self.buttons(ui, programs);
        self.show_coach(ui);
        let height =
            (ui.available_height() * 0.5).floor().min(ui.available_height() - 110.0).max(least_height(ui));
        self.moves(ui, height, numbers);
        panel(ui, ui.available_height(), card_frame(ui), |ui| {
            let area = ScrollArea::vertical().id_salt(self.view.node()).auto_shrink(false);
            area.min_scrolled_height(0.0).show(ui, |ui| self.notes(ui));
        });
        (confirmed, pressed)
    }

    /// On a phone only the steps stay in place.
    fn scrolled(
        &mut self,
        ui: &mut Ui,
        numbers: &mut bool,
        programs: Option<&[Outside]>,
    ) -> (Option<Point>, Option<Intent>) {
        let height = control_height(ui) + if is_compact(ui) { 10.0 } else { 16.0 };
        if !self.board.has_preview() {
            self.moves(ui, height, numbers);
        }
        let confirmed = self.board.confirm(ui, self.view.position.rules(), height);
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let rest = area.show(ui, |ui| {
            self.show_coach(ui);
            let has_notes = self.view.has_words() || self.has_help_notes();
            if has_notes {
                card(ui, |ui| self.notes(ui));
            }
            let pressed = self.buttons(ui, programs);
            self.choose_game(ui);
            card(ui, |ui| self.about(ui));
            if !has_notes {
                card(ui, |ui| self.notes(ui));
            }
            follow_focus(ui);
            pressed
        });
        (confirmed, rest.inner)
    }

    fn go_to(&mut self, node: NodeId) {
        self.view = View::at(self.record(), node);
    }

    /// Keeps to the line that is shown.
    fn step_to(&mut self, step: usize) {
        let line = std::mem::take(&mut self.view.line);
        self.view = View::along(self.record(), line, step);
    }

    /// Up and Down go to the variations beside the move that is shown.
    fn follow_keys(&mut self, ui: &Ui) {
        let (up, down) =
            ui.input(|input| (input.key_pressed(Key::ArrowUp), input.key_pressed(Key::ArrowDown)));
        let node = self.view.node();
        let Some(parent) =
            self.record().parent(node).filter(|_| (up || down) && !ui.ctx().text_edit_focused())
        else {
            return;
        };
        let mut siblings = self.record().children(parent);
        let before = siblings.by_ref().take_while(|&sibling| sibling != node).last();
        let beside = if up { before } else { siblings.next() };
        drop(siblings);
        if let Some(beside) = beside {
            self.go_to(beside);
        }
    }
}
