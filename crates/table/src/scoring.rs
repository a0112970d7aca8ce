//! Agreeing on the dead stones at the end of a Go game.

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, Colour, Halves, Move, Point, Position, Rules, Status, go};

use crate::{Event, Outcome, Ply, Refusal, Table, Venue};

/// With a clock, play can resume this often. Resuming is free, so without a limit it would be a way to stall.
const MAX_RESUMPTIONS: usize = 3;

/// The marks on the board. Lists of stones are sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Scoring {
    pub dead: Vec<Point>,
    /// The stones that each player last accepted as dead.
    pub accepted: ByColour<Option<Vec<Point>>>,
}

impl Scoring {
    /// Whether this player has accepted the marks as they are now.
    pub fn is_accepted_by(&self, colour: Colour) -> bool {
        self.accepted[colour].as_ref() == Some(&self.dead)
    }
}

impl Table {
    /// The marks, while the players are agreeing on them.
    pub fn scoring(&self) -> Option<&Scoring> {
        (self.result.is_none() && self.is_counted()).then_some(&self.scoring)
    }

    /// The dead stones and the count that follows from them, during scoring and after a scored end.
    pub fn count(&self) -> Option<(&[Point], go::Count)> {
        let dead = self.scoring.dead.as_slice();
        let mut count = self.is_counted().then(|| count(self.position(), dead))??;
        if let Some(result) = self.result {
            // The result may include prisoners for passes, which the board doesn't show.
            count.score = result.score?;
        }
        Some((dead, count))
    }

    /// Whether the next two passes end the game with every stone alive.
    pub fn is_last_resumption(&self) -> bool {
        self.venue == Venue::Hall && self.terms.clock.is_some() && self.resumed.len() >= MAX_RESUMPTIONS
    }

    fn is_counted(&self) -> bool {
        self.position().status() == Status::Counting && self.resumed.last() != Some(&self.history.ply())
    }

    /// Whether these are whole groups of Go stones.
    pub(crate) fn can_be_dead(&self, stones: &[Point]) -> bool {
        self.position().as_go().map_or(stones.is_empty(), |board| board.check_dead(stones))
    }

    fn scored_board(&self) -> Result<&go::Position, Refusal> {
        self.scoring().and(self.position().as_go()).ok_or(Refusal::NotBeingScored)
    }

    pub(crate) fn decide_mark(&self, by: Colour, at: Point, is_dead: bool) -> Result<Vec<Event>, Refusal> {
        let group = self.scored_board()?.group(at);
        if group.is_empty() {
            return Err(Refusal::NotAGroup);
        }
        let mut dead = self.scoring.dead.clone();
        dead.retain(|stone| !group.contains(stone));
        if is_dead {
            dead.extend(group);
            dead.sort_unstable();
        }
        Ok(if dead == self.scoring.dead { Vec::new() } else { vec![Event::Marked { by, dead }] })
    }

    pub(crate) fn decide_accept_score(&self, by: Colour, dead: &[Point]) -> Result<Vec<Event>, Refusal> {
        let mut dead = dead.to_vec();
        dead.sort_unstable();
        dead.dedup();
        if !self.scored_board()?.check_dead(&dead) {
            return Err(Refusal::NotAGroup);
        }
        if dead == self.scoring.dead && self.scoring.is_accepted_by(by) {
            return Ok(Vec::new());
        }
        let agreed = self.scoring.accepted[by.other()].as_ref() == Some(&dead);
        let count = agreed.then(|| count(self.position(), &dead)).flatten();
        let ended =
            count.map(|count| Event::Ended { result: Outcome::scored(count.score), clocks: self.clocks() });
        Ok([Event::ScoreAccepted { by, dead }].into_iter().chain(ended).collect())
    }

    pub(crate) fn decide_resume(&self, by: Colour) -> Result<Vec<Event>, Refusal> {
        self.scored_board().map(|_| vec![Event::Resumed { by: Some(by) }])
    }

    /// The result of `position`, which a pass has just made, with every stone alive.
    ///
    /// Capturing dead stones fills one's own territory, so under territory scoring each pass since the first
    /// resumption hands over a prisoner, as in the AGA rules. A last pass that would give one player an extra
    /// turn is free. Then proving a group dead costs nothing.
    pub(crate) fn count_as_it_stands(&self, position: &Position) -> Option<Outcome> {
        let mut score = count(position, &[])?.score;
        if matches!(position.rules(), Rules::Go(rules) if rules.scoring() == go::Scoring::Territory) {
            let Ply(resumed) = *self.resumed.first()?;
            let rounds = (self.history.ply().0 + 1).saturating_sub(resumed) / 2;
            let moves = self.history.moves().iter().chain([&Move::Pass]).enumerate();
            for (ply, _) in moves.skip(resumed).take(2 * rounds).filter(|(_, at)| **at == Move::Pass) {
                let opponent = self.history.colour_at(Ply(ply)).other();
                score[opponent] = score[opponent] + Halves::whole(1);
            }
        }
        Some(Outcome::scored(score))
    }
}

fn count(position: &Position, dead: &[Point]) -> Option<go::Count> {
    let Rules::Go(rules) = position.rules() else { return None };
    Some(position.as_go()?.count(dead, rules.scoring()))
}
