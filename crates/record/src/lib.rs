//! Game records for Gomoku, Go and Reversi: SGF, GGF, Piskvork's PSQ and plain lists of moves.
//!
//! Every format is read into a [`Record`], which is an SGF game tree with the rules it is played by.
//! The crate does no I/O.
//!
//! ```
//! use stonehall_record::{Format, read_text, write};
//!
//! let records = read_text("1. F5 D6 2. C3")?;
//! assert_eq!(records[0].main_line().moves.len(), 3);
//! assert_eq!(write(&records, Format::Transcript)?, "f5d6c3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comments;
mod compose;
mod decode;
mod error;
mod file_stem;
mod format;
mod ggf;
mod header;
mod lists;
mod marks;
mod read;
mod record;
mod replay;
mod sgf;
mod typed;
mod variation;
mod write;

pub use error::{Cause, Place, ReadError, WriteError};
pub use format::Format;
pub use header::{Header, Margin, Verdict};
pub use marks::Mark;
pub use read::{MAX_BYTES, MAX_GAMES, read, read_text};
pub use record::Record;
pub use replay::MainLine;
pub use sgf::tree::NodeId;
pub use write::{Loss, losses, write};
