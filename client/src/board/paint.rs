//! Painting a board and its stones.

use egui::emath::GuiRounding as _;
use egui::emath::easing::cubic_out;
use egui::epaint::RectShape;
use egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shadow, Shape, Stroke, StrokeKind, TextureId, Ui,
    Vec2, pos2, vec2,
};
use stonehall_rules::{Colour, Grid, Point, Rules};

use super::geometry::Geometry;
use super::materials::{Material, WHOLE_TEXTURE};
use super::themes::Colours;
use super::{BoardTheme, Mark};
use crate::theme::Look;

pub const BLUE: Color32 = Color32::from_rgb(20, 96, 214);
/// The part of an animation in which a new stone comes down.
const LANDING: f32 = 0.5;

pub struct Easel<'ui> {
    pub painter: &'ui Painter,
    pub geometry: Geometry,
    pub rules: Rules,
    theme: BoardTheme,
    pixels_per_point: f32,
}

impl<'ui> Easel<'ui> {
    pub fn new(ui: &'ui Ui, geometry: Geometry, rules: Rules) -> Self {
        Self {
            painter: ui.painter(),
            geometry,
            rules,
            theme: Look::of(ui.ctx()).board,
            pixels_per_point: ui.pixels_per_point(),
        }
    }

    /// The colour of the wood, to hide its lines with.
    pub fn bare(&self) -> Color32 {
        let [light, dark] = self.theme.colours().grain;
        light.lerp_to_gamma(dark, 0.5)
    }

    pub fn has_squares(&self) -> bool {
        self.rules.has_discs()
    }

    pub fn ground(&self) {
        let Geometry { whole, field, step, size, coordinates } = self.geometry;
        let Colours { ink, baize: [baize, frame], .. } = self.theme.colours();
        let corner = if coordinates { 8 } else { 4 };
        if coordinates {
            let shadow = Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(60) };
            self.painter.add(shadow.as_shape(whole, corner));
        }
        let (lines, count, ink, lettering) = if self.has_squares() {
            self.painter.rect_filled(whole, corner, frame);
            self.painter.rect_filled(field, 0, baize);
            (field, size + 1, frame, baize.lerp_to_gamma(Color32::WHITE, 0.75))
        } else {
            let wood = Material::Wood(self.theme).texture(self.painter.ctx());
            self.painter
                .add(RectShape::filled(whole, corner, Color32::WHITE).with_texture(wood, WHOLE_TEXTURE));
            (field.shrink(step / 2.0), size, ink, ink)
        };
        let faint = (step / 24.0).clamp(0.3, 0.85);
        for index in 0..count {
            let offset = f32::from(index) * step;
            let edge = index == 0 || index + 1 == count;
            let stroke = Stroke::new(if edge && coordinates { 2.0 } else { 1.0 }, ink.gamma_multiply(faint));
            self.painter.hline(lines.x_range(), lines.top() + offset, stroke);
            self.painter.vline(lines.left() + offset, lines.y_range(), stroke);
        }
        for star in self.rules.star_points() {
            self.painter.circle_filled(self.centre(star), (step * 0.1).min(4.5), ink);
        }
        if coordinates {
            self.coordinates(lettering);
        }
    }

    fn coordinates(&self, colour: Color32) {
        let Geometry { whole, field, step, size, .. } = self.geometry;
        let margin = field.left() - whole.left();
        let inset = margin * if self.has_squares() { 0.5 } else { 0.58 };
        let font = FontId::proportional((margin * 0.52).max(9.0).min(step * 0.6));
        let write =
            |at: Pos2, text: &str| self.painter.text(at, Align2::CENTER_CENTER, text, font.clone(), colour);
        for index in 0..size {
            let along = self.centre(Point::new(index, index));
            let (column, row) = (self.rules.column_label(index), self.rules.row_label(index));
            write(pos2(along.x, whole.top() + inset), &column);
            write(pos2(along.x, whole.bottom() - inset), &column);
            write(pos2(whole.left() + inset, along.y), &row);
            write(pos2(whole.right() - inset, along.y), &row);
        }
    }

    /// `change` is the board before, and how far the animation from it has come: a stone lands, discs turn
    /// over, and captives shrink away.
    pub fn stones(&self, grid: &Grid, change: Option<(&Grid, f32)>, marks: &[Mark]) {
        let mut dead = Grid::new(grid.size());
        for mark in marks {
            if let Mark::Dead(at) = *mark {
                dead.set(at, grid.get(at));
            }
        }
        // One mesh for each texture, since a wall has thousands of stones.
        let mut shadows = Mesh::with_texture(Material::Shadow.texture(self.painter.ctx()));
        let mut meshes = Colour::BOTH.map(|colour| Mesh::with_texture(self.texture(colour)));
        let mut add = |colour: Colour, rect, opacity| {
            meshes[usize::from(colour == Colour::White)].add_rect_with_uv(
                rect,
                WHOLE_TEXTURE,
                Color32::WHITE.gamma_multiply(opacity),
            );
        };
        for at in grid.points() {
            let (is, (was, progress)) =
                (grid.get(at), change.map_or((grid.get(at), 1.0), |(before, done)| (before.get(at), done)));
            let is_dead = dead.get(at).is_some();
            match (was, is) {
                (None, None) => continue,
                (Some(was), None) => add(
                    was,
                    self.piece(at).scale_from_center(1.0 - 0.5 * progress * progress),
                    1.0 - progress,
                ),
                (None, Some(is)) => {
                    let height = 1.0 - cubic_out((progress / LANDING).min(1.0));
                    add(is, self.piece(at).scale_from_center(1.0 + 0.25 * height), 1.0 - 0.4 * height);
                }
                (Some(was), Some(is)) if was != is && self.has_squares() => {
                    let width = (progress * std::f32::consts::PI).cos().abs();
                    add(
                        if progress < 0.5 { was } else { is },
                        self.piece(at).scale_from_center2(vec2(width, 1.0)),
                        1.0,
                    );
                }
                (Some(_), Some(is)) => add(is, self.piece(at), if is_dead { 0.4 } else { 1.0 }),
            }
            if is.is_some() && !is_dead {
                let cast =
                    self.piece(at).scale_from_center(1.16).translate(vec2(0.04, 0.07) * self.geometry.step);
                shadows.add_rect_with_uv(cast, WHOLE_TEXTURE, Color32::WHITE);
            }
        }
        self.painter
            .extend([shadows].into_iter().chain(meshes).filter(|mesh| !mesh.is_empty()).map(Shape::mesh));
    }

    pub fn stone(&self, at: Point, colour: Colour, opacity: f32) {
        self.painter.image(
            self.texture(colour),
            self.piece(at),
            WHOLE_TEXTURE,
            Color32::WHITE.gamma_multiply(opacity),
        );
    }

    fn texture(&self, colour: Colour) -> TextureId {
        let material = if self.has_squares() { Material::Disc(colour) } else { Material::Stone(colour) };
        material.texture(self.painter.ctx())
    }

    pub fn centre(&self, at: Point) -> Pos2 {
        self.geometry.centre(at).round_to_pixel_center(self.pixels_per_point)
    }

    /// A square about a point, with its side in steps.
    pub fn square(&self, at: Point, side: f32) -> Rect {
        Rect::from_center_size(self.centre(at), Vec2::splat(self.geometry.step * side))
    }

    fn piece(&self, at: Point) -> Rect {
        self.square(at, if self.has_squares() { 0.84 } else { 0.97 })
    }

    pub fn pen(&self, colour: Color32) -> Stroke {
        Stroke::new((self.geometry.step * 0.06).clamp(1.5, 3.0), colour)
    }

    /// A stone that waits to be confirmed. Its lines reach out from under the finger.
    pub fn preview(&self, at: Point, colour: Colour) {
        let (centre, field) = (self.centre(at), self.geometry.field);
        let tint = if self.has_squares() { Color32::YELLOW } else { BLUE };
        self.painter.hline(field.x_range(), centre.y, Stroke::new(2.0, tint.gamma_multiply(0.7)));
        self.painter.vline(centre.x, field.y_range(), Stroke::new(2.0, tint.gamma_multiply(0.7)));
        self.stone(at, colour, 0.85);
        self.painter.circle_stroke(centre, self.piece(at).width() / 2.0 + 1.0, Stroke::new(2.0, tint));
    }

    pub fn cursor(&self, at: Point) {
        let colour = if self.has_squares() { Color32::YELLOW } else { BLUE };
        self.painter.rect_stroke(self.square(at, 1.0), 4, Stroke::new(2.5, colour), StrokeKind::Middle);
    }

    pub fn text(&self, at: Point, text: &str, colour: Color32) {
        let scale = if text.chars().count() > 2 { 0.4 } else { 0.5 };
        let font = FontId::proportional((self.geometry.step * scale).min(26.0).round());
        self.painter.text(self.centre(at), Align2::CENTER_CENTER, text, font, colour);
    }
}
