//! The Swap2 and Taraguchi-10 procedures, written as scripts of who does what.

use serde::{Deserialize, Serialize};

use super::{Opening, symmetry};
use crate::Colour::{self, Black, White};
use crate::{Grid, Illegal, Move, Point};

/// The number of fifth moves that black may propose in Taraguchi-10.
pub const PROPOSALS: usize = 10;

/// An answer to [`Step::Choose`].
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Keep,
    /// The players exchange colours. The caller keeps track of who is who.
    Swap,
    /// Swap2: add a white and a black stone, and hand the choice back.
    PlaceTwo,
    /// Taraguchi-10: offer [`PROPOSALS`] fifth moves instead of playing one.
    Propose(Vec<Point>),
}

/// What an opening asks of the player who must act.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Step {
    /// Play the next stone, no more than `within` lines from the centre.
    Place { within: Option<u8> },
    /// Make a [`Choice`]. Keeping and swapping are always allowed.
    Choose { place_two: bool, propose: bool },
    /// Play black's fifth stone on one of these points.
    Pick(Vec<Point>),
}

/// Each step with its player, named by the colour that they hold at the time.
type Script = &'static [(Colour, Step)];

const ANYWHERE: Step = Step::Place { within: None };
const KEEP_OR_SWAP: Step = Step::Choose { place_two: false, propose: false };

const SWAP2: Script = &[
    (Black, ANYWHERE),
    (Black, ANYWHERE),
    (Black, ANYWHERE),
    (White, Step::Choose { place_two: true, propose: false }),
];

const TWO_MORE: Script = &[(White, ANYWHERE), (White, ANYWHERE), (Black, KEEP_OR_SWAP)];

const TARAGUCHI: Script = &[
    (Black, Step::Place { within: Some(0) }),
    (White, KEEP_OR_SWAP),
    (White, Step::Place { within: Some(1) }),
    (Black, KEEP_OR_SWAP),
    (Black, Step::Place { within: Some(2) }),
    (White, KEEP_OR_SWAP),
    (White, Step::Place { within: Some(3) }),
    (Black, Step::Choose { place_two: false, propose: true }),
    (Black, Step::Place { within: Some(4) }),
    (White, KEEP_OR_SWAP),
];

/// The steps that are still to come, the next one last; none once play is free.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Procedure(Vec<(Colour, Step)>);

impl Procedure {
    pub fn new(opening: Opening) -> Self {
        match opening {
            Opening::Free => Self::default(),
            Opening::Swap2 => Self::following(SWAP2),
            Opening::Taraguchi10 => Self::following(TARAGUCHI),
        }
    }

    fn following(script: &[(Colour, Step)]) -> Self {
        Self(script.iter().rev().cloned().collect())
    }

    pub fn actor(&self) -> Option<Colour> {
        self.0.last().map(|&(actor, _)| actor)
    }

    pub fn step(&self) -> Option<&Step> {
        self.0.last().map(|(_, step)| step)
    }

    pub fn check_move(&self, grid: &Grid, at: Move) -> Result<(), Illegal> {
        let centre = Point::new(grid.size() / 2, grid.size() / 2);
        match (self.step(), at) {
            (Some(Step::Choose { .. }), _) => Err(Illegal::ChoiceFirst),
            (Some(_), Move::Pass) => Err(Illegal::NoPass),
            (Some(&Step::Place { within: Some(limit) }), Move::Place(point))
                if point.distance(centre) > limit =>
            {
                Err(Illegal::OutsideOpeningArea)
            }
            (Some(Step::Pick(proposed)), Move::Place(point)) if !proposed.contains(&point) => {
                Err(Illegal::NotProposed)
            }
            _ => Ok(()),
        }
    }

    pub fn check_choice(&self, grid: &Grid, choice: &Choice) -> Result<(), Illegal> {
        match (self.step(), choice) {
            (Some(Step::Choose { .. }), Choice::Keep | Choice::Swap)
            | (Some(Step::Choose { place_two: true, .. }), Choice::PlaceTwo) => Ok(()),
            (Some(Step::Choose { propose: true, .. }), Choice::Propose(points)) => match points.len() {
                PROPOSALS => self.check_proposals(grid, points),
                _ => Err(Illegal::ProposalCount),
            },
            _ => Err(Illegal::NoSuchChoice),
        }
    }

    /// Black's third stone can't be a foul, so any empty point will do.
    pub fn check_proposals(&self, grid: &Grid, points: &[Point]) -> Result<(), Illegal> {
        let Some(Step::Choose { propose: true, .. }) = self.step() else { return Err(Illegal::NoSuchChoice) };
        points.iter().try_for_each(|&point| grid.check_vacant(point))?;
        if symmetry::any_equivalent(grid, points) { Err(Illegal::SymmetricProposals) } else { Ok(()) }
    }

    pub fn advance(&mut self) {
        self.0.pop();
    }

    /// Follows a choice that has been checked.
    pub fn follow(&mut self, choice: &Choice) {
        match choice {
            Choice::Keep | Choice::Swap => self.advance(),
            Choice::PlaceTwo => *self = Self::following(TWO_MORE),
            Choice::Propose(points) => *self = Self(vec![(White, Step::Pick(points.clone()))]),
        }
    }
}
