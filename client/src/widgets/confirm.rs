//! A question that must be answered before something that cannot be undone.

use egui::{Align2, Context, Frame, Id, Modal, Rect, Vec2, vec2};

use super::arming::armed;
use super::{buttons, qr, speech};
use crate::platform;

const WIDTH: f32 = 360.0;
/// Enough for any question with its buttons and margins.
const ROOM: Vec2 = vec2(WIDTH + 60.0, 220.0);

pub struct Question {
    pub text: String,
    /// Names what will happen, as "Resign" does.
    pub yes: String,
    /// Something to read out, in which case there is nothing to cancel.
    code: Option<String>,
    link: Option<String>,
    offset: Option<Vec2>,
}

impl Question {
    pub fn new(text: String, yes: String) -> Self {
        Self { text, yes, code: None, link: None, offset: None }
    }

    pub fn showing(text: String, code: String) -> Self {
        Self { code: Some(code), ..Self::new(text, tr!("ok")) }
    }

    pub fn linking(url: String) -> Self {
        Self { link: Some(url), ..Self::new(tr!("share-about"), tr!("ok")) }
    }

    pub fn show(&mut self, context: &Context) -> Option<bool> {
        let (screen, only_tells) = (context.content_rect(), self.code.is_some() || self.link.is_some());
        let offset = *self
            .offset
            .get_or_insert_with(|| if only_tells { Vec2::ZERO } else { clear_of_the_pointer(context) });
        let id = Id::unique("question");
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(Align2::CENTER_CENTER, offset))
            .frame(Frame::popup(&context.global_style()).inner_margin(20).corner_radius(10));
        let shown = modal.show(context, |ui| {
            ui.set_width(WIDTH.min(screen.width() - 58.0));
            speech::live(&ui.label(&self.text));
            if let Some(link) = &self.link {
                ui.vertical_centered(|ui| qr::show(ui, link, (screen.height() - 220.0).clamp(90.0, 220.0)));
                ui.add(egui::Label::new(egui::RichText::new(link).small()).selectable(true));
            }
            if let Some(code) = &self.code {
                ui.add(egui::Label::new(egui::RichText::new(code).monospace().size(32.0)).selectable(true));
            }
            ui.add_space(8.0);
            armed(ui, id, &self.text, |ui| {
                // The harmless answer comes first, for the Tab key.
                let row = ui.horizontal_wrapped(|ui| {
                    if only_tells {
                        let done = ui.button(&self.yes).clicked();
                        let copied = self
                            .link
                            .clone()
                            .filter(|_| platform::can_copy() && ui.button(tr!("copy")).clicked());
                        return (done || copied.map(|link| context.copy_text(link)).is_some())
                            .then_some(true);
                    }
                    let no = ui.button(tr!("cancel")).clicked();
                    (ui.add(buttons::danger(self.yes.clone())).clicked() || no).then_some(!no)
                });
                (row.inner, ui.is_enabled())
            })
        });
        let (answer, is_armed) = shown.inner;
        answer.or((shown.should_close() && is_armed && self.code.is_none()).then_some(false))
    }
}

/// The middle of the window, unless the pointer is there.
fn clear_of_the_pointer(context: &Context) -> Vec2 {
    let middle = context.content_rect().center();
    match context
        .pointer_latest_pos()
        .filter(|&pointer| Rect::from_center_size(middle, ROOM).contains(pointer))
    {
        Some(pointer) if pointer.y > middle.y => vec2(0.0, pointer.y - middle.y - ROOM.y / 2.0),
        Some(pointer) => vec2(0.0, pointer.y - middle.y + ROOM.y / 2.0),
        None => Vec2::ZERO,
    }
}
