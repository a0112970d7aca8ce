//! Text fields, and telling an Enter that submits from one that confirms Chinese input.

use egui::{Align2, Context, Event, ImeEvent, Key, Margin, Response, TextEdit, Ui};

use super::speech;
use crate::theme::palette;

/// Some input methods deliver their Enter a moment after the text that it confirmed.
const ENTER_GRACE_SECONDS: f64 = 0.05;

pub fn field(text: &mut String) -> TextEdit<'_> {
    let field = TextEdit::singleline(text).margin(Margin::symmetric(10, 7)).align(Align2::LEFT_CENTER);
    field.desired_width(f32::INFINITY).char_limit(300)
}

/// Makes it at least as tall as a button.
pub fn add(ui: &mut Ui, field: TextEdit<'_>) -> Response {
    ui.add(field.min_size(egui::vec2(0.0, ui.spacing().interact_size.y)))
}

pub fn labelled(ui: &mut Ui, label: String, field: TextEdit<'_>) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let id = ui.make_persistent_id(&label);
        let label = ui.weak(label);
        add(ui, field.id(id)).labelled_by(label.id)
    })
    .inner
}

/// A field whose text the next person at this computer cannot bring back with Undo.
pub fn secret(ui: &mut Ui, label: String, field: TextEdit<'_>) -> Response {
    let response = labelled(ui, label, field);
    if let Some(mut state) = TextEdit::load_state(ui.ctx(), response.id) {
        state.clear_undoer();
        state.store(ui.ctx(), response.id);
    }
    response
}

/// Whether Enter was pressed in this field.
pub fn submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

pub fn problem(ui: &mut Ui, text: impl Into<String>) {
    speech::live(&ui.colored_label(palette(ui).danger, text.into()));
}

/// Follows the input method, for every field at once.
#[derive(Default)]
pub struct Composition {
    active: bool,
    ended: Option<f64>,
}

impl Composition {
    /// Removes an Enter that belongs to the input method. Call it before anything reads this frame's keys.
    pub fn swallow_enter(&mut self, context: &Context) {
        self.active &= context.egui_wants_keyboard_input();
        context.input_mut(|input| {
            let was_active = self.active;
            for event in &input.events {
                let composing = match event {
                    Event::Ime(ImeEvent::Preedit { text, .. }) => !text.is_empty(),
                    Event::Ime(ImeEvent::Commit(_)) => false,
                    _ => continue,
                };
                if std::mem::replace(&mut self.active, composing) {
                    self.ended = Some(input.time);
                }
            }
            let just_ended = self.ended.is_some_and(|ended| input.time - ended <= ENTER_GRACE_SECONDS);
            if was_active || self.active || just_ended {
                input.events.retain(|event| !matches!(event, Event::Key { key: Key::Enter, .. }));
            }
        });
    }
}
