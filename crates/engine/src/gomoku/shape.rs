//! What a stone would make along one line, looked up by what its point sees.

use std::sync::LazyLock;

use stonehall_rules::Colour;
use stonehall_rules::gomoku::Variant;

use super::sight::{Place, SIGHTS, Sight};
use crate::search::bits;

/// How far a line is read each way. The fifth point tells a five from an overline.
pub const REACH: usize = 5;

/// Each shape is one stone short of the shape two places on, up to the fours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Shape {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// Two ways to five.
    OpenFour,
    Five,
    /// An overline, or two fours on one line, by black in Renju.
    Foul,
}

/// What counts as a five for one colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    FiveOrMore,
    ExactlyFive,
    FiveWithoutFouls,
}

impl Goal {
    pub const fn of(variant: Variant, colour: Colour) -> Self {
        match (variant, colour) {
            (Variant::Freestyle, _) | (Variant::Renju, Colour::White) => Self::FiveOrMore,
            (Variant::Standard, _) => Self::ExactlyFive,
            (Variant::Renju, Colour::Black) => Self::FiveWithoutFouls,
        }
    }

    /// The shape for each [`Sight::index`].
    pub fn shapes(self) -> &'static [Shape; SIGHTS] {
        static TABLES: [LazyLock<Box<[Shape; SIGHTS]>>; 3] = [
            LazyLock::new(|| Goal::FiveOrMore.tabulate()),
            LazyLock::new(|| Goal::ExactlyFive.tabulate()),
            LazyLock::new(|| Goal::FiveWithoutFouls.tabulate()),
        ];
        &TABLES[self as usize]
    }

    /// Adding a stone raises an index, so working downwards finds each line's successors ready.
    fn tabulate(self) -> Box<[Shape; SIGHTS]> {
        let mut shapes = Box::new([Shape::Nothing; SIGHTS]);
        for sight in Sight::all().rev().filter(|sight| sight.class() != 0) {
            shapes[sight.index()] = self.classify(sight, &shapes);
        }
        shapes
    }

    fn classify(self, sight: Sight, known: &[Shape; SIGHTS]) -> Shape {
        let row = sight.row(0) + 1 + sight.row(1);
        match (row, self) {
            (5, _) | (6.., Self::FiveOrMore) => return Shape::Five,
            (6.., Self::ExactlyFive) => return Shape::Nothing,
            (6.., Self::FiveWithoutFouls) => return Shape::Foul,
            _ => {}
        }
        let gaps =
            |way| bits(sight.gaps(way).into()).filter(|&gap| gap < REACH - 1).map(move |gap| (way, gap));
        let next =
            || (0..2).flat_map(gaps).map(|(way, gap)| known[sight.with_own(Place::new(way, gap)).index()]);
        match next().filter(|&shape| shape == Shape::Five).count() {
            0 => next().map(Shape::less_a_stone).max().unwrap_or(Shape::Nothing),
            1 => Shape::Four,
            _ if self == Self::FiveWithoutFouls && row != 4 => Shape::Foul,
            _ => Shape::OpenFour,
        }
    }
}

impl Shape {
    const fn less_a_stone(self) -> Self {
        match self {
            Self::OpenFour => Self::OpenThree,
            Self::Four => Self::Three,
            Self::OpenThree => Self::OpenTwo,
            Self::Three => Self::Two,
            _ => Self::Nothing,
        }
    }
}
