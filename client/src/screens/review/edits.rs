//! Changing a record with moves and comments, undoing that, and saving it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use egui::{Id, TextEdit, Ui};
use stonehall_record::{NodeId, Record};
use stonehall_rules::Move;

use super::view::COMMENT_SHOWN;
use super::{Review, help};
use crate::app::Intent;
use crate::platform::Errand;
use crate::words;

/// What is in no file yet. Records are named by their places in the review.
#[derive(Default)]
pub struct Edits {
    additions: Vec<Addition>,
    commented: BTreeSet<usize>,
    /// The records that were last sent to be saved.
    saving: Range<usize>,
}

struct Addition {
    record: usize,
    /// Where the moves were added, and the record's newest node until then.
    at: NodeId,
    newest: NodeId,
}

impl Review {
    pub fn has_unsaved_work(&self) -> bool {
        !(self.edits.additions.is_empty() && self.edits.commented.is_empty())
    }

    pub fn note_saved(&mut self) {
        let Edits { additions, commented, saving } = &mut self.edits;
        additions.retain(|addition| !saving.contains(&addition.record));
        commented.retain(|record| !saving.contains(record));
    }

    /// With the other games of its file, so that it can take that file's place.
    pub(super) fn save(&mut self) -> Intent {
        let origin = &self.origins[self.index];
        let first = self.origins.iter().position(|other| other == origin).unwrap_or(self.index);
        let count = self.origins[first..].iter().take_while(|&other| other == origin).count();
        self.edits.saving = first..first + count;
        let games = self.records[first..][..count].iter().map(|record| Record::clone(record)).collect();
        Intent::File(Errand::Save { games, origin: origin.as_deref().map(Path::to_owned) })
    }

    pub(super) fn try_move(&mut self, at: Move) -> Option<Intent> {
        let refusal =
            self.add_moves(|record, from| record.try_move(from, at)).map(|node| self.go_to(node)).err()?;
        words::worth_saying(refusal).map(|why| Intent::Tell(Err(why)))
    }

    /// Lets `add` play on from the node that is shown.
    pub(super) fn add_moves<T>(&mut self, add: impl FnOnce(&mut Record, NodeId) -> T) -> T {
        let (record, at) = (Arc::make_mut(&mut self.records[self.index]), self.view.node());
        let (newest, outcome) = (record.newest_node(), add(record, at));
        if record.newest_node() != newest {
            self.edits.additions.push(Addition { record: self.index, at, newest });
        }
        outcome
    }

    pub(super) fn undo_button(&mut self, ui: &mut Ui) {
        let last = self.edits.additions.iter().rposition(|addition| addition.record == self.index);
        if let Some(last) = last.filter(|_| ui.button(tr!("review-undo")).clicked()) {
            let Addition { at, newest, .. } = self.edits.additions.remove(last);
            Arc::make_mut(&mut self.records[self.index]).take_back_to(newest);
            self.help = help::Help::default();
            self.go_to(at);
        }
    }

    /// Each move has its own, or Undo in one field would bring back another's text.
    fn comment_field(&self) -> Id {
        Id::unique(("comment", self.index, self.view.node()))
    }

    pub(super) fn comment(&mut self, ui: &mut Ui) {
        let (id, view) = (self.comment_field(), &mut self.view);
        if !view.is_writing {
            if !view.comment.is_empty() {
                ui.add(egui::Label::new(&view.comment).selectable(true));
            }
            return;
        }
        let field = TextEdit::multiline(&mut view.comment).char_limit(COMMENT_SHOWN - 1).desired_rows(3);
        let field =
            ui.add(field.id(id).desired_width(f32::INFINITY)).accessible_name(tr!("review-comment-text"));
        if field.changed() {
            Arc::make_mut(&mut self.records[self.index]).set_comment(view.node(), &view.comment);
            self.edits.commented.insert(self.index);
        }
        view.is_writing = ui.memory(|memory| memory.has_focus(field.id));
    }

    pub(super) fn comment_button(&mut self, ui: &mut Ui) {
        if self.view.can_write() && !self.view.is_writing && ui.button(tr!("review-comment")).clicked() {
            self.view.is_writing = true;
            ui.memory_mut(|memory| memory.request_focus(self.comment_field()));
        }
    }
}
