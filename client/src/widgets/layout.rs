//! Pages, cards and rows.

use egui::{Align, Frame, Key, Layout, Response, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use stonehall_rules::Colour;
use stonehall_table::Millis;

use crate::board::paint_stone;
use crate::theme::palette;

/// Whether the whole screen is as small as a phone's.
pub fn is_compact(ui: &Ui) -> bool {
    let size = ui.ctx().content_rect().size();
    size.x < 740.0 || size.y < 500.0
}

/// Whether there is too little room here to put things side by side.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 400.0 && is_compact(ui)
}

/// The height of a button.
pub fn control_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y
}

/// A centred column that scrolls.
pub fn page<T>(ui: &mut Ui, width: f32, show: impl FnOnce(&mut Ui) -> T) -> T {
    let gap = if is_compact(ui) { 8.0 } else { 16.0 };
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let column = room.shrink2(vec2(((room.width() - width) / 2.0).max(gap), 0.0));
        let shown = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(gap * 1.25);
            ui.spacing_mut().item_spacing = Vec2::splat(gap / 2.0 + 4.0);
            show(ui)
        });
        ui.add_space(gap);
        let pages =
            ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
        }
        follow_focus(ui);
        shown.inner
    });
    scrolled.inner
}

/// Call at the end of a scrolled area, to bring into sight whatever the keyboard has just moved to.
pub fn follow_focus(ui: &Ui) {
    let (focused, key) = (ui.memory(egui::Memory::focused), ui.scope_id().with("focus"));
    let now = (focused, ui.ctx().cumulative_pass_nr());
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), now));
    if before.0 != focused
        && before.1 + 1 == now.1
        && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
        && let Some(widget) = focused.and_then(|id| ui.ctx().read_response(id))
        && widget.layer_id == ui.layer_id()
        && ui.max_rect().union(ui.min_rect()).contains(widget.rect.center())
    {
        ui.scroll_to_rect(widget.rect.expand2(vec2(0.0, widget.rect.height())), None);
    }
}

/// Cells side by side, or in as few full lines as leave each `least_width`. Returns the first cell's answer.
pub fn cells<T, R>(
    ui: &mut Ui,
    least_width: f32,
    items: impl IntoIterator<Item = T>,
    mut show: impl FnMut(&mut Ui, T) -> Option<R>,
) -> Option<R> {
    let mut items = items.into_iter().collect::<Vec<T>>().into_iter();
    let most = (ui.available_width() / least_width) as usize;
    let across = (1..=most.min(items.len())).rfind(|&across| items.len().is_multiple_of(across)).unwrap_or(1);
    let lines = items.len() / across;
    (0..lines).fold(None, |answer, line| {
        let in_line = |columns: &mut [Ui]| {
            columns.iter_mut().zip(&mut items).fold(None, |answer, (ui, item)| answer.or(show(ui, item)))
        };
        answer.or(ui.push_id(line, |ui| ui.columns(across, in_line)).inner)
    })
}

pub fn card_frame(ui: &Ui) -> Frame {
    let margin = if is_compact(ui) { 12 } else { 16 };
    Frame::new().fill(palette(ui).card).stroke((1.0, palette(ui).line)).corner_radius(10).inner_margin(margin)
}

pub fn card<T>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = card_frame(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 10.0);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.set_width(ui.available_width());
            show(ui)
        })
    });
    shown.inner.inner
}

/// A card that takes exactly this height, whatever is in it, so that nothing below it ever moves.
pub fn panel<T>(ui: &mut Ui, height: f32, frame: Frame, show: impl FnOnce(&mut Ui) -> T) -> T {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().add(frame.inner_margin(0).paint(rect.shrink(frame.stroke.width)));
    let margin = if is_compact(ui) { vec2(8.0, 5.0) } else { vec2(12.0, 8.0) };
    let mut inside =
        ui.new_child(UiBuilder::new().max_rect(rect.shrink2(margin)).layout(Layout::top_down(Align::Min)));
    inside.shrink_clip_rect(rect.shrink(1.0));
    show(&mut inside)
}

/// A row whose `right` is laid out first, from the right, and whose `left` gets what remains.
pub fn row<L, R>(
    ui: &mut Ui,
    height: f32,
    left: impl FnOnce(&mut Ui) -> L,
    right: impl FnOnce(&mut Ui) -> R,
) -> (L, R) {
    let size = vec2(ui.available_width(), height.max(control_height(ui)));
    let shown = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_size(size);
        let right = right(ui);
        let left = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            left(ui)
        });
        (left.inner, right)
    });
    shown.inner
}

/// A [`row`] or, where that is too narrow, `left` with `right` beneath it.
pub fn split<L, R>(
    ui: &mut Ui,
    height: f32,
    left: impl FnOnce(&mut Ui) -> L,
    right: impl FnOnce(&mut Ui) -> R,
) -> (L, R) {
    if !is_narrow(ui) {
        return row(ui, height, left, right);
    }
    let shown = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let left = ui.scope(|ui| {
            let controls = std::mem::replace(&mut ui.spacing_mut().interact_size.y, 0.0);
            let line = ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().interact_size.y = controls;
                left(ui)
            });
            line.inner
        });
        (left.inner, ui.horizontal_wrapped(right).inner)
    });
    shown.inner
}

/// A line of text with a quieter one beneath it.
pub fn two_lines(ui: &mut Ui, first: impl Into<egui::WidgetText>, second: impl Into<egui::RichText>) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // Beside buttons that are taller than two lines, they go in the middle.
        ui.add_space(((ui.available_height().min(control_height(ui)) - 38.0) / 2.0).max(0.0));
        ui.label(first);
        ui.visuals_mut().override_text_color = Some(palette(ui).weak);
        ui.label(second.into().small());
    });
}

/// Text that takes at least this height, so that cards side by side end level.
pub fn paragraph(ui: &mut Ui, height: f32, text: impl Into<egui::WidgetText>) {
    ui.vertical(|ui| {
        ui.set_min_height(height);
        ui.label(text);
    });
}

pub fn stone(ui: &mut Ui, colour: Colour, size: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    paint_stone(ui.painter(), rect, colour);
    response
}

/// Asks for a frame when a countdown next crosses a multiple of `unit`, which is when its digits change.
pub fn repaint_for(ui: &Ui, left: Millis, unit: i64) {
    if left > Millis::ZERO {
        ui.ctx().request_repaint_after(Millis((left.0 - 1) % unit + 1).to_duration());
    }
}

/// Rows in a space of fixed height, of which only those in sight are laid out. Returns the first row's answer.
pub fn list<T, R>(
    ui: &mut Ui,
    height: f32,
    row_height: f32,
    items: &[T],
    if_empty: &str,
    mut show: impl FnMut(&mut Ui, usize, &T) -> Option<R>,
) -> Option<R> {
    let area = ScrollArea::vertical()
        .id_salt(if_empty)
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    ui.spacing_mut().scroll.floating_allocated_width = 10.0;
    let shown = area.show_rows(ui, row_height.max(control_height(ui)), items.len(), |ui, rows| {
        if items.is_empty() {
            ui.weak(if_empty);
        }
        let answer = rows.fold(None, |answer, place| answer.or(show(ui, place, &items[place])));
        follow_focus(ui);
        answer
    });
    shown.inner
}

/// In a grid of many rows, each of its least height, leaves the next one empty if it is far out of sight. True if it did.
pub fn skip_row(ui: &mut Ui, rows: usize) -> bool {
    let is_far = rows > 60 && !ui.clip_rect().y_range().expand(300.0).contains(ui.cursor().top());
    if is_far {
        ui.end_row();
    }
    is_far
}
