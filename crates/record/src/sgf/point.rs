//! Colours, points and moves as SGF spells them.

use stonehall_rules::{Colour, GameKind, Move, Point, Rectangle, Rules};

use super::gist::Gist;
use super::text::push_property;
use crate::error::{Cause, Excerpt, Fault};
use crate::typed::compact;

pub fn letter(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

/// FF\[1\] numbered the colours.
pub fn colour_from(text: &str) -> Option<Colour> {
    match &*compact(text) {
        "b" | "black" | "1" => Some(Colour::Black),
        "w" | "white" | "2" => Some(Colour::White),
        _ => None,
    }
}

/// How one game's points are written: two letters, or in Reversi also a letter and a row, as in `f5`.
#[derive(Clone, Copy)]
pub struct Notation {
    size: u8,
    is_reversi: bool,
}

impl Notation {
    pub fn of(rules: Rules) -> Self {
        Self { size: rules.size(), is_reversi: rules.kind() == GameKind::Reversi }
    }

    pub fn point(self, text: &str) -> Option<Point> {
        let plain = |text: &str| self.plain_point(text.as_bytes().try_into().ok()?);
        plain(text).or_else(|| plain(&compact(text)))
    }

    /// A point that is spelt just as the standard asks.
    #[inline]
    pub fn plain_point(self, spelling: [u8; 2]) -> Option<Point> {
        let (x, y) = match spelling {
            [x @ b'a'..=b'z', y @ b'a'..=b'z'] => (x - b'a', y - b'a'),
            [x @ b'a'..=b'z', y @ b'1'..=b'9'] if self.is_reversi => (x - b'a', y - b'1'),
            _ => return None,
        };
        (x < self.size && y < self.size).then_some(Point::new(x, y))
    }

    /// `tt` and Reversi's `pa` are passes only where they are not points.
    pub fn read_move(self, value: Excerpt<'_>) -> Result<Move, Fault> {
        match self.point(value.text) {
            Some(point) => Ok(Move::Place(point)),
            None => match &*compact(value.text) {
                "" | "tt" | "pass" => Ok(Move::Pass),
                "pa" if self.is_reversi => Ok(Move::Pass),
                _ => Err(value.blame(Cause::BadPoint)),
            },
        }
    }

    /// One value of a list of points: a point, or a rectangle such as `aa:cd`.
    pub fn area(self, value: Excerpt<'_>) -> Result<Rectangle, Fault> {
        let area = self.point(value.text).map(Rectangle::from).or_else(|| {
            let (from, to) = value.text.split_once(':')?;
            Some(Rectangle::between(self.point(from)?, self.point(to)?))
        });
        area.ok_or_else(|| value.blame(Cause::BadPoint))
    }

    fn spelling(self, point: Point) -> [u8; 2] {
        let first_row = if self.is_reversi { b'1' } else { b'a' };
        [b'a'.saturating_add(point.x), first_row.saturating_add(point.y)]
    }

    fn name(self, point: Point) -> String {
        self.spelling(point).map(char::from).iter().collect()
    }

    /// Appends a whole property, such as `B[pd]`.
    #[inline]
    pub fn write_move(self, out: &mut String, colour: Colour, mv: Move) -> Gist {
        match mv {
            Move::Place(point) if point.x.max(point.y) < self.size => {
                let [x, y] = self.spelling(point);
                out.push_str(letter(colour));
                [b'[', x, y, b']'].into_iter().for_each(|byte| out.push(char::from(byte)));
                Gist::Move(colour, [x, y])
            }
            _ => {
                push_property(out, letter(colour), &mv.point().map_or_else(String::new, |at| self.name(at)));
                Gist::Involved
            }
        }
    }

    /// A whole property, such as `AB[dd][pp]`; nothing if there are no points.
    pub fn write_points(self, id: &str, points: impl IntoIterator<Item = Point>) -> String {
        let mut property = String::new();
        for (index, point) in points.into_iter().enumerate() {
            push_property(&mut property, if index == 0 { id } else { "" }, &self.name(point));
        }
        property
    }
}
