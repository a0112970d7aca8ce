//! Colours, type and spacing, in light and dark.

use egui::style::ScrollAnimation;
use egui::{Color32, Context, CornerRadius, FontId, Id, Margin, Stroke, Style, TextStyle, Theme, Ui, vec2};

use crate::board::BoardTheme;

/// The least size of anything that a finger must hit.
pub const FINGER: f32 = 44.0;

/// The settings that drawing depends on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub board: BoardTheme,
    /// The screen is touched.
    pub fingers: bool,
    /// Even a mouse must confirm its move.
    pub confirms: bool,
    /// Nothing is animated.
    pub still: bool,
}

impl Look {
    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// For text and marks. [`ACCENT_FILL`] is for behind white text.
    pub accent: Color32,
    pub tint: Color32,
    pub danger: Color32,
    pub warning: Color32,
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const ACCENT_FILL: Color32 = rgb(0x2B7552);
pub const DANGER_FILL: Color32 = rgb(0xB23A30);
pub const WARNING_FILL: Color32 = rgb(0x96580A);

const LIGHT: Palette = Palette {
    page: rgb(0xF1ECE2),
    card: rgb(0xFFFDF8),
    control: rgb(0xE9E3D6),
    line: rgb(0xD9D1C0),
    text: rgb(0x17140F),
    weak: rgb(0x5C5447),
    accent: rgb(0x1F6A47),
    tint: rgb(0xDAEBDF),
    danger: rgb(0xA82C22),
    warning: rgb(0x8A4F00),
};

const DARK: Palette = Palette {
    page: rgb(0x191815),
    card: rgb(0x262420),
    control: rgb(0x39362F),
    line: rgb(0x403C34),
    text: rgb(0xF0EBE1),
    weak: rgb(0xADA596),
    accent: rgb(0x74CB9E),
    tint: rgb(0x25402F),
    danger: rgb(0xF58B80),
    warning: rgb(0xF0B65A),
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn install(context: &Context, look: Look) {
    context.data_mut(|data| data.insert_temp(Id::NULL, look));
    context
        .options_mut(|options| (options.fallback_theme, options.zoom_with_keyboard) = (Theme::Light, false));
    // Nothing here is done by a long press, and children and slow phones make them.
    context.options_mut(|options| {
        options.input_options.max_click_duration = 5.0;
        options.input_options.max_click_dist = if look.fingers { 12.0 } else { 6.0 };
    });
    context.style_mut_of(Theme::Light, |style| dress(style, &LIGHT, look));
    context.style_mut_of(Theme::Dark, |style| dress(style, &DARK, look));
}

fn dress(style: &mut Style, palette: &Palette, look: Look) {
    let sizes = [
        (TextStyle::Small, 13.0),
        (TextStyle::Body, 15.0),
        (TextStyle::Button, 15.0),
        (TextStyle::Heading, 20.0),
    ];
    style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    (style.animation_time, style.scroll_animation) =
        if look.still { (0.0, ScrollAnimation::none()) } else { (0.12, ScrollAnimation::default()) };

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 5.0);
    spacing.interact_size = if look.fingers { egui::Vec2::splat(FINGER) } else { vec2(40.0, 30.0) };
    spacing.extra_text_line_spacing = 2.0;
    // It would throw back a list that follows its last line.
    spacing.scroll.kinetic.rubber_band = false;
    spacing.menu_margin = Margin::same(8);
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 11.0, 7.0);

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) =
        (palette.page, palette.card, palette.page);
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.text_edit_bg_color = Some(palette.page);
    visuals.extreme_bg_color = palette.control;
    visuals.weak_text_color = Some(palette.weak);
    (visuals.hyperlink_color, visuals.error_fg_color, visuals.warn_fg_color) =
        (palette.accent, palette.danger, palette.warning);
    visuals.selection.bg_fill = palette.tint;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking caret would keep an idle window repainting.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let pressed = palette.control.lerp_to_gamma(palette.text, 0.08);
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, palette.card, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, pressed, palette.weak),
        (&mut widgets.active, pressed, palette.accent),
        (&mut widgets.open, pressed, palette.line),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
        state.bg_stroke = Stroke::new(1.0, outline);
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = CornerRadius::same(6);
    }
    // This is also what shows where the keyboard is.
    widgets.active.bg_stroke.width = 2.0;
}
