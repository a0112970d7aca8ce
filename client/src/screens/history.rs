//! A player's finished games: searching them, opening them and exporting them.

use egui::{Button, Ui};
use stonehall_protocol::{HistoryQuery, Nickname, Request};
use stonehall_rules::GameKind;
use stonehall_sdk::{Game, Session};
use strum::IntoEnumIterator as _;

use super::{Review, Screen};
use crate::app::Intent;
use crate::services::past::{Export, Finished, Page};
use crate::services::query::Query;
use crate::services::records;
use crate::theme::palette;
use crate::widgets::answer::answer;
use crate::widgets::buttons::choice;
use crate::widgets::fields::{self, field};
use crate::widgets::layout::{split, stone, two_lines};
use crate::words;

pub struct History {
    search: HistoryQuery,
    /// Where each page after the first began, up to the one on the screen.
    pages: Vec<i64>,
    page: Query<Page>,
    export: Option<Export>,
}

impl History {
    pub fn of(nickname: Option<Nickname>) -> Self {
        let search = HistoryQuery { nickname, ..HistoryQuery::default() };
        Self { search, pages: Vec::new(), page: Query::default(), export: None }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Intent> {
        self.controls(ui);
        let exported = Export::go_on(&mut self.export, ui.ctx(), session);
        let search = HistoryQuery { before: self.pages.last().copied(), ..self.search.clone() };
        self.page.follow(ui.ctx(), session, Request::History(search), Page::read);
        let Some(page) = answer(ui, &self.page) else { return exported };
        if page.games.is_empty() {
            ui.weak(tr!("history-none"));
        }
        let chosen = page.games.iter().fold(None, |chosen, finished| finished.show(ui).or(chosen));
        if page.next.is_some() || !self.pages.is_empty() {
            ui.horizontal(|ui| {
                if ui.add_enabled(!self.pages.is_empty(), Button::new(tr!("history-newer"))).clicked() {
                    self.pages.pop();
                }
                ui.weak(tr!("history-page", page = self.pages.len() + 1));
                if ui
                    .add_enabled(
                        page.next.is_some() && self.page.is_current(),
                        Button::new(tr!("history-older")),
                    )
                    .clicked()
                {
                    self.pages.extend(page.next);
                }
            });
        }
        chosen.or(exported)
    }

    fn controls(&mut self, ui: &mut Ui) {
        let has_games = matches!(self.page.answer(), Some(Ok(page)) if !page.games.is_empty());
        let export = match &self.export {
            Some(export) => tr!("history-exporting", count = export.fetched()),
            None => tr!("history-export"),
        };
        let filters = |ui: &mut Ui| {
            let kinds = GameKind::iter().map(|kind| (Some(kind), words::game(kind)));
            let changed =
                choice(ui, &mut self.search.kind, [(None, tr!("history-all"))].into_iter().chain(kinds));
            if ui.layout().main_wrap() {
                ui.end_row();
            } else {
                ui.add_space(8.0);
            }
            let opponent = field(&mut self.search.opponent)
                .char_limit(Nickname::MAX_CHARS)
                .hint_text(tr!("history-search"));
            changed | fields::add(ui, opponent).accessible_name(tr!("history-search")).changed()
        };
        let can_export = has_games && self.export.is_none();
        let (changed, export) =
            split(ui, 34.0, filters, |ui| ui.add_enabled(can_export, Button::new(export)).clicked());
        if changed {
            self.pages.clear();
        }
        if export {
            self.export = Some(Export::of(self.search.clone(), None));
        }
    }
}

impl Finished {
    fn show(&self, ui: &mut Ui) -> Option<Intent> {
        let Game { table, names, ratings, .. } = &self.game;
        let (outcome, seat) = (table.result()?, table.history().seat_of(self.colour));
        let (result, colour) = match outcome.winner {
            Some(winner) if winner == self.colour => (tr!("history-won"), palette(ui).accent),
            Some(_) => (tr!("history-lost"), palette(ui).danger),
            None if outcome.is_void() => (tr!("result-void"), palette(ui).weak),
            None => (tr!("result-draw"), palette(ui).weak),
        };
        let about = |ui: &mut Ui| {
            stone(ui, self.colour, 20.0).on_hover_text(words::colour(self.colour));
            let details =
                [records::local_date(self.ended), words::terms(table.terms()), words::reason(outcome)];
            two_lines(
                ui,
                tr!(
                    "history-against",
                    nickname = words::player(&names[seat.other()], self.game.billing.computer)
                ),
                words::list(details.map(Some)),
            );
        };
        ui.separator();
        let (_, intent) = split(ui, 40.0, about, |ui| {
            let save = ui.button(tr!("save")).clicked().then(|| Intent::save(vec![self.record(None)]));
            let review = ui.button(tr!("review")).clicked().then(|| Review::at_end(self.record(None)));
            let change = ratings.as_ref().and_then(|ratings| ratings[seat].change);
            ui.colored_label(colour, words::list([Some(result), change.map(|change| format!("{change:+}"))]));
            save.or(review.map(|review| Intent::open(Screen::Review(Box::new(review)))))
        });
        intent
    }
}
