//! Scoring a Go board, given the stones that the players call dead.

use super::region::{Region, neighbours};
use super::{Position, Scoring};
use crate::game::Game;
use crate::{ByColour, Grid, Halves, Point};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Count {
    /// White's includes komi.
    pub score: ByColour<Halves>,
    /// The owner of each point that is empty or holds a dead stone.
    pub territory: Grid,
    /// Living stones plus territory.
    pub area: ByColour<u16>,
    /// The points that count for nobody.
    pub neutral: u16,
}

impl Count {
    /// Black's count in 子, the Chinese way: its area plus half of the neutral points.
    pub fn zi(&self) -> f64 {
        f64::from(self.area.black) + f64::from(self.neutral) / 2.0
    }
}

impl Position {
    /// Whether `dead` names only stones, and only whole groups of them.
    pub fn check_dead(&self, dead: &[Point]) -> bool {
        let grid = self.grid();
        if dead.iter().any(|&point| grid.get(point).is_none()) {
            return false;
        }
        let mut named = Region::default();
        dead.iter().for_each(|&point| named.insert(point));
        let is_whole = |stone| {
            neighbours(grid, stone).all(|next| named.contains(next) || grid.get(next) != grid.get(stone))
        };
        named.points().all(is_whole)
    }

    /// Lifts the `dead` stones and scores what is left. Points in `dead` that hold no stone are ignored.
    pub fn count(&self, dead: &[Point], scoring: Scoring) -> Count {
        let mut living = self.grid().clone();
        dead.iter().for_each(|&point| living.set(point, None));
        let territory = territory(&living);

        let (stones, alive, surrounded) = (self.grid().count(), living.count(), territory.count());
        let area = ByColour::from_fn(|colour| alive[colour] + surrounded[colour]);
        let mut score = ByColour::from_fn(|colour| match scoring {
            Scoring::Area => i32::from(area[colour]),
            Scoring::Territory => {
                let lifted = stones[colour.other()] - alive[colour.other()];
                i32::from(surrounded[colour] + lifted) + i32::from(self.captures()[colour])
            }
        })
        .map(Halves::whole);
        score.white = score.white + self.komi();

        let neutral = u16::from(living.size()).pow(2) - area.black - area.white;
        Count { score, territory, area, neutral }
    }
}

/// An empty region belongs to a colour if it touches that colour alone.
fn territory(living: &Grid) -> Grid {
    let mut owners = Grid::new(living.size());
    let (mut vacant, mut seen) = (Region::default(), Region::default());
    living.points().filter(|&point| living.get(point).is_none()).for_each(|point| vacant.insert(point));
    for start in vacant.points() {
        if seen.contains(start) {
            continue;
        }
        let region = vacant.connected_to(start);
        let mut border =
            region.points().flat_map(|point| neighbours(living, point)).filter_map(|next| living.get(next));
        let owner = border.next().filter(|&first| border.all(|colour| colour == first));
        region.points().for_each(|point| owners.set(point, owner));
        seen |= region;
    }
    owners
}
