//! The list of moves and the controls that step through it.

use egui::{Button, Key, RichText, ScrollArea, Slider, Ui, vec2};

use super::icons::{Icon, icon};
use super::layout::{card_frame, control_height, panel};
use crate::theme::{FINGER, Look};

/// The height of the controls with one row of moves.
pub fn least_height(ui: &Ui) -> f32 {
    control_height(ui) + row_height(ui) + 26.0
}

fn row_height(ui: &Ui) -> f32 {
    if Look::of(ui.ctx()).fingers { FINGER } else { 22.0 }
}

pub struct Moves<'a> {
    /// Steps after the start.
    pub count: usize,
    /// From 0, the start, to `count`.
    pub shown: usize,
    /// The move number and the move, for each step from 1 on.
    pub label: &'a dyn Fn(usize) -> (usize, String),
    /// Whether the arrow keys step. Page Up, Page Down, Home and End always do.
    pub arrows: bool,
}

impl Moves<'_> {
    /// Returns the step that the user went to.
    pub fn show(&self, ui: &mut Ui, height: f32, numbers: &mut bool) -> Option<usize> {
        let keyed = self.keys(ui);
        let clicked = panel(ui, height, card_frame(ui), |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
            let stepped = ui.horizontal(|ui| self.controls(ui, numbers)).inner;
            (ui.available_height() >= row_height(ui)).then(|| self.list(ui)).flatten().or(stepped)
        });
        clicked.or(keyed).map(|step| step.min(self.count)).filter(|&step| step != self.shown)
    }

    fn keys(&self, ui: &Ui) -> Option<usize> {
        if ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        ui.input(|input| {
            let presses = |always, arrow| {
                input.num_presses(always) + if self.arrows { input.num_presses(arrow) } else { 0 }
            };
            let stepped = (self.shown + presses(Key::PageDown, Key::ArrowRight))
                .saturating_sub(presses(Key::PageUp, Key::ArrowLeft));
            let ends = [(Key::Home, 0), (Key::End, self.count)];
            Some(ends.into_iter().find(|&(key, _)| input.key_pressed(key)).map_or(stepped, |(_, end)| end))
        })
    }

    fn controls(&self, ui: &mut Ui, numbers: &mut bool) -> Option<usize> {
        ui.spacing_mut().button_padding.x = 6.0;
        let step = |ui: &mut Ui, picture, name: String, to: usize| {
            let button = ui.add_enabled_ui(to != self.shown, |ui| icon(ui, picture, &name));
            button.inner.clicked().then_some(to)
        };
        let first = step(ui, Icon::First, tr!("step-first"), 0);
        let previous = step(ui, Icon::Previous, tr!("step-previous"), self.shown.saturating_sub(1));
        let (side, mut dragged) = (control_height(ui), self.shown);
        ui.spacing_mut().slider_width = ui.available_width() - 2.0 * (side + 4.0) - side.max(42.0) - 4.0;
        let slid = ui.spacing().slider_width >= FINGER && {
            let slider = Slider::new(&mut dragged, 0..=self.count.max(1)).show_value(false);
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 30.0;
                ui.add(slider).accessible_name(tr!("step-slider")).changed()
            })
            .inner
        };
        let next = step(ui, Icon::Next, tr!("step-next"), (self.shown + 1).min(self.count));
        let last = step(ui, Icon::Last, tr!("step-last"), self.count);
        let toggle = ui
            .add_sized([side.max(42.0), side], Button::new(RichText::new("123").small()).selected(*numbers));
        *numbers ^= toggle.accessible_name(tr!("step-numbers")).on_hover_text(tr!("step-numbers")).clicked();
        first.or(previous).or(next).or(last).or(slid.then_some(dragged))
    }

    fn list(&self, ui: &mut Ui) -> Option<usize> {
        if self.count == 0 {
            ui.label(RichText::new(tr!("moves-none")).small().weak());
            return None;
        }
        let (height, columns) = (row_height(ui), if ui.available_width() < 280.0 { 2 } else { 4 });
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        ui.spacing_mut().button_padding = vec2(5.0, 0.0);
        ui.spacing_mut().interact_size.y = height;
        let rows_shown = (ui.available_height() / height).floor().max(1.0);
        let mut area = ScrollArea::vertical()
            .id_salt("moves")
            .content_margin(0)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(rows_shown * height);
        let followed = ui.scope_id().with("followed");
        if ui.data_mut(|data| data.get_temp(followed)) != Some((self.shown, rows_shown)) {
            ui.data_mut(|data| data.insert_temp(followed, (self.shown, rows_shown)));
            let row = (self.shown.saturating_sub(1) / columns) as f32;
            let last_top = self.count.div_ceil(columns) as f32 - rows_shown;
            area = area
                .vertical_scroll_offset((row - (rows_shown / 2.0).floor()).min(last_top).max(0.0) * height);
        }
        let width = (ui.available_width() - 2.0 * columns as f32) / columns as f32;
        let mut clicked = None;
        area.show_rows(ui, height, self.count.div_ceil(columns), |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for step in (row * columns + 1..=self.count).take(columns) {
                        let (number, at) = (self.label)(step);
                        let text = (
                            RichText::new(format!("{number}.")).small().weak(),
                            RichText::new(at).size(14.0),
                        );
                        let button = Button::selectable(step == self.shown, text)
                            .gap(3.0)
                            .min_size(vec2(width, height));
                        clicked = clicked.or(ui.add(button).clicked().then_some(step));
                    }
                });
            }
        });
        clicked
    }
}
