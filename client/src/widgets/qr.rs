//! A link as a QR code.

use std::sync::Arc;

use egui::emath::GuiRounding as _;
use egui::{Color32, Id, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, QrCode};

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

/// Black on white in either theme, with modules of whole pixels, so it may be a little smaller than `side`.
pub fn show(ui: &mut Ui, link: &str, side: f32) {
    let make = || QrCode::new(link).ok().map(Arc::new);
    let Some(code) = ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::unique(link), make).clone())
    else {
        return;
    };
    let (across, pixels) = ((code.width() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    let module = (side * pixels / across).floor().max(1.0) / pixels;
    let (square, response) = ui.allocate_exact_size(Vec2::splat(module * across), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("qr-code", link = link)));
    ui.painter().rect_filled(square, 6, Color32::WHITE);
    let (corner, mut dark) = (square.min.round_to_pixels(pixels), Mesh::default());
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        let at = vec2((index % code.width() + QUIET_ZONE) as f32, (index / code.width() + QUIET_ZONE) as f32);
        dark.add_colored_rect(Rect::from_min_size(corner + at * module, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(dark);
}
