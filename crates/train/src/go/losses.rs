//! How wrong an evaluation was, and which way each of the network's outputs should move.

use stonehall_engine::go::training::{Evaluation, NOWHERE, best_logit, index};

use super::lesson::Lesson;

pub const NAMES: [&str; 4] = ["policy", "ownership", "lead", "spread"];
/// Each loss's weight. That of ownership is for one side of the board.
const WEIGHTS: [f32; 4] = [1.0, 1.5, 0.3, 0.1];
/// An error in the lead counts squared up to this many points for each line of the board (Huber's loss).
const LEAD_SCALE: f32 = 0.6;

pub struct Losses {
    /// Weighted, in the order of [`NAMES`].
    pub values: [f32; 4],
    /// The slope of their sum for each point and head.
    pub slopes: Vec<[f32; 3]>,
}

impl Losses {
    /// `doubts` are the third head's outputs.
    pub fn new(lesson: Lesson, evaluation: &Evaluation, doubts: &[f32]) -> Self {
        let (mut slopes, owners) = (vec![[0.0; 3]; doubts.len()], lesson.ownership());
        let values = [
            policy(lesson, evaluation, &mut slopes),
            ownership(lesson, &owners, evaluation, &mut slopes),
            lead(lesson, &owners, evaluation, &mut slopes),
            spread(lesson, evaluation, doubts, &mut slopes),
        ];
        Self { values, slopes }
    }
}

/// Cross-entropy. A pass has the share that the points leave, and a fixed logit.
fn policy(lesson: Lesson, evaluation: &Evaluation, slopes: &mut [[f32; 3]]) -> f32 {
    let (shares, best) = (lesson.policy(), best_logit(&evaluation.moves));
    let total = best + evaluation.moves.iter().map(|&(_, logit)| (logit - best).exp()).sum::<f32>().ln();
    let mut loss = total;
    for &(cell, logit) in evaluation.moves.iter().filter(|&&(cell, _)| cell != NOWHERE) {
        let point = index(cell, lesson.size());
        loss -= shares[point] * logit;
        slopes[point][0] = WEIGHTS[0] * ((logit - total).exp() - shares[point]);
    }
    WEIGHTS[0] * loss
}

/// Each point's cross-entropy.
fn ownership(lesson: Lesson, owners: &[f32], evaluation: &Evaluation, slopes: &mut [[f32; 3]]) -> f32 {
    let (weight, mut loss) = (WEIGHTS[1] / f32::from(lesson.size()), 0.0);
    for ((slopes, share), owner) in slopes.iter_mut().zip(&evaluation.ownership).zip(owners) {
        let surprise = |side: f32| -(1.0 + side * owner) / 2.0 * ((1.0 + side * share) / 2.0).max(1e-9).ln();
        loss += surprise(1.0) + surprise(-1.0);
        slopes[1] += weight * (share - owner);
    }
    weight * loss
}

fn lead(lesson: Lesson, owners: &[f32], evaluation: &Evaluation, slopes: &mut [[f32; 3]]) -> f32 {
    let scale = LEAD_SCALE * f32::from(lesson.size());
    let error = (evaluation.outlook.lead - owners.iter().sum::<f32>()) / scale;
    let pull = error.clamp(-1.0, 1.0);
    for (slopes, share) in slopes.iter_mut().zip(&evaluation.ownership) {
        slopes[1] += WEIGHTS[2] * pull / scale * (1.0 - share * share);
    }
    WEIGHTS[2] * pull * (error - pull / 2.0)
}

/// The likelihood of the final lead under a logistic distribution. It teaches the spread, and not the lead.
fn spread(lesson: Lesson, evaluation: &Evaluation, doubts: &[f32], slopes: &mut [[f32; 3]]) -> f32 {
    let spread = evaluation.outlook.spread;
    let surprise = (lesson.lead() - evaluation.outlook.lead).abs() / spread;
    let pull = WEIGHTS[3] * (1.0 - surprise * (surprise / 2.0).tanh()) / (spread * spread);
    slopes.iter_mut().zip(doubts).for_each(|(slopes, doubt)| slopes[2] = pull * doubt);
    WEIGHTS[3] * (surprise + 2.0 * (-surprise).exp().ln_1p() + spread.ln())
}
