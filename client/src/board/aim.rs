//! Choosing a point with a mouse or a finger. A finger hides what it touches, so its stone waits to be confirmed.

use egui::{Event, PointerButton, Pos2, Response, Ui};
use stonehall_rules::Point;

use super::geometry::Geometry;
use crate::theme::Look;

/// On a board with smaller cells, a touch meant for the next point may land on the same one, so it confirms nothing.
const SURE_CELL: f32 = 28.0;

#[derive(Default)]
pub struct Aim {
    pub preview: Option<Point>,
    /// From the finger to the stone that it drags.
    grip: Option<egui::Vec2>,
}

impl Aim {
    /// The point that is chosen for good. `is_legal` is given if a stone is to be placed.
    pub fn follow(
        &mut self,
        ui: &Ui,
        board: &Response,
        geometry: Geometry,
        is_legal: Option<&dyn Fn(Point) -> bool>,
    ) -> Option<Point> {
        self.preview.take_if(|&mut point| !is_legal.is_some_and(|is_legal| is_legal(point)));
        let by_finger = ui.input(|input| {
            input.any_touches() || input.events.iter().any(|it| matches!(it, Event::Touch { .. }))
        });
        let pointer = board.interact_pointer_pos()?;
        let clicked = board.clicked_by(PointerButton::Primary);
        let point = geometry.point_at(pointer).filter(|_| clicked);
        let Some(is_legal) = is_legal.filter(|_| by_finger || Look::of(ui.ctx()).confirms) else {
            return point;
        };
        if by_finger && board.dragged() {
            self.drag(ui, board, geometry, pointer, is_legal);
        }
        let point = point?;
        if !is_legal(point) {
            // The screen says why not.
            return Some(point);
        }
        let is_sure = self.preview == Some(point) && (!by_finger || geometry.step >= SURE_CELL);
        self.preview = (!is_sure).then_some(point);
        ui.ctx().request_repaint();
        is_sure.then_some(point)
    }

    /// A stone that is already there keeps its distance from the finger, and so stays in sight.
    fn drag(
        &mut self,
        ui: &Ui,
        board: &Response,
        geometry: Geometry,
        finger: Pos2,
        is_legal: &dyn Fn(Point) -> bool,
    ) {
        if board.drag_started() {
            let from = ui.input(|input| input.pointer.press_origin());
            self.grip = self.preview.zip(from).map(|(stone, from)| geometry.centre(stone) - from);
        }
        let aimed = geometry.point_at(finger + self.grip.unwrap_or_default());
        self.preview = aimed.filter(|&point| is_legal(point)).or(self.preview);
    }
}
