//! What each game supplies, so that [`Position`](crate::Position) can treat all three alike.

use crate::{Colour, Grid, Illegal, Move, Point, Rectangle, Rules, Status};

/// Each method is documented on the [`Position`](crate::Position) method of the same name.
pub(crate) trait Game {
    fn rules(&self) -> Rules;
    fn grid(&self) -> &Grid;
    fn to_move(&self) -> Colour;
    fn status(&self) -> Status;
    fn check(&self, at: Move) -> Result<(), Illegal>;
    fn forbidden(&self) -> Vec<(Point, Illegal)>;
    fn force(&mut self, colour: Colour, at: Move) -> Result<(), Illegal>;
    /// The area is on the board.
    fn set_stones(&mut self, area: Rectangle, stone: Option<Colour>);
    fn set_to_move(&mut self, colour: Colour);

    fn play(&mut self, at: Move) -> Result<(), Illegal> {
        self.check(at)?;
        self.force(self.to_move(), at)
    }
}
