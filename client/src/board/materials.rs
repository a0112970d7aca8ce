//! Wood, slate and shell, computed once into textures.

use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2, vec2,
};
use stonehall_rules::Colour;

use super::BoardTheme;

pub const WHOLE_TEXTURE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

#[derive(Clone, Copy, Debug, Hash)]
pub enum Material {
    Wood(BoardTheme),
    Stone(Colour),
    /// Reversi's flat piece.
    Disc(Colour),
    Shadow,
}

impl Material {
    pub fn texture(self, context: &Context) -> TextureId {
        let id = Id::unique(("material", self));
        if let Some(made) = context.data(|data| data.get_temp::<TextureHandle>(id)) {
            return made.id();
        }
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let made = context.load_texture(format!("{self:?}"), self.image(), options);
        context.data_mut(|data| data.insert_temp(id, made.clone()));
        made.id()
    }

    fn image(self) -> ColorImage {
        match self {
            Self::Wood(theme) => image([768, 96], |at| wood(at, theme.colours().grain)),
            Self::Stone(colour) => image([128, 128], |at| round(at, stone(at, colour))),
            Self::Disc(colour) => image([128, 128], |at| round(at, disc(at, colour))),
            Self::Shadow => {
                image([32, 32], |at| Color32::from_black_alpha((105.0 * fade(1.0, 0.62, at.length())) as u8))
            }
        }
    }
}

/// A stone on its own, as beside a player's name.
pub fn paint_stone(painter: &Painter, rect: Rect, colour: Colour) {
    painter.circle_filled(rect.center(), rect.width() / 2.0 + 0.6, Color32::from_gray(128));
    painter.image(Material::Stone(colour).texture(painter.ctx()), rect, WHOLE_TEXTURE, Color32::WHITE);
}

/// `shade` is given positions from -1 to 1.
fn image([width, height]: [usize; 2], shade: impl Fn(Vec2) -> Color32) -> ColorImage {
    let centred = |index: usize, of: usize| (2 * index + 1) as f32 / of as f32 - 1.0;
    let pixels = (0..width * height)
        .map(|index| shade(vec2(centred(index % width, width), centred(index / width, height))));
    ColorImage::new([width, height], pixels.collect())
}

/// 0 at `from`, 1 at `to`, and smooth between.
fn fade(from: f32, to: f32, value: f32) -> f32 {
    egui::emath::ease_in_ease_out((value - from) / (to - from))
}

fn round(at: Vec2, [red, green, blue]: [f32; 3]) -> Color32 {
    let alpha = 255.0 * fade(1.0, 0.97, at.length());
    Color32::from_rgba_unmultiplied(red as u8, green as u8, blue as u8, alpha as u8)
}

/// A lens, lit from the upper left.
fn stone(at: Vec2, colour: Colour) -> [f32; 3] {
    let from_light = (at - vec2(-0.36, -0.42)).length();
    match colour {
        Colour::Black => {
            let grey =
                12.0 + 34.0 * fade(1.4, 0.0, from_light) + 72.0 * (-7.0 * from_light * from_light).exp();
            [grey, grey + 1.0, grey + 5.0]
        }
        Colour::White => {
            let grey = 255.0 - 62.0 * fade(0.15, 1.75, from_light) - 16.0 * fade(0.8, 1.0, at.length());
            [grey, grey - 1.0, grey - 6.0]
        }
    }
}

fn disc(at: Vec2, colour: Colour) -> [f32; 3] {
    let slope = -(at.x + at.y) / 2.0;
    let light = slope * (10.0 + 44.0 * fade(0.8, 0.96, at.length()));
    let grey = light + if colour == Colour::Black { 30.0 } else { 238.0 };
    [grey, grey, grey - 2.0]
}

/// Straight grain, as in a quarter-sawn board: noise that is stretched down the board and wanders a little.
fn wood(at: Vec2, [light, dark]: [Color32; 2]) -> Color32 {
    let across = at.x + 0.03 * noise(at.x * 2.0, at.y * 1.3);
    let grain = 0.30 * noise(across * 4.0, at.y * 0.4)
        + 0.34 * noise(across * 34.0, at.y * 0.7)
        + 0.36 * noise(across * 150.0, at.y * 2.5);
    light.lerp_to_gamma(dark, grain)
}

/// Value noise, from 0 to 1.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |dx: f32, dy: f32| {
        let (column, row) = ((x + dx).floor() as i64, (y + dy).floor() as i64);
        fastrand::Rng::with_seed((column * 7919 + row * 104_729).cast_unsigned()).f32()
    };
    let (across, down) = (fade(0.0, 1.0, x - x.floor()), fade(0.0, 1.0, y - y.floor()));
    let row = |dy| egui::lerp(corner(0.0, dy)..=corner(1.0, dy), across);
    egui::lerp(row(0.0)..=row(1.0), down)
}
