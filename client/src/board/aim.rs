//! Choosing a point with a mouse or a finger. A finger hides what it touches, so its stone waits to be confirmed.

use egui::{Event, PointerButton, Popup, Response, Ui, Vec2};
use stonehall_rules::Point;

use super::geometry::Geometry;
use crate::theme::Look;

/// On a board with smaller cells, a touch meant for the next point may land on the same one, so it confirms nothing.
const SURE_CELL: f32 = 28.0;

/// A finger that slides less than this has touched, and not dragged.
const SMEAR: f32 = 20.0;
/// A second touch this soon is a finger that bounced.
const BOUNCE_SECONDS: f64 = 0.3;

#[derive(Default)]
pub struct Aim {
    pub preview: Option<Point>,
    previewed_at: f64,
    /// From the finger to the stone that it drags.
    grip: Option<Vec2>,
    /// The press began by closing a menu.
    is_void: bool,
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
        let (is_new, origin, now) =
            ui.input(|input| (input.pointer.any_pressed(), input.pointer.press_origin(), input.time));
        if is_new {
            (self.grip, self.is_void) = (None, Popup::is_any_open(ui.ctx()));
        }
        let by_finger = ui.input(|input| {
            input.any_touches() || input.events.iter().any(|it| matches!(it, Event::Touch { .. }))
        });
        let pointer = board.interact_pointer_pos().filter(|_| !self.is_void)?;
        if by_finger && self.grip.is_none() && origin.is_some_and(|origin| origin.distance(pointer) > SMEAR) {
            // A stone that is already there keeps its distance from the finger, and so stays in sight.
            self.grip = Some(self.preview.map_or(Vec2::ZERO, |stone| geometry.centre(stone) - pointer));
        }
        if let Some(grip) = self.grip {
            self.preview = geometry
                .point_at(pointer + grip)
                .filter(|&point| is_legal.is_some_and(|it| it(point)))
                .or(self.preview);
            return None;
        }
        let has_ended = board.clicked_by(PointerButton::Primary) || by_finger && board.drag_stopped();
        let point = geometry.point_at(pointer).filter(|_| has_ended)?;
        // For an illegal point, the screen says why.
        if !is_legal.is_some_and(|is_legal| is_legal(point)) || !(by_finger || Look::of(ui.ctx()).confirms) {
            return Some(point);
        }
        let is_deliberate = geometry.step >= SURE_CELL && now - self.previewed_at >= BOUNCE_SECONDS;
        let is_sure = self.preview == Some(point) && (!by_finger || is_deliberate);
        (self.preview, self.previewed_at) = ((!is_sure).then_some(point), now);
        ui.ctx().request_repaint();
        is_sure.then_some(point)
    }
}
