//! Goes over a game: who was ahead, where it turned, and what was better.

use serde::{Deserialize, Serialize};
use stonehall_rules::{Colour, Move, Position};

use crate::{Analysis, Cancel, Error, Game, Player};

/// The least chance of winning that a move must throw away to be a turning point.
const MISTAKE: f32 = 0.15;
/// More would be a list of moves, not a lesson.
const MAX_TURNING_POINTS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Black's chance of winning, from 0 to 1, in each position.
    pub graph: Vec<f32>,
    /// The costliest moves, eight at most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// The index of the position before the move.
    pub index: usize,
    pub by: Colour,
    pub played: Move,
    /// How much of the mover's chance it cost, from 0 to 1.
    pub loss: f32,
    pub better: Move,
    /// How play might have gone, beginning with `better`.
    pub line: Vec<Move>,
}

/// One position's analysis, and the move that was made there.
struct Step {
    analysis: Analysis,
    to_move: Colour,
    played: Option<(Colour, Move)>,
}

/// Analyses a game's positions in order, and tells `progress` how many are done after each.
/// Neighbours may differ by a move, by nothing, or by stones that were set up.
pub fn review(
    positions: &[Position],
    player: &mut dyn Player,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<Review, Error> {
    let Some(first) = positions.first() else { return Ok(Review::default()) };
    let mut game = Game::new(first.clone());
    let mut steps = Vec::new();
    for done in 1..=positions.len() {
        let (analysis, to_move) = (player.analyse(&game, cancel)?, game.position().to_move());
        let played = positions.get(done).and_then(|next| game.advance_to(next.clone()));
        steps.push(Step { analysis, to_move, played });
        progress(done);
    }
    use_hindsight(&mut steps);
    let graph = steps.iter().map(|step| step.analysis.black_wins).collect();
    Ok(Review { graph, turning_points: turning_points(&steps) })
}

/// A position is worth what its best move leads to, and at least what the played move does. The later search
/// saw further, so a win that it found is traced back to the move that allowed it.
fn use_hindsight(steps: &mut [Step]) {
    for index in (1..steps.len()).rev() {
        let [step, next] = &mut steps[index - 1..=index] else { continue };
        let Some((by, played)) = step.played.filter(|&(by, _)| by == step.to_move) else { continue };
        if step.analysis.best() == Some(played) || next.analysis.chance(by) > step.analysis.chance(by) {
            step.analysis.black_wins = next.analysis.black_wins;
        }
    }
}

fn turning_points(steps: &[Step]) -> Vec<TurningPoint> {
    let judge = |(index, (step, next)): (usize, (&Step, &Step))| {
        let (by, played) = step.played.filter(|&(by, _)| by == step.to_move)?;
        let (better, loss) = (step.analysis.best()?, step.analysis.chance(by) - next.analysis.chance(by));
        (loss >= MISTAKE).then(|| TurningPoint {
            index,
            by,
            played,
            loss,
            better,
            line: step.analysis.line.clone(),
        })
    };
    let mut points: Vec<_> = steps.iter().zip(&steps[1..]).enumerate().filter_map(judge).collect();
    points.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    points.truncate(MAX_TURNING_POINTS);
    points.sort_by_key(|point| point.index);
    points
}
