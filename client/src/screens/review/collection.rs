//! Choosing among the games of a collection, or of several files.

use std::path::Path;

use egui::{Button, Popup, PopupCloseBehavior, Ui};
use stonehall_record::{Header, Record};
use stonehall_rules::Colour;

use super::{Review, help, start_of};
use crate::services::records;
use crate::widgets::fields::{self, field};
use crate::widgets::icons::{Icon, icon};
use crate::widgets::layout::{control_height, list};
use crate::words;

#[derive(Default)]
pub struct Catalogue {
    search: String,
    /// Each game's place and its line, for the search that they were found by.
    found: Option<Vec<(usize, String)>>,
}

impl Review {
    pub(super) fn choose_game(&mut self, ui: &mut Ui) {
        let (index, count) = (self.index, self.records.len());
        if count == 1 {
            return;
        }
        let row = ui.horizontal(|ui| {
            let earlier = icon(ui, Icon::Previous, &tr!("review-previous-game"))
                .clicked()
                .then(|| (index + count - 1) % count);
            let later = icon(ui, Icon::Next, &tr!("review-next-game")).clicked().then(|| (index + 1) % count);
            let button = ui.button(tr!("review-of-games", number = index + 1, count = count));
            let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            popup.show(|ui| self.list_games(ui)).and_then(|shown| shown.inner).or(earlier).or(later)
        });
        if let Some(chosen) = row.inner {
            self.index = chosen;
            (self.header, self.help) = (self.record().header(), help::Help::default());
            self.go_to(start_of(self.record()));
        }
    }

    fn list_games(&mut self, ui: &mut Ui) -> Option<usize> {
        let (Catalogue { search, found }, screen) = (&mut self.catalogue, ui.ctx().content_rect());
        ui.set_width((screen.width() - 40.0).min(520.0));
        let entry = fields::add(ui, field(search).hint_text(tr!("review-search")))
            .accessible_name(tr!("review-search"));
        found.take_if(|_| entry.changed());
        let found = found.get_or_insert_with(|| {
            let wanted = search.trim().to_lowercase();
            let games = self.records.iter().zip(&self.origins).enumerate();
            let lines =
                games.map(|(index, (record, origin))| (index, line(index, record, origin.as_deref())));
            lines.filter(|(_, line)| line.to_lowercase().contains(&wanted)).collect()
        });
        let (height, row) = ((screen.height() - 130.0).min(360.0), control_height(ui));
        let chosen = list(ui, height, row, found, &tr!("review-none-found"), |ui, _, (index, line)| {
            let button =
                Button::selectable(*index == self.index, line).truncate().min_size(egui::vec2(0.0, row));
            ui.add(button).clicked().then_some(*index)
        });
        chosen.inspect(|_| ui.close())
    }
}

fn line(index: usize, record: &Record, origin: Option<&Path>) -> String {
    let Header { players, date, event, result } = record.header();
    let [black, white] =
        Colour::BOTH.map(|colour| players[colour].clone().unwrap_or_else(|| words::colour(colour)));
    let (players, result) =
        (tr!("versus", black = black, white = white), result.as_ref().map(words::verdict));
    let parts = [Some(players), origin.map(records::name_of), date, result, event];
    format!("{}. {}", index + 1, words::list(parts).chars().take(200).collect::<String>())
}
