//! Short messages that go away by themselves, and never take a click.

use egui::{Align2, Area, Color32, Context, Frame, Id, Margin, Order, TextStyle, vec2};

use super::speech;
use crate::theme::DANGER_FILL;

const WIDTH: f32 = 480.0;
const SHOWN_AT_ONCE: usize = 3;

struct Toast {
    text: String,
    is_problem: bool,
    until: Option<f64>,
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn report(&mut self, outcome: Result<String, String>) {
        let (is_problem, text) = (outcome.is_err(), outcome.unwrap_or_else(|problem| problem));
        self.0.retain(|toast| toast.text != text);
        self.0.push(Toast { text, is_problem, until: None });
        self.0.drain(..self.0.len().saturating_sub(SHOWN_AT_ONCE));
    }

    pub fn show(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        self.0.retain_mut(|toast| {
            // By bytes, since a Chinese character takes as long to read as three letters.
            let until = *toast.until.get_or_insert(now + 2.0 + toast.text.len() as f64 / 15.0);
            context.request_repaint_after_secs((until - now).max(0.0) as f32);
            now < until
        });
        if self.0.is_empty() {
            return;
        }
        let area = Area::new(Id::unique("toasts")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 6.0)).show(context, |ui| {
            let width = WIDTH.min(context.content_rect().width() - 16.0);
            ui.set_width(width);
            ui.vertical_centered(|ui| {
                for toast in &self.0 {
                    let fill = if toast.is_problem { DANGER_FILL } else { Color32::from_rgb(58, 54, 46) };
                    let frame =
                        Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(14, 8));
                    let text = ui.painter().layout(
                        toast.text.clone(),
                        TextStyle::Body.resolve(ui.style()),
                        Color32::WHITE,
                        width - 30.0,
                    );
                    ui.allocate_ui(text.size() + frame.total_margin().sum(), |ui| {
                        frame.show(ui, |ui| speech::live(&ui.label(text)))
                    });
                }
            });
        });
    }
}
