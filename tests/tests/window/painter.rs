//! Paints a window's triangles without a graphics card, so that its picture is the same on every machine.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, ImageData, Primitive, Vertex};
use egui::{Color32, ColorImage, Context, FullOutput, Pos2, Rect, TextureId, TexturesDelta, pos2};
use egui_kittest::TestRenderer;
use image::{Rgba, RgbaImage};

/// Red, green, blue and alpha from 0 to 1, premultiplied.
type Colour = [f32; 4];

#[derive(Default)]
pub struct Painter(HashMap<TextureId, ColorImage>);

impl TestRenderer for Painter {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, patch) in
            delta.set.drain().flat_map(|(id, patches)| patches.into_iter().map(move |it| (id, it)))
        {
            let ImageData::Color(image) = patch.image;
            let (Some([left, top]), Some(texture)) = (patch.pos, self.0.get_mut(&id)) else {
                self.0.insert(id, ColorImage::clone(&image));
                continue;
            };
            for (index, &pixel) in image.pixels().iter().enumerate() {
                texture[(left + index % image.width(), top + index / image.width())] = pixel;
            }
        }
        delta.free.clear();
    }

    fn render(&mut self, context: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let (screen, scale) = (context.content_rect(), context.pixels_per_point());
        let size = (screen.size() * scale).round();
        let mut picture = RgbaImage::from_pixel(size.x as u32, size.y as u32, Rgba([0, 0, 0, 255]));
        for ClippedPrimitive { clip_rect, primitive } in context.tessellate(output.shapes.clone(), scale) {
            let Primitive::Mesh(mesh) = primitive else { continue };
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
                fill(&mut picture, clip_rect.intersect(screen) * scale, corners, &self.0[&mesh.texture_id]);
            }
        }
        Ok(picture)
    }
}

fn fill(picture: &mut RgbaImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let area = |from: Pos2, to: Pos2, at: Pos2| (to - from).rot90().dot(at - from);
    let bounds = Rect::from_points(&[a, b, c]).expand(0.5).intersect(clip);
    for y in bounds.top().round() as u32..bounds.bottom().round() as u32 {
        for x in bounds.left().round() as u32..bounds.right().round() as u32 {
            // A little off the pixel's centre, so that no pixel is on an edge that two triangles share.
            let at = pos2(x as f32 + 0.503, y as f32 + 0.511);
            let shares = [area(b, c, at), area(c, a, at), area(a, b, at)].map(|part| part / area(a, b, c));
            if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                continue;
            }
            let uv =
                (0..3).fold(Pos2::ZERO, |sum, corner| sum + corners[corner].uv.to_vec2() * shares[corner]);
            let (tint, texel) =
                (blend((0..3).map(|it| (corners[it].color, shares[it]))), sample(texture, uv));
            let pixel = picture.get_pixel_mut(x, y);
            for channel in 0..3 {
                let beneath = f32::from(pixel[channel]) * (1.0 - tint[3] * texel[3]);
                pixel[channel] = (255.0 * tint[channel] * texel[channel] + beneath).round() as u8;
            }
        }
    }
}

fn sample(texture: &ColorImage, uv: Pos2) -> Colour {
    let (x, y) = (uv.x * texture.width() as f32 - 0.5, uv.y * texture.height() as f32 - 0.5);
    let around = |at: f32, size: usize| {
        [at.floor(), at.floor() + 1.0].map(|line| ((line as usize).min(size - 1), 1.0 - (line - at).abs()))
    };
    let (columns, rows) = (around(x, texture.width()), around(y, texture.height()));
    blend(columns.into_iter().flat_map(|(x, across)| rows.map(|(y, down)| (texture[(x, y)], across * down))))
}

fn blend(colours: impl Iterator<Item = (Color32, f32)>) -> Colour {
    colours.fold([0.0; 4], |sum, (colour, share)| {
        let parts = colour.to_normalized_gamma_f32();
        std::array::from_fn(|channel| sum[channel] + parts[channel] * share)
    })
}
