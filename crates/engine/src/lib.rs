//! Computer players and a coach for Gomoku, Go and Reversi.
//!
//! | To | Use |
//! |---|---|
//! | get a move | [`Player::decide`], on a built-in [`Computer`] or an [`external::External`] program |
//! | seat a player at a table | [`Question`], which also answers offers and scores Go |
//! | give a hint | [`Player::analyse`] |
//! | go over a game | [`coach::review`] |
//! | suggest dead stones, or estimate territory | [`go::estimate`] |
//! | solve a Reversi ending | [`reversi::solve`] |
//!
//! Every call blocks until it has its answer, so make it on a thread of its own and keep a clone of its
//! [`Cancel`]. A WebAssembly build starts no [threads](Limits::threads), and leaves out [`external`].
//!
//! ```
//! use stonehall_engine::{Cancel, Computer, Decision, Game, Level, Player};
//! use stonehall_rules::{Position, Rules};
//!
//! let mut game = Game::new(Position::new(Rules::Reversi));
//! let mut computer = Computer::new(Level::WEAKEST, 7);
//! if let Decision::Move(at) = computer.decide(&game, None, &Cancel::new())? {
//!     game.play(at)?;
//! }
//! assert_eq!(game.moves().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod coach;
#[cfg(not(target_family = "wasm"))]
pub mod external;
pub mod go;
#[doc(hidden)]
pub mod gomoku;
pub mod notation;
pub mod reversi;

mod clock;
mod computer;
mod error;
mod game;
mod level;
mod limits;
mod player;
mod question;
mod search;
mod weights;

pub use clock::Clock;
pub use computer::Computer;
pub use error::Error;
pub use game::Game;
pub use level::{BadLevel, Level};
pub use limits::{Cancel, Limits};
pub use player::{Analysis, Decision, Player};
pub use question::Question;
pub use weights::Weights;
