//! Boards and legal moves for Gomoku, Go and Reversi, with no I/O and no clock.
//!
//! [`Rules`] say which game is played and how; a [`Position`] referees it.
//!
//! ```
//! use stonehall_rules::{Colour, Illegal, Move, Point, Position, Rules};
//!
//! let mut position = Position::new(Rules::default());
//! let centre = Move::Place(Point::new(7, 7));
//! assert_eq!(position.play(centre), Ok(()));
//! assert_eq!(position.play(centre), Err(Illegal::Taken));
//! assert_eq!(position.to_move(), Colour::White);
//! ```

pub mod go;
pub mod gomoku;
pub mod reversi;

mod colour;
mod game;
mod grid;
mod halves;
mod illegal;
mod labels;
mod moves;
mod point;
mod position;
mod rectangle;
mod rules;
mod stars;
mod status;

pub use colour::{ByColour, Colour};
pub use grid::Grid;
pub use halves::{Halves, NotHalves};
pub use illegal::Illegal;
pub use moves::Move;
pub use point::Point;
pub use position::Position;
pub use rectangle::Rectangle;
pub use rules::{GameKind, Rules, RulesError};
pub use status::{Ending, Status};
