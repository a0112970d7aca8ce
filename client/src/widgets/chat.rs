//! The parts of a chat: its lines, and the field to type in.

use egui::text::LayoutJob;
use egui::{Align, Button, Color32, FontSelection, Label, Response, RichText, ScrollArea, Sense, Ui};
use stonehall_protocol::{BadChat, ChatText};

use super::fields::{self, field, submitted};
use super::layout::{control_height, row};
use crate::words;

pub const ROW: f32 = 34.0;

/// Takes all the height but that of some rows beneath it.
pub fn history(ui: &mut Ui, rows_beneath: u8, lines: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let height = ui.available_height() - f32::from(rows_beneath) * (ROW.max(control_height(ui)) + 6.0);
    let area = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    area.max_height(height).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        lines(ui);
    });
}

pub fn line(ui: &mut Ui, speaker: &str, colour: Color32, text: &str) -> Response {
    let mut job = LayoutJob::default();
    for part in [RichText::new(format!("{speaker}  ")).color(colour), RichText::new(text)] {
        part.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    ui.add(Label::new(job).selectable(true).sense(Sense::click()))
}

#[derive(Default)]
pub struct Entry {
    draft: String,
    wants_focus: bool,
}

impl Entry {
    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn has_draft(&self) -> bool {
        !self.draft.is_empty()
    }

    pub fn give_back(&mut self, text: String) {
        if self.draft.is_empty() {
            self.draft = text;
        }
    }

    /// The line that was sent, or why it cannot be.
    pub fn show(&mut self, ui: &mut Ui, hint: String, is_silenced: bool) -> Option<Result<ChatText, String>> {
        if is_silenced {
            row(ui, ROW, |ui| ui.weak(tr!("chat-silenced")), |_| ());
            return None;
        }
        let can_send = !self.draft.trim().is_empty();
        let entry = |ui: &mut Ui| {
            // Longer than a line may be, so that a long paste is refused and not cut short.
            let entry = field(&mut self.draft).char_limit(4 * ChatText::MAX_CHARS).hint_text(hint);
            fields::add(ui, entry.id(egui::Id::unique("chat entry"))).accessible_name(tr!("chat"))
        };
        let (entry, send) = row(ui, ROW, entry, |ui| ui.add_enabled(can_send, Button::new(tr!("send"))));
        let sent = match (send.clicked() || submitted(&entry)).then(|| self.draft.parse()) {
            // After an empty line, the keys go back to the board.
            None | Some(Err(BadChat::Empty)) => None,
            Some(line) => Some(line.inspect(|_| self.draft.clear()).map_err(words::refusal)),
        };
        if std::mem::take(&mut self.wants_focus) || sent.is_some() {
            entry.request_focus();
        }
        sent
    }
}
