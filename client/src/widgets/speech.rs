//! Words for a screen reader alone.

use egui::accesskit::Live;
use egui::{Context, Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

fn id() -> Id {
    Id::unique("speech")
}

/// Has a label read out whenever it changes.
pub fn live(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// Replaces whatever was said before.
pub fn say(context: &Context, text: String) {
    context.data_mut(|data| data.insert_temp(id(), text));
}

/// Call once, at the end of a frame.
pub fn show(ui: &Ui) {
    let text: String = ui.data(|data| data.get_temp(id())).unwrap_or_default();
    let label = ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), id(), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    live(&label);
}
