//! Painting the marks on a board.

use egui::{Color32, Shape, Stroke, StrokeKind, vec2};
use stonehall_record::Mark as Drawn;
use stonehall_rules::{Colour, Grid, Illegal, Point};

use super::Mark;
use super::paint::{BLUE, Easel};
use crate::theme::ACCENT_FILL;

const RED: Color32 = Color32::from_rgb(222, 58, 44);
const DARK_RED: Color32 = Color32::from_rgb(170, 24, 16);

impl Easel<'_> {
    pub fn marks(&self, grid: &Grid, marks: &[Mark]) {
        let step = self.geometry.step;
        let contrast = |at| if grid.get(at) == Some(Colour::Black) { Color32::WHITE } else { Color32::BLACK };
        for mark in marks {
            match *mark {
                Mark::LastMove(at) => {
                    self.painter.circle_filled(
                        self.centre(at),
                        (step * 0.14).clamp(2.8_f32.min(step * 0.25), 7.0),
                        RED,
                    );
                }
                Mark::WinningLine(from, to) => {
                    let (ends, width) = ([self.centre(from), self.centre(to)], step * 0.13);
                    self.painter.line_segment(ends, Stroke::new(width, RED));
                    self.painter.extend(ends.map(|end| Shape::circle_filled(end, width / 2.0, RED)));
                }
                Mark::Hint(at) => {
                    let (size, fill) = if self.has_squares() {
                        (0.14, Color32::from_black_alpha(95))
                    } else {
                        (0.24, ACCENT_FILL)
                    };
                    self.painter.circle_filled(self.centre(at), step * size, fill);
                }
                Mark::Forbidden(at, why) => self.forbidden(at, why),
                Mark::OpeningArea(distance) => {
                    let middle = self.geometry.size / 2;
                    let area = self.square(Point::new(middle, middle), f32::from(2 * distance + 1));
                    self.painter.rect(area, 4, BLUE.gamma_multiply(0.1), self.pen(BLUE), StrokeKind::Middle);
                }
                Mark::Candidate(at) => {
                    self.stone(at, Colour::Black, 0.4);
                    self.painter.circle_stroke(self.centre(at), step * 0.46, self.pen(BLUE));
                }
                Mark::Dead(_) => {}
                Mark::Advised(at, colour) => {
                    self.stone(at, colour, 0.55);
                    self.painter.circle_stroke(
                        self.centre(at),
                        step * 0.46,
                        Stroke::new((step * 0.09).max(2.5), BLUE),
                    );
                }
                Mark::Mistake(at) => {
                    for arm in [vec2(0.22, 0.22), vec2(0.22, -0.22)] {
                        let ends = [self.centre(at) - arm * step, self.centre(at) + arm * step];
                        self.painter.line_segment(ends, Stroke::new((step * 0.1).max(2.5), RED));
                    }
                }
                Mark::Territory(at, owner) => {
                    let fill = if owner == Colour::Black { Color32::from_gray(20) } else { Color32::WHITE };
                    let edge = Stroke::new(1.0, Color32::from_black_alpha(90));
                    self.painter.rect(self.square(at, 0.26), 1, fill, edge, StrokeKind::Outside);
                }
                Mark::Number { at, number, last } => {
                    let latest = if grid.get(at) == Some(Colour::Black) {
                        RED.lerp_to_gamma(Color32::WHITE, 0.45)
                    } else {
                        RED
                    };
                    self.text(at, &number.to_string(), if last { latest } else { contrast(at) });
                }
                Mark::Drawn(at, ref drawn) => self.drawn(at, drawn, grid.get(at).is_none(), contrast(at)),
            }
        }
    }

    fn forbidden(&self, at: Point, why: Illegal) {
        let label = match why {
            Illegal::DoubleThree => "3-3",
            Illegal::DoubleFour => "4-4",
            Illegal::Overline => "6+",
            _ => return self.drawn(at, &Drawn::Square, true, DARK_RED),
        };
        self.painter.circle(self.centre(at), self.geometry.step * 0.42, self.bare(), self.pen(DARK_RED));
        self.text(at, label, DARK_RED);
    }

    fn drawn(&self, at: Point, drawn: &Drawn, on_empty: bool, colour: Color32) {
        let (square, pen) = (self.square(at, 0.48), self.pen(colour));
        match drawn {
            Drawn::Label(label) => {
                if on_empty && !self.has_squares() {
                    self.painter.circle_filled(self.centre(at), self.geometry.step * 0.4, self.bare());
                }
                self.text(at, &label.chars().take(4).collect::<String>(), colour);
            }
            Drawn::Triangle => {
                let corners = [vec2(0.0, -0.3), vec2(0.26, 0.15), vec2(-0.26, 0.15)];
                self.painter.add(Shape::closed_line(
                    corners.map(|to| square.center() + to * self.geometry.step).into(),
                    pen,
                ));
            }
            Drawn::Square => drop(self.painter.rect_stroke(square, 0, pen, StrokeKind::Middle)),
            Drawn::Circle => drop(self.painter.circle_stroke(square.center(), square.width() * 0.55, pen)),
            Drawn::Cross => {
                self.painter.line_segment([square.left_top(), square.right_bottom()], pen);
                self.painter.line_segment([square.left_bottom(), square.right_top()], pen);
            }
        }
    }
}
