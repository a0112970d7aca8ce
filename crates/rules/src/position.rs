//! A game in progress, whichever game it is.

use crate::game::Game;
use crate::gomoku::{Choice, Step};
use crate::{ByColour, Colour, Grid, Illegal, Move, Point, Rectangle, Rules, Status, go, gomoku, reversi};

/// The referee. Whatever it refuses leaves it unchanged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Position {
    Gomoku(gomoku::Position),
    Go(go::Position),
    Reversi(reversi::Position),
}

/// Playing by the rules.
impl Position {
    pub fn new(rules: Rules) -> Self {
        match rules {
            Rules::Gomoku(rules) => Self::Gomoku(gomoku::Position::new(rules)),
            Rules::Go(rules) => Self::Go(go::Position::new(rules)),
            Rules::Reversi => Self::Reversi(reversi::Position::new()),
        }
    }

    /// As [`new`](Self::new), with `first` to move if [`Rules::either_may_start`].
    pub fn starting_with(rules: Rules, first: Colour) -> Self {
        let mut position = Self::new(rules);
        if rules.either_may_start() {
            position.set_to_move(first);
        }
        position
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    pub fn grid(&self) -> &Grid {
        self.game().grid()
    }

    /// The colour of the next stone. In an opening someone else may place it: see [`actor`](Self::actor).
    pub fn to_move(&self) -> Colour {
        self.game().to_move()
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// What [`play`](Self::play) would answer.
    pub fn check(&self, at: Move) -> Result<(), Illegal> {
        self.game().check(at)
    }

    pub fn play(&mut self, at: Move) -> Result<(), Illegal> {
        self.game_mut().play(at)
    }

    /// Every point where the next stone may go, row by row.
    pub fn legal_points(&self) -> Vec<Point> {
        self.grid().points().filter(|&point| self.check(point.into()).is_ok()).collect()
    }

    /// The empty points from which a Renju foul or a repetition bars the side to move, row by row.
    pub fn forbidden(&self) -> Vec<(Point, Illegal)> {
        self.game().forbidden()
    }

    /// In Go, the number of stones that each colour has taken from the other.
    pub fn captures(&self) -> Option<ByColour<u16>> {
        self.as_go().map(go::Position::captures)
    }

    pub const fn as_gomoku(&self) -> Option<&gomoku::Position> {
        if let Self::Gomoku(position) = self { Some(position) } else { None }
    }

    pub const fn as_go(&self) -> Option<&go::Position> {
        if let Self::Go(position) = self { Some(position) } else { None }
    }

    fn game(&self) -> &dyn Game {
        match self {
            Self::Gomoku(position) => position,
            Self::Go(position) => position,
            Self::Reversi(position) => position,
        }
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Gomoku(position) => position,
            Self::Go(position) => position,
            Self::Reversi(position) => position,
        }
    }
}

/// Gomoku's opening procedures.
impl Position {
    /// The player who must act, named by the colour that they hold now.
    pub fn actor(&self) -> Colour {
        self.as_gomoku().map_or_else(|| self.to_move(), gomoku::Position::actor)
    }

    /// What the [`actor`](Self::actor) must do; `None` when play is free.
    pub fn opening_step(&self) -> Option<Step> {
        self.as_gomoku()?.opening_step()
    }

    /// What [`choose`](Self::choose) would answer.
    pub fn check_choice(&self, choice: &Choice) -> Result<(), Illegal> {
        self.as_gomoku().ok_or(Illegal::NoSuchChoice)?.check_choice(choice)
    }

    /// Checks a list of fifth moves that is still being built: everything but its length.
    pub fn check_proposals(&self, points: &[Point]) -> Result<(), Illegal> {
        self.as_gomoku().ok_or(Illegal::NoSuchChoice)?.check_proposals(points)
    }

    pub fn choose(&mut self, choice: &Choice) -> Result<(), Illegal> {
        let Self::Gomoku(position) = self else { return Err(Illegal::NoSuchChoice) };
        position.choose(choice)
    }
}

/// Replaying records, which hold setup stones, moves out of turn and moves that these rules would refuse.
/// Any such edit abandons an opening procedure.
impl Position {
    /// As [`new`](Self::new), without handicap stones or an opening procedure.
    pub fn blank(rules: Rules) -> Self {
        match rules {
            Rules::Gomoku(rules) => Self::Gomoku(gomoku::Position::blank(rules)),
            Rules::Go(rules) => Self::Go(go::Position::blank(rules)),
            Rules::Reversi => Self::new(rules),
        }
    }

    /// Puts down or lifts a stone, which captures, flips and wins nothing. Off the board it does nothing.
    pub fn set_stone(&mut self, point: Point, stone: Option<Colour>) {
        self.set_stones(point.into(), stone);
    }

    /// As [`set_stone`](Self::set_stone) on every point of an area, if all of it is on the board.
    pub fn set_stones(&mut self, area: Rectangle, stone: Option<Colour>) {
        if self.grid().contains(area.bottom_right()) {
            self.game_mut().set_stones(area, stone);
        }
    }

    pub fn set_to_move(&mut self, colour: Colour) {
        self.game_mut().set_to_move(colour);
    }

    /// Plays as SGF says, whoever's turn it is and even after the end. Ko and fouls are ignored, a suicide
    /// removes its group, and a Go stone may replace another.
    ///
    /// # Errors
    ///
    /// [`Illegal::OffBoard`]; [`Illegal::Taken`] in Gomoku and Reversi; [`Illegal::NoFlips`].
    pub fn force(&mut self, colour: Colour, at: Move) -> Result<(), Illegal> {
        self.game_mut().force(colour, at)
    }
}
