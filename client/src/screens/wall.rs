//! Many live boards at once, for a projector.

use egui::{Align, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use stonehall_protocol::{GameId, TournamentId};
use stonehall_rules::Colour;
use stonehall_sdk::{Game, Session};
use stonehall_table::Millis;

use super::tournament::show_standings;
use crate::app::Intent;
use crate::board::{diagram, position_marks};
use crate::theme::palette;
use crate::widgets::layout::{repaint_for, row, stone};
use crate::words;

const MAX_BOARDS: usize = 50;
/// How long a finished game stays up.
const LINGER_SECONDS: f64 = 10.0;
const GAP: f32 = 10.0;

pub struct Wall {
    /// Without one, it shows every game in the hall.
    pub tournament: Option<TournamentId>,
    /// In the order that they came, so that boards stay where they are. With the time at which each ended.
    boards: Vec<(GameId, Option<f64>)>,
}

impl Wall {
    pub fn of(tournament: Option<TournamentId>) -> Self {
        Self { tournament, boards: Vec::new() }
    }

    pub fn games(&self) -> Vec<GameId> {
        self.boards.iter().map(|(game, _)| game.clone()).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, now: Millis) -> Option<Intent> {
        self.keep_up(ui, session);
        let room = ui.available_rect_before_wrap().shrink(GAP);
        let tournament =
            session.club().tournament.as_ref().filter(|it| Some(it.summary.tournament) == self.tournament);
        if let Some(state) = tournament.filter(|_| self.boards.is_empty()) {
            show_standings(ui, state);
            return None;
        }
        if self.boards.is_empty() {
            ui.centered_and_justified(|ui| ui.label(RichText::new(tr!("live-none")).heading().weak()));
            return None;
        }
        let (columns, side) = best_grid(room.size(), self.boards.len());
        let cell = vec2(side, side + 2.0 * line_height(side)) + Vec2::splat(GAP);
        let whole =
            cell * vec2(columns as f32, self.boards.len().div_ceil(columns) as f32) - Vec2::splat(GAP);
        let mut chosen = None;
        for (place, (id, _)) in self.boards.iter().enumerate() {
            let Some(game) = session.watched(id) else { continue };
            let corner =
                room.center() - whole / 2.0 + cell * vec2((place % columns) as f32, (place / columns) as f32);
            let rect = Rect::from_min_size(corner.round(), cell - Vec2::splat(GAP));
            let mut inside =
                ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)));
            tile(&mut inside, game, side, session.paused_at().unwrap_or(now));
            let names = game.table.by_colour(&game.names);
            let name = tr!(
                "watch-game",
                players = tr!("versus", black = names.black.as_str(), white = names.white.as_str())
            );
            let button = ui.interact(rect, ui.scope_id().with(id), Sense::click());
            button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
            if button.has_focus() {
                ui.painter().rect_stroke(rect, 4, (2.0, palette(ui).accent), egui::StrokeKind::Outside);
            }
            chosen = chosen.or(button.clicked().then(|| Intent::Watch(id.clone())));
        }
        chosen
    }

    fn keep_up(&mut self, ui: &Ui, session: &Session) {
        let live: Vec<&GameId> = match (self.tournament, &session.club().tournament) {
            (None, _) => session.lobby().live.iter().rev().map(|live| &live.game).collect(),
            (Some(_), state) => state.iter().flat_map(|state| &state.open).map(|open| &open.game).collect(),
        };
        let now = ui.input(|input| input.time);
        self.boards.retain_mut(|(game, ended)| {
            *ended = (!live.contains(&&*game)).then(|| ended.unwrap_or(now));
            ended.inspect(|ended| {
                ui.ctx().request_repaint_after_secs((ended + LINGER_SECONDS - now).max(0.0) as f32);
            });
            ended.is_none_or(|ended| now - ended < LINGER_SECONDS)
        });
        for game in live {
            if self.boards.len() < MAX_BOARDS && self.boards.iter().all(|(shown, _)| shown != game) {
                self.boards.push((game.clone(), None));
                ui.ctx().request_repaint();
            }
        }
    }
}

fn line_height(side: f32) -> f32 {
    (side / 11.0).clamp(15.0, 36.0).floor()
}

/// The number of columns that gives the biggest boards, and their size.
fn best_grid(room: Vec2, boards: usize) -> (usize, f32) {
    let side_with = |columns: usize| {
        let cell = (room + Vec2::splat(GAP)) / vec2(columns as f32, boards.div_ceil(columns) as f32)
            - Vec2::splat(GAP);
        cell.x.min(cell.y - 2.0 * line_height(cell.min_elem())).max(20.0).floor()
    };
    let grids = (1..=boards).rev().map(|columns| (columns, side_with(columns)));
    grids.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((1, 20.0))
}

fn tile(ui: &mut Ui, game: &Game, side: f32, now: Millis) {
    let (table, height) = (&game.table, line_height(side));
    ui.spacing_mut().item_spacing = vec2(height / 4.0, 0.0);
    ui.spacing_mut().interact_size.y = height;
    let text = |text: String| RichText::new(text).size(height * 0.7);
    for colour in Colour::BOTH {
        let seat = table.history().seat_of(colour);
        let tint = if table.turn() == Some(seat) { palette(ui).accent } else { palette(ui).text };
        let face = table.face(seat, now);
        let note = match table.result() {
            Some(outcome) if outcome.is_void() => None,
            Some(outcome) => {
                Some(outcome.winner.map_or("½", |winner| if winner == colour { "1" } else { "0" }).to_owned())
            }
            None => face.map(|face| words::time(face.left)),
        };
        if let Some(face) = face.filter(|_| table.running() == Some(seat)) {
            repaint_for(ui, face.left, 1000);
        }
        let name = |ui: &mut Ui| {
            stone(ui, colour, height * 0.75);
            ui.label(text(words::player(&game.names[seat], game.billing.computer)).color(tint));
        };
        row(ui, height, name, |ui| note.map(|note| ui.label(text(note).color(tint))));
    }
    let marks = position_marks(table.position(), table.history().moves().iter().copied(), false, false);
    diagram(ui, side, table.terms().rules, table.position().grid(), &marks);
}
