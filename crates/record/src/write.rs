//! Writes records in a chosen format, and says beforehand what that would leave out.

use stonehall_rules::gomoku::{Opening, Variant};
use stonehall_rules::{ByColour, Rules};
use strum::{Display, EnumIter, IntoEnumIterator as _, IntoStaticStr, VariantNames};

use crate::lists::{pos, psq, transcript};
use crate::{Format, MAX_BYTES, Record, WriteError, ggf, sgf};

/// The text of a file, to be saved as UTF-8. Formats other than SGF hold the main line only.
///
/// # Errors
///
/// What the format cannot hold, where leaving it out would change the game.
pub fn write(records: &[Record], format: Format) -> Result<String, WriteError> {
    if records.is_empty() {
        return Err(WriteError::Empty);
    }
    if records.iter().any(|record| !Format::for_game(record.rules.kind()).contains(&format)) {
        return Err(WriteError::WrongGame);
    }
    if records.len() > 1 && matches!(format, Format::Psq | Format::Pos) {
        return Err(WriteError::SeveralGames);
    }
    let mut out = String::new();
    for record in records {
        match format {
            Format::Sgf => sgf::writer::write(&mut out, &record.tree, record.rules),
            Format::Psq => out += &psq::write(record)?,
            Format::Pos => out += &pos::write(record)?,
            Format::Transcript => out += &transcript::write(record)?,
            Format::Ggf => out += &ggf::write(record)?,
        }
        if out.len() > MAX_BYTES {
            return Err(WriteError::TooLarge);
        }
    }
    Ok(out)
}

/// Something that a format leaves out without changing the moves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Loss {
    Variations,
    Comments,
    Names,
    /// Gomoku's variant and opening.
    Rules,
    Result,
    Date,
    Event,
}

/// What these records have that [`write()`] would leave out.
pub fn losses(records: &[Record], format: Format) -> Vec<Loss> {
    let is_kept = |loss| match format {
        Format::Sgf => true,
        Format::Ggf => matches!(loss, Loss::Names | Loss::Result | Loss::Date),
        Format::Psq => loss == Loss::Names,
        Format::Pos | Format::Transcript => false,
    };
    Loss::iter().filter(|&loss| !is_kept(loss) && records.iter().any(|record| has(record, loss))).collect()
}

fn has(record: &Record, loss: Loss) -> bool {
    let mut nodes = record.tree.nodes();
    match loss {
        Loss::Variations => nodes.any(|node| record.tree.next_sibling(node).is_some()),
        Loss::Comments => nodes.any(|node| record.comment(node).or_else(|| record.heading(node)).is_some()),
        Loss::Names => record.header().players != ByColour::default(),
        Loss::Result => record.header().result.is_some(),
        Loss::Date => record.header().date.is_some(),
        Loss::Event => record.header().event.is_some(),
        Loss::Rules => matches!(record.rules, Rules::Gomoku(rules)
            if (rules.variant(), rules.opening()) != (Variant::Freestyle, Opening::Free)),
    }
}
