//! The board: one widget for playing, reviewing and illustrating.

mod aim;
mod geometry;
mod marking;
mod marks;
mod materials;
mod paint;
mod themes;

use aim::Aim;
use egui::accesskit::Action;
use egui::{Button, Event, EventFilter, Id, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use geometry::Geometry;
pub use marks::{Mark, position_marks, territory_marks};
pub use materials::paint_stone;
use paint::Easel;
use stonehall_rules::{Colour, Grid, Move, Point, Position, Rules};
pub use themes::BoardTheme;

use crate::theme::Look;
use crate::widgets::buttons::primary;
use crate::widgets::speech;
use crate::words;

const ANIMATION_SECONDS: f64 = 0.3;

/// What a click would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Nothing,
    /// Put down a stone, which is previewed wherever it is legal.
    Place(Colour),
    /// Pick a point for some other purpose.
    Pick,
}

/// What to show in one frame.
pub struct Board<'a> {
    pub position: &'a Position,
    pub marks: Vec<Mark>,
    pub touch: Touch,
    /// Whether the arrow keys move a cursor. Otherwise they are left to step through the moves.
    pub arrows: bool,
}

/// What a board remembers between frames.
#[derive(Default)]
pub struct BoardState {
    aim: Aim,
    cursor: Option<Point>,
    shown: Option<Grid>,
    /// The stones before the last change, and when it came.
    before: Option<(Grid, f64)>,
}

impl BoardState {
    /// Draws the board into a square, and returns the point that was clicked or entered.
    pub fn show(&mut self, ui: &Ui, square: Rect, board: &Board<'_>) -> Option<Point> {
        let (rules, grid) = (board.position.rules(), board.position.grid());
        let geometry = Geometry::new(square, rules, true);
        let (is_touched, drags) =
            ui.input(|input| (input.any_touches(), input.has_touch_screen() && !input.pointer.any_down()));
        let sense = if is_touched || drags { Sense::click_and_drag() } else { Sense::click() };
        let response = ui.interact(square, Id::unique("board"), sense);
        let hovered =
            response.hover_pos().filter(|_| !is_touched).and_then(|pointer| geometry.point_at(pointer));
        let cursor = self.cursor;
        let entered = self.follow_keys(ui, &response, board);
        if let Some(point) = self.cursor.filter(|_| self.cursor != cursor) {
            speech::say(ui.ctx(), name(board.position, point));
        }
        let is_legal = |point| board.position.check(Move::Place(point)).is_ok();
        let placing = matches!(board.touch, Touch::Place(_)).then_some::<&dyn Fn(Point) -> bool>(&is_legal);
        let pointed = self.aim.follow(ui, &response, geometry, placing);

        let easel = Easel::new(ui, geometry, rules);
        easel.ground();
        easel.stones(grid, self.change(ui, grid), &board.marks);
        easel.marks(grid, &board.marks);
        if let Touch::Place(colour) = board.touch {
            self.cursor
                .or(hovered)
                .filter(|&point| is_legal(point))
                .inspect(|&point| easel.stone(point, colour, 0.5));
            self.aim.preview.inspect(|&point| easel.preview(point, colour));
        }
        if let Some(point) = self.cursor {
            easel.cursor(point);
        }
        let spoken = describe(ui, &response, geometry, board);
        if let Some(why) = board.marks.iter().find_map(|mark| mark.reason_at(hovered?)) {
            response.on_hover_text_at_pointer(words::illegal(why));
        }
        pointed.or(entered).or(spoken).filter(|_| board.touch != Touch::Nothing)
    }

    pub fn has_preview(&self) -> bool {
        self.aim.preview.is_some()
    }

    /// The row of buttons for a stone that waits. Returns its point once it is confirmed.
    pub fn confirm(&mut self, ui: &mut Ui, rules: Rules, height: f32) -> Option<Point> {
        let point = self.aim.preview?;
        let row = ui.horizontal(|ui| {
            let cancel = ui
                .add(Button::new(tr!("cancel")).min_size(vec2(ui.available_width() * 0.3, height)))
                .clicked();
            let place = primary(tr!("place-at", at = rules.label(point)));
            (cancel, ui.add_sized([ui.available_width(), height], place).clicked())
        });
        let (cancel, place) = row.inner;
        self.aim
            .preview
            .take_if(|_| cancel || place)
            .inspect(|_| ui.ctx().request_repaint())
            .filter(|_| place)
    }

    /// The board has the keyboard whenever nothing else wants it. Its cursor shows from the first key on.
    fn follow_keys(&mut self, ui: &Ui, response: &Response, board: &Board<'_>) -> Option<Point> {
        let unclaimed = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        if (unclaimed && !egui::Popup::is_any_open(ui.ctx())) || response.clicked() {
            response.request_focus();
        }
        let pointer_used =
            ui.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.aim.preview = None;
        }
        if !response.has_focus() || !board.arrows || pointer_used {
            self.cursor = None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        if !response.has_focus() || !board.arrows {
            return None;
        }
        let last = board.position.rules().size() - 1;
        let start = board.marks.iter().find_map(Mark::last_move).unwrap_or(Point::new(last / 2, last / 2));
        let mut entered = None;
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, .. } = event else { continue };
            let (dx, dy) = match key {
                Key::ArrowLeft => (-1, 0),
                Key::ArrowRight => (1, 0),
                Key::ArrowUp => (0, -1),
                Key::ArrowDown => (0, 1),
                Key::Enter | Key::Space if !repeat => {
                    entered = self.cursor;
                    (0, 0)
                }
                _ => continue,
            };
            let step = |from: u8, by| from.saturating_add_signed(by).min(last);
            self.cursor =
                Some(self.cursor.map_or(start, |from| Point::new(step(from.x, dx), step(from.y, dy))));
        }
        entered
    }

    /// The stones before the last change, and how far its animation has come.
    fn change(&mut self, ui: &Ui, grid: &Grid) -> Option<(&Grid, f32)> {
        let now = ui.input(|input| input.time);
        if self.shown.as_ref() != Some(grid) {
            let before = self.shown.replace(grid.clone()).filter(|before| before.size() == grid.size());
            self.before = before.filter(|_| !Look::of(ui.ctx()).still).map(|before| (before, now));
            self.aim.preview = None;
        }
        self.before.take_if(|(_, began)| now - *began >= ANIMATION_SECONDS);
        let (before, began) = self.before.as_ref()?;
        ui.ctx().request_repaint();
        Some((before, ((now - began) / ANIMATION_SECONDS) as f32))
    }
}

/// A small board to look at, without coordinates.
pub fn diagram(ui: &mut Ui, side: f32, rules: Rules, grid: &Grid, marks: &[Mark]) {
    let (square, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
    if ui.is_rect_visible(square) {
        let easel = Easel::new(ui, Geometry::new(square, rules, false), rules);
        easel.ground();
        easel.stones(grid, None, marks);
        easel.marks(grid, marks);
    }
}

fn name(position: &Position, point: Point) -> String {
    match position.grid().get(point) {
        Some(colour) => format!("{} {}", position.rules().label(point), words::colour(colour)),
        None => position.rules().label(point),
    }
}

/// Names the board and, if a screen reader is listening, each of its points. Returns the one that it pressed.
fn describe(ui: &Ui, response: &Response, geometry: Geometry, board: &Board<'_>) -> Option<Point> {
    response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, tr!("board")));
    ui.ctx().accesskit_node_builder(response.id, |_| ())?;
    board.position.grid().points().fold(None, |pressed, point| {
        let cell = ui.interact(geometry.cell(point), response.id.with(point), Sense::hover());
        cell.widget_info(|| WidgetInfo::labeled(Role::Cell, true, name(board.position, point)));
        ui.ctx().accesskit_node_builder(cell.id, |node| node.add_action(Action::Click));
        ui.input(|input| input.has_accesskit_action_request(cell.id, Action::Click))
            .then_some(point)
            .or(pressed)
    })
}
