//! Setting up a tournament.

use egui::{DragValue, RichText, Ui};
use stonehall_protocol::{MAX_TITLE_CHARS, Order, Plan};
use stonehall_table::Terms;
use stonehall_tournament::{Format, MAX_ROUNDS, Rating};

use crate::app::Intent;
use crate::widgets::buttons::{choice, wide};
use crate::widgets::fields::{self, field};
use crate::widgets::layout::{card, page};
use crate::widgets::terms::{self, setting};
use crate::words;

pub struct PlanScreen {
    name: String,
    format: Format,
    terms: Terms,
    follow_on: bool,
}

impl Default for PlanScreen {
    fn default() -> Self {
        let terms = Terms { clock: terms::USUAL_PACE.try_into().ok(), ..Terms::default() };
        Self { terms, name: String::new(), format: Format::Swiss { rounds: 5 }, follow_on: false }
    }
}

impl PlanScreen {
    pub fn show(&mut self, ui: &mut Ui) -> Option<Intent> {
        let unnamed = tr!("tournament-unnamed", game = words::game(self.terms.rules.kind()));
        let created = page(ui, 600.0, |ui| {
            card(ui, |ui| {
                let name = field(&mut self.name).char_limit(MAX_TITLE_CHARS).hint_text(&unnamed);
                setting(ui, tr!("name"), |ui| fields::add(ui, name).accessible_name(tr!("name")));
                self.edit_format(ui);
                terms::edit(ui, &mut self.terms);
                ui.horizontal_wrapped(|ui| {
                    terms::rated(ui, &mut self.terms, None);
                    ui.checkbox(&mut self.follow_on, tr!("follow-on"));
                });
                if self.terms.rated {
                    ui.weak(tr!("tournament-rated"));
                }
                ui.add(wide(tr!("tournament-create"))).clicked()
            })
        });
        let name = created.then(|| self.name.parse().or_else(|_| unnamed.parse()).ok())??;
        Some(Intent::order(Order::CreateTournament(Plan {
            name,
            format: self.format,
            terms: self.terms,
            follow_on: self.follow_on,
        })))
    }

    fn edit_format(&mut self, ui: &mut Ui) {
        let (rounds, bar) = match self.format {
            Format::RoundRobin => (5, Rating(2000)),
            Format::Swiss { rounds } => (rounds, Rating(2000)),
            Format::McMahon { rounds, bar } => (rounds, bar),
        };
        let formats = [Format::Swiss { rounds }, Format::RoundRobin, Format::McMahon { rounds, bar }];
        setting(ui, tr!("format"), |ui| {
            choice(ui, &mut self.format, formats.map(|format| (format, words::format(format))))
        });
        let about = match self.format {
            Format::RoundRobin => tr!("format-round-robin-about"),
            Format::Swiss { .. } => tr!("format-swiss-about"),
            Format::McMahon { .. } => tr!("format-mcmahon-about"),
        };
        setting(ui, String::new(), |ui| ui.vertical(|ui| ui.label(RichText::new(about).small().weak())));
        if let Format::Swiss { rounds } | Format::McMahon { rounds, .. } = &mut self.format {
            let field = DragValue::new(rounds).range(1..=MAX_ROUNDS).speed(0.05);
            setting(ui, tr!("rounds"), |ui| ui.add(field).accessible_name(tr!("rounds")));
        }
        if let Format::McMahon { bar, .. } = &mut self.format {
            setting(ui, tr!("bar"), |ui| {
                ui.add(DragValue::new(&mut bar.0).range(0..=4000)).accessible_name(tr!("bar"))
            });
        }
    }
}
