//! Who is likely to own each point, whichever side moves first: dead stones and the territory estimate.

use std::ops::Range;

use stonehall_rules::go::Scoring;
use stonehall_rules::{ByColour, Colour, Grid, Point, Position, Rules};

use super::board::Board;
use super::cells::{Cell, NOWHERE, cell, index, sign};
use super::network::Evaluator;
use super::network::weights::NETWORK;
use super::tree::Outlook;
use crate::{Cancel, Error};

/// The hold from which a point is shown as territory.
const LIKELY: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// Whole groups, sorted.
    pub dead: Vec<Point>,
    /// The likely owner of each point that is empty or holds a dead stone, if it has one.
    pub territory: Grid,
    /// Black's expected lead in points, after komi; negative if white leads.
    pub lead: f32,
}

/// Suggests dead stones and estimates territory, at any stage of a game. A position always gets the same
/// answer. Positions of other games are [`Error::Unsupported`].
pub fn estimate(position: &Position, cancel: &Cancel) -> Result<Estimate, Error> {
    position.as_go().ok_or(Error::Unsupported)?;
    let (grid, mover) = (position.grid(), position.to_move());
    let survey = Survey::new(position, &mut Evaluator::new(&NETWORK, grid.size()), 2..6);
    cancel.check()?;
    let (dead, mut territory) = (survey.dead.clone(), Grid::new(grid.size()));
    for point in grid.points().filter(|point| grid.get(*point).is_none() || dead.contains(point)) {
        let likely = Colour::BOTH.into_iter().find(|&colour| survey.hold(colour, point) > LIKELY);
        territory.set(point, grid.get(point).map(Colour::other).or(likely));
    }
    Ok(Estimate { dead, territory, lead: sign(mover) * survey.outlooks[mover].lead - komi(position) })
}

/// What the network expects if black moves first, and if white does.
pub struct Survey {
    size: u8,
    /// Black's.
    ownership: ByColour<Vec<f32>>,
    pub outlooks: ByColour<Outlook>,
    /// Whole groups, sorted.
    pub dead: Vec<Point>,
}

impl Survey {
    /// Takes the mean over some of the board's symmetries.
    pub fn new(position: &Position, evaluator: &mut Evaluator, symmetries: Range<u8>) -> Self {
        let (mut board, share) = (Board::new(position), 1.0 / symmetries.len() as f32);
        let mut ownership = ByColour::from_fn(|_| vec![0.0; board.area()]);
        let mut outlooks = ByColour::from_fn(|_| Outlook { lead: 0.0, spread: 0.0 });
        for symmetry in symmetries.flat_map(|symmetry| [symmetry; 2]) {
            let (evaluation, mover) = (evaluator.evaluate(&board, symmetry), board.mover);
            for (mean, own) in ownership[mover].iter_mut().zip(evaluation.ownership) {
                *mean += share * sign(mover) * own;
            }
            outlooks[mover].lead += share * evaluation.outlook.lead;
            outlooks[mover].spread += share * evaluation.outlook.spread;
            board.mover = mover.other();
            board.ko = NOWHERE;
        }
        let survey = Self { size: board.size, ownership, outlooks, dead: Vec::new() };
        Self { dead: survey.find_dead(position, &board, evaluator), ..survey }
    }

    fn holds(&self, colour: Colour, point: Point) -> [f32; 2] {
        Colour::BOTH.map(|first| sign(colour) * self.ownership[first][index(cell(point), self.size)])
    }

    /// From 1, if the point is sure to end as this colour's, to -1.
    pub fn hold(&self, colour: Colour, point: Point) -> f32 {
        self.holds(colour, point).iter().sum::<f32>() / 2.0
    }

    /// The hold when the worse side moves first.
    pub fn least_hold(&self, colour: Colour, point: Point) -> f32 {
        self.holds(colour, point).into_iter().fold(1.0, f32::min)
    }

    /// The groups whose points the opponent is the more likely to end up with.
    fn find_dead(&self, position: &Position, board: &Board, evaluator: &mut Evaluator) -> Vec<Point> {
        let (mut dead, mut unjudged) = (Vec::new(), position.grid().clone());
        for point in unjudged.points() {
            let Some((colour, referee)) = unjudged.get(point).zip(position.as_go()) else { continue };
            let group = referee.group(point);
            group.iter().for_each(|&stone| unjudged.set(stone, None));
            if group.iter().map(|&stone| self.hold(colour.other(), stone)).sum::<f32>() > 0.0
                && !is_seki(board, cell(point), evaluator)
            {
                dead.extend(group);
            }
        }
        dead.sort_unstable();
        dead
    }
}

/// The network is apt to take a seki for a kill. So where a chain can only be approached by giving stones away,
/// each such sacrifice is played out, and the network is asked again.
fn is_seki(board: &Board, stone: Cell, evaluator: &mut Evaluator) -> bool {
    let fails = |&approach: &Cell| {
        let mut board = board.clone();
        board.mover = board.colour(stone).other();
        if !board.is_legal(approach) {
            return true;
        }
        board.play(approach);
        let Some(capture) = board.last_liberty(approach).filter(|&at| board.is_legal(at)) else {
            return false;
        };
        board.play(capture);
        evaluator.evaluate(&board, 0).ownership[index(stone, board.size)] < 0.0
    };
    let liberties = board.liberties(stone);
    liberties.len() == 2 && liberties.iter().all(fails)
}

/// The lead in area that black needs for a draw. Territory differs from area by the stones that each side
/// has played, and the side to move has an even chance of playing one more.
pub fn komi(position: &Position) -> f32 {
    let Rules::Go(rules) = position.rules() else { return 0.0 };
    let komi = rules.komi().as_f64() as f32;
    if rules.scoring() == Scoring::Area {
        return komi;
    }
    let (stones, captures) = (position.grid().count(), position.captures().unwrap_or_default());
    let played = |colour: Colour| f32::from(stones[colour]) + f32::from(captures[colour.other()]);
    komi + played(Colour::Black) - played(Colour::White) + 0.5 * sign(position.to_move())
}
