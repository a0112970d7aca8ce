//! Icons, and buttons that show them. They are drawn, so that they look the same whatever fonts a computer has.

use std::f32::consts::PI;

use egui::{Align2, Button, Color32, FontId, Painter, Pos2, Response, Shape, Stroke, Ui, Vec2, vec2};

use super::layout::control_height;
use crate::theme::{DANGER_FILL, palette};

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Previous,
    Next,
    Last,
    Back,
    Theme,
    Settings,
    Loud,
    Silent,
    Share,
    Menu,
    List,
    Chat,
    Play,
    Watch,
    Cup,
    People,
}

pub fn icon(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    square(ui, Button::new(""), icon, name)
}

/// Without a frame until it is pointed at.
pub fn bare(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    square(ui, Button::new("").frame_when_inactive(false), icon, name)
}

fn square(ui: &mut Ui, button: Button<'_>, icon: Icon, name: &str) -> Response {
    let side = control_height(ui);
    let response = ui.add(button.min_size(Vec2::splat(side))).accessible_name(name).on_hover_text(name);
    let colour = ui.style().interact(&response).text_color();
    paint(ui.painter(), response.rect.center(), if side > 30.0 { 10.0 } else { 8.5 }, icon, colour);
    response
}

/// An icon over its name, for a row along the bottom of a phone. `news` puts a dot on it.
pub fn tab(ui: &mut Ui, width: f32, (icon, name): (Icon, &str), selected: bool, news: bool) -> Response {
    let button = Button::selectable(selected, "").min_size(vec2(width, crate::theme::FINGER));
    let response =
        ui.add(button).accessible_name(if news { tr!("with-news", name = name) } else { name.to_owned() });
    let (middle, painter) = (response.rect.center(), ui.painter());
    let colour = if selected { palette(ui).accent } else { palette(ui).text };
    paint(painter, middle - vec2(0.0, 7.0), 9.0, icon, colour);
    painter.text(middle + vec2(0.0, 13.0), Align2::CENTER_CENTER, name, FontId::proportional(11.5), colour);
    if news {
        painter.circle(middle + vec2(11.0, -14.0), 4.5, DANGER_FILL, Stroke::new(1.0, palette(ui).card));
    }
    response
}

/// Strokes through points from -1 to 1, and rings with their centres and radii.
type Figure = (&'static [&'static [(f32, f32)]], &'static [(f32, f32, f32)]);

const HORN: &[(f32, f32)] =
    &[(-0.9, -0.3), (-0.5, -0.3), (0.0, -0.8), (0.0, 0.8), (-0.5, 0.3), (-0.9, 0.3), (-0.9, -0.3)];

#[rustfmt::skip]
const fn figure(icon: Icon) -> Figure {
    match icon {
        Icon::Previous => (&[&[(0.3, -0.65), (-0.35, 0.0), (0.3, 0.65)]], &[]),
        Icon::Next => (&[&[(-0.3, -0.65), (0.35, 0.0), (-0.3, 0.65)]], &[]),
        Icon::First => (&[&[(0.55, -0.65), (-0.1, 0.0), (0.55, 0.65)], &[(-0.5, -0.65), (-0.5, 0.65)]], &[]),
        Icon::Last => (&[&[(-0.55, -0.65), (0.1, 0.0), (-0.55, 0.65)], &[(0.5, -0.65), (0.5, 0.65)]], &[]),
        Icon::Back => (&[&[(-0.1, -0.7), (-0.8, 0.0), (-0.1, 0.7)], &[(-0.8, 0.0), (0.85, 0.0)]], &[]),
        Icon::Theme => (&[], &[(0.0, 0.0, 0.85)]),
        Icon::Settings => (&[], &[(0.0, 0.0, 0.3)]),
        Icon::Loud => (&[HORN, &[(0.35, -0.3), (0.45, 0.0), (0.35, 0.3)], &[(0.65, -0.65), (0.88, -0.22), (0.88, 0.22), (0.65, 0.65)]], &[]),
        Icon::Silent => (&[HORN, &[(0.35, -0.3), (0.95, 0.3)], &[(0.35, 0.3), (0.95, -0.3)]], &[]),
        Icon::Share => (&[&[(0.3, -0.48), (-0.35, -0.14)], &[(-0.35, 0.14), (0.3, 0.48)]], &[(-0.6, 0.0, 0.28), (0.55, -0.62, 0.28), (0.55, 0.62, 0.28)]),
        Icon::Menu => (&[&[(-0.85, -0.6), (0.85, -0.6)], &[(-0.85, 0.0), (0.85, 0.0)], &[(-0.85, 0.6), (0.85, 0.6)]], &[]),
        Icon::List => (&[&[(-0.3, -0.65), (-0.95, 0.0), (-0.3, 0.65)], &[(0.3, -0.65), (0.95, 0.0), (0.3, 0.65)]], &[]),
        Icon::Chat => (&[&[(0.0, -0.75), (0.9, -0.75), (0.9, 0.45), (-0.1, 0.45), (-0.55, 0.9), (-0.55, 0.45), (-0.9, 0.45), (-0.9, -0.75), (0.0, -0.75)]], &[]),
        Icon::Play => (&[&[(-0.55, 0.0), (-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8), (-0.55, 0.0)]], &[]),
        Icon::Watch => (&[&[(0.0, -0.65), (0.55, -0.48), (1.05, 0.0), (0.55, 0.48), (0.0, 0.65), (-0.55, 0.48), (-1.05, 0.0), (-0.55, -0.48), (0.0, -0.65)]], &[(0.0, 0.0, 0.26)]),
        Icon::Cup => (&[&[(0.0, 0.85), (0.0, 0.35), (-0.5, 0.05), (-0.7, -0.8), (0.7, -0.8), (0.5, 0.05), (0.0, 0.35)], &[(-0.5, 0.85), (0.5, 0.85)]], &[]),
        Icon::People => (&[&[(-0.8, 0.9), (-0.65, 0.45), (-0.25, 0.25), (0.25, 0.25), (0.65, 0.45), (0.8, 0.9)]], &[(0.0, -0.45, 0.42)]),
    }
}

fn paint(painter: &Painter, centre: Pos2, radius: f32, icon: Icon, colour: Color32) {
    let (pen, (strokes, rings)) = (Stroke::new(1.5, colour), figure(icon));
    let around = |turns: f32, reach: f32| centre + Vec2::angled(2.0 * PI * turns) * reach * radius;
    for stroke in strokes {
        painter.line(stroke.iter().map(|&(x, y)| centre + vec2(x, y) * radius).collect(), pen);
    }
    for &(x, y, size) in rings {
        painter.circle_stroke(centre + vec2(x, y) * radius, size * radius, pen);
    }
    match icon {
        Icon::Theme => {
            let half = (-8..=8_i8).map(|step| around(f32::from(step) / 32.0, 0.85));
            painter.add(Shape::convex_polygon(half.collect(), colour, Stroke::NONE));
        }
        Icon::Settings => {
            let tooth = |step: u8| {
                around((f32::from(step) - 0.5) / 24.0 + 0.25, if step % 4 < 2 { 0.98 } else { 0.7 })
            };
            painter.add(Shape::closed_line((0..24).map(tooth).collect(), pen));
        }
        _ => {}
    }
}
