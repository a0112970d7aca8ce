//! Buttons: coloured, in rows of choices, and in menus.

use egui::{Button, Color32, Popup, Response, RichText, ScrollArea, Ui, Widget, vec2};

use crate::theme::{ACCENT_FILL, DANGER_FILL, Look, palette};

/// The thing to do on a screen.
pub fn primary(text: String) -> impl Widget {
    filled(text, ACCENT_FILL)
}

/// A primary button as wide as its card.
pub fn wide(text: String) -> impl Widget {
    |ui: &mut Ui| ui.add_sized([ui.available_width(), 44.0], filled(text, ACCENT_FILL))
}

pub fn danger(text: String) -> impl Widget {
    filled(text, DANGER_FILL)
}

fn filled(text: String, fill: Color32) -> impl Widget {
    move |ui: &mut Ui| {
        let lit =
            ui.ctx().read_response(ui.next_auto_id()).is_some_and(|last| last.hovered() || last.has_focus());
        let fill = if lit { fill.lerp_to_gamma(Color32::WHITE, 0.14) } else { fill };
        ui.add(Button::new(RichText::new(text).color(Color32::WHITE)).fill(fill))
    }
}

/// One button for each option. True if the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let before = *chosen;
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    for (option, name) in options {
        let button = Button::new(name).selected(*chosen == option).wrap_mode(egui::TextWrapMode::Extend);
        let button = if *chosen == option { button.stroke((1.0, palette(ui).accent)) } else { button };
        if ui.add(button.min_size(vec2(ui.spacing().interact_size.y, 0.0))).clicked() {
            *chosen = option;
        }
    }
    *chosen != before
}

/// The menu of a button. It scrolls where the screen is too low for it.
pub fn menu<T>(button: &Response, show: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let screen = button.ctx.content_rect();
    let scrolled = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 10.0;
        ui.set_min_width(150.0);
        ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
        ui.set_max_width(ui.available_width().min(screen.width() - 60.0));
        ScrollArea::vertical()
            .max_height(screen.height() - 32.0)
            .min_scrolled_height(screen.height() - 32.0)
            .show(ui, show)
    };
    // It closes by itself only for a pointer.
    Popup::menu(button).show(scrolled)?.inner.inner.inspect(|_| Popup::close_all(&button.ctx))
}

/// A link, with room around it for a finger.
pub fn link(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    let text = text.into();
    if Look::of(ui.ctx()).fingers {
        ui.add(Button::new(text.color(palette(ui).accent)).frame(false).min_size(ui.spacing().interact_size))
    } else {
        ui.link(text)
    }
}
