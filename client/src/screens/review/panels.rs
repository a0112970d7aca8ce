//! The panels of a review: who played, its moves and its notes.

use egui::{RichText, Ui};
use stonehall_record::{Header, NodeId};
use stonehall_rules::{Colour, Move, Status};

use super::view::{View, variations};
use super::{Review, move_name};
use crate::app::Intent;
use crate::services::engines::Outside;
use crate::widgets::layout::{row, stone};
use crate::widgets::moves::Moves;
use crate::words;

impl Review {
    pub(super) fn about(&self, ui: &mut Ui) {
        let (Header { players, date, event, result }, position) = (&self.header, &self.view.position);
        let shortened = |text: &String| text.chars().take(200).collect::<String>();
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 0.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        for colour in Colour::BOTH {
            let name = |ui: &mut Ui| {
                stone(ui, colour, 20.0);
                ui.label(players[colour].as_ref().map_or_else(|| words::colour(colour), shortened))
            };
            row(ui, 26.0, name, |ui| words::tally(position, colour).map(|tally| ui.weak(tally)));
        }
        let [date, event] = [date, event].map(|text| text.as_ref().map(shortened));
        ui.label(
            RichText::new(words::list([result.as_ref().map(words::verdict), date, event])).small().weak(),
        );
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui, programs: Option<&[Outside]>) -> Option<Intent> {
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            programs.and_then(|programs| self.help_buttons(ui, programs)).or(self.own_buttons(ui))
        });
        row.inner
    }

    fn own_buttons(&mut self, ui: &mut Ui) -> Option<Intent> {
        let save = ui.button(tr!("save")).clicked().then(|| self.save());
        self.undo_button(ui);
        let position = &self.view.position;
        let must_pass = position.status() == Status::MustPass;
        let pass = (position.rules().allows_pass() || must_pass) && ui.button(tr!("pass")).clicked();
        let record = self.record();
        let fork =
            self.view.line.windows(2).find(|pair| record.children(pair[0].0).next() != Some(pair[1].0));
        if let Some(&[(fork, _), _]) = fork
            && ui.button(tr!("review-main-line")).clicked()
        {
            self.go_to(fork);
        }
        pass.then(|| self.try_move(Move::Pass)).flatten().or(save)
    }

    pub(super) fn moves(&mut self, ui: &mut Ui, height: f32, numbers: &mut bool) {
        let View { line, step, .. } = &self.view;
        let label = |step: usize| (line[step].1, move_name(self.record(), line[step].0));
        if let Some(step) = (Moves { count: line.len() - 1, shown: *step, label: &label, arrows: true })
            .show(ui, height, numbers)
        {
            self.step_to(step);
        }
    }

    pub(super) fn notes(&mut self, ui: &mut Ui) {
        let mut chosen = None;
        let has_helped = self.help_notes(ui);
        let variations: Vec<NodeId> = variations(self.record(), self.view.node()).collect();
        if !variations.is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.weak(tr!("review-variations"));
                for node in variations {
                    let name = move_name(self.record(), node);
                    let button = ui.button(&name).accessible_name(tr!("review-variation", at = name));
                    chosen = chosen.or(button.clicked().then_some(node));
                }
            });
        }
        if let Some(heading) = &self.view.heading {
            ui.add(egui::Label::new(heading).selectable(true));
        }
        self.comment(ui);
        if !(has_helped || self.view.has_words()) {
            ui.label(RichText::new(tr!("review-hint")).small().weak());
        }
        self.comment_button(ui);
        if let Some(node) = chosen {
            self.go_to(node);
        }
    }
}
