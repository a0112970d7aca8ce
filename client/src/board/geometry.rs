//! Where a board's points are on the screen.

use egui::{Pos2, Rect, Vec2, vec2};
use stonehall_rules::{Point, Rules};

/// Each point owns a square cell. Go and Gomoku draw lines through the centres, Reversi along the edges.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub whole: Rect,
    /// All the cells.
    pub field: Rect,
    pub step: f32,
    pub size: u8,
    pub coordinates: bool,
}

impl Geometry {
    pub fn new(whole: Rect, rules: Rules, coordinates: bool) -> Self {
        let margin =
            if coordinates { (whole.width() * 0.04).clamp(13.0, 34.0) } else { whole.width() * 0.02 };
        let field = whole.shrink(margin);
        Self { whole, field, step: field.width() / f32::from(rules.size()), size: rules.size(), coordinates }
    }

    pub fn centre(self, point: Point) -> Pos2 {
        self.field.min + (vec2(point.x.into(), point.y.into()) + Vec2::splat(0.5)) * self.step
    }

    pub fn cell(self, point: Point) -> Rect {
        Rect::from_center_size(self.centre(point), Vec2::splat(self.step))
    }

    pub fn point_at(self, position: Pos2) -> Option<Point> {
        let cells = (position - self.field.min) / self.step;
        let index = |cell: f32| (0.0..f32::from(self.size)).contains(&cell).then_some(cell as u8);
        Some(Point::new(index(cells.x)?, index(cells.y)?))
    }
}
