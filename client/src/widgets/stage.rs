//! Sharing the screen between a board and the column of panels that goes with it.

use egui::{Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::layout::is_compact;

/// The height of the top bar where room is short.
pub const BAR: f32 = 48.0;
/// Between things, where room is short.
pub const GAP: f32 = 4.0;
/// The least that a phone on its side leaves for the column.
const NARROWEST: f32 = 256.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Wide,
    /// The column is beneath the board.
    Upright,
    /// A phone on its side. The board takes the whole height, and the top bar heads the column.
    Sideways,
}

impl Shape {
    pub fn of(ui: &Ui) -> Self {
        match ui.ctx().content_rect().aspect_ratio() {
            ..1.1 => Self::Upright,
            _ if is_compact(ui) => Self::Sideways,
            _ => Self::Wide,
        }
    }
}

pub struct Stage {
    pub shape: Shape,
    pub square: Rect,
    /// Room at the top, above an upright board.
    pub head: Ui,
    pub column: Ui,
}

impl Stage {
    /// The biggest board that leaves these heights for the head and, if it is beneath the board, the column.
    pub fn new(ui: &mut Ui, head: f32, least_column: f32) -> Self {
        let (shape, room) = (Shape::of(ui), ui.available_rect_before_wrap());
        let (square, whole) = match shape {
            Shape::Wide => side_by_side(room.shrink(12.0), 16.0, 330.0),
            Shape::Sideways => {
                let (square, column) = side_by_side(room.shrink(GAP), GAP, NARROWEST);
                (square, column.with_min_y(column.top() + BAR + GAP))
            }
            Shape::Upright => {
                let room = room.shrink(GAP);
                let above = if head > 0.0 { head + GAP } else { 0.0 };
                let side = (room.height() - above - GAP - least_column).min(room.width()).max(100.0).floor();
                let square = Rect::from_min_size(
                    pos2((room.center().x - side / 2.0).round(), room.top() + above),
                    Vec2::splat(side),
                );
                (square, room.shrink2(vec2((room.width() - side.max(480.0)).max(0.0) / 2.0, 0.0)))
            }
        };
        let gap = if shape == Shape::Wide { 6.0 } else { GAP };
        let top = match shape {
            Shape::Upright => square.bottom() + gap,
            _ if head > 0.0 => whole.top() + head + gap,
            _ => whole.top(),
        };
        let mut child = |name, rect| {
            let mut child = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(name));
            child.spacing_mut().item_spacing = Vec2::splat(gap);
            child
        };
        let (head, column) =
            (child("head", whole.with_max_y(whole.top() + head)), child("side", whole.with_min_y(top)));
        Self { shape, square, head, column }
    }
}

/// Where the top bar goes, if not along the top.
pub fn room_for_bar(ui: &Ui) -> Option<Rect> {
    let (_, column) = side_by_side(ui.available_rect_before_wrap().shrink(GAP), GAP, NARROWEST);
    (Shape::of(ui) == Shape::Sideways).then(|| column.with_max_y(column.top() + BAR))
}

fn side_by_side(room: Rect, gap: f32, narrowest: f32) -> (Rect, Rect) {
    let side = (room.width() - gap - room.height()).clamp(narrowest, 400.0);
    let board = (room.width() - gap - side).min(room.height()).max(100.0).floor();
    let left = (room.center().x - (board + gap + side) / 2.0).round();
    let square = Rect::from_min_size(pos2(left, (room.center().y - board / 2.0).round()), Vec2::splat(board));
    (square, Rect::from_x_y_ranges(square.right() + gap..=square.right() + gap + side, room.y_range()))
}
