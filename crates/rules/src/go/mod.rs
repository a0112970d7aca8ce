//! Go: captures, ko and superko, fixed handicaps, and area or territory scoring.

mod count;
mod history;
mod position;
mod region;
mod rules;
mod stones;

pub use count::Count;
pub use position::Position;
pub use rules::{Rules, Scoring};
