//! What lies over every screen: an announcement, and a shield against the second half of a double click.

use egui::{Align2, Area, Color32, Frame, Id, Margin, Order, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::App;
use crate::theme::ACCENT_FILL;
use crate::widgets::arming::armed;
use crate::widgets::layout::{is_compact, row};

const DOUBLE_CLICK_SECONDS: f64 = 0.45;

/// Where the pointer was when a click changed the screen, and when.
pub struct Shield(Pos2, f64);

impl App {
    pub(super) fn raise_shield(&mut self, ui: &Ui) {
        self.shield = ui.input(|input| Some(Shield(input.pointer.latest_pos()?, input.time)));
    }

    pub(super) fn show_shield(&mut self, ui: &Ui) {
        self.shield.take_if(|Shield(_, since)| ui.input(|input| input.time) - *since > DOUBLE_CLICK_SECONDS);
        if let Some(Shield(pointer, _)) = self.shield {
            ui.interact(
                Rect::from_center_size(pointer, Vec2::splat(16.0)),
                Id::unique("shield"),
                Sense::CLICK,
            );
            ui.ctx().request_repaint_after_secs(0.1);
        }
    }

    pub(super) fn show_announcement(&mut self, ui: &Ui) {
        let Some(visit) = &mut self.world.visit else { return };
        let announcement = visit.client.with(|session, _| session.club().notices.announcement.clone());
        let Some(announcement) = announcement.filter(|it| it.number != visit.memory.announcement_read) else {
            return;
        };
        // Over the chat, where it hides no part of a board. A phone has no such place, but its prompt stays in sight.
        let (corner, offset) = match is_compact(ui) {
            true => (Align2::RIGHT_TOP, vec2(-4.0, 4.0)),
            false => (Align2::RIGHT_BOTTOM, vec2(-16.0, -62.0)),
        };
        let area = Area::new(Id::unique("announcement")).order(Order::Foreground);
        area.anchor(corner, offset).show(ui.ctx(), |ui| {
            let frame = Frame::popup(ui.style())
                .fill(ACCENT_FILL)
                .corner_radius(10)
                .inner_margin(Margin::symmetric(16, 10));
            frame.show(ui, |ui| {
                ui.set_width((ui.ctx().content_rect().width() - 42.0).min(292.0));
                let title =
                    |ui: &mut Ui| ui.colored_label(Color32::from_white_alpha(200), tr!("announcement-title"));
                let read = |ui: &mut Ui| {
                    armed(ui, "announcement", announcement.number, |ui| ui.button(tr!("ok")).clicked())
                };
                if row(ui, 30.0, title, read).1 {
                    visit.memory.announcement_read = announcement.number;
                }
                ui.label(egui::RichText::new(announcement.text.as_str()).size(18.0).color(Color32::WHITE));
            });
        });
    }
}
