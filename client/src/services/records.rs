//! Games as records: making one from a table, reading them and writing them. Errors are in the user's words.

use jiff::Timestamp;
use stonehall_record::{Format, Header, MAX_BYTES, Margin, Record, Verdict};
use stonehall_table::{BySeat, Outcome, Reason, Table};

use crate::{platform, words};

pub const MOST_FILES: usize = 20_000;

pub fn local_date(moment: Timestamp) -> String {
    moment.to_zoned(platform::time_zone_at(moment)).date().to_string()
}

pub fn from_table(
    table: &Table,
    names: &BySeat<Option<String>>,
    played: Timestamp,
    event: Option<String>,
) -> Record {
    let header = Header {
        players: table.by_colour(names),
        date: Some(local_date(played)),
        result: table.result().map(verdict),
        event,
    };
    Record::from_game(table.terms().rules, table.history().first(), table.history().moves(), &header)
}

fn verdict(outcome: Outcome) -> Verdict {
    let by = match (outcome.score, outcome.reason) {
        (Some(score), _) => Margin::Points((score.black - score.white).as_f64().abs()),
        (_, Reason::Resignation) => Margin::Resignation,
        (_, Reason::Timeout) => Margin::Time,
        (_, Reason::Abandoned) => Margin::Forfeit,
        _ => Margin::Unstated,
    };
    match outcome.winner {
        Some(winner) => Verdict::Win { winner, by },
        None if outcome.is_void() => Verdict::Void,
        None => Verdict::Draw,
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Record>, String> {
    stonehall_record::read(bytes).map_err(|error| words::read_error(&error))
}

pub fn read_text(text: &str) -> Result<Vec<Record>, String> {
    stonehall_record::read_text(text).map_err(|error| words::read_error(&error))
}

pub fn write(records: &[Record], format: Format) -> Result<String, String> {
    stonehall_record::write(records, format)
        .map_err(|error| tr!(format!("unwritable-{}", <&str>::from(error))))
}

/// A name for their file.
pub fn stem(records: &[Record]) -> String {
    match records {
        [one] => one.file_stem(),
        _ => format!("stonehall-{}", local_date(Timestamp::now())),
    }
}

/// Refuses several files that together are more than one file may be.
pub fn check_sizes(sizes: impl ExactSizeIterator<Item = u64>) -> Result<(), String> {
    match sizes.len() {
        count if count > MOST_FILES || count > 1 && sizes.sum::<u64>() > MAX_BYTES as u64 => {
            Err(tr!("too-many-files", most = MOST_FILES))
        }
        _ => Ok(()),
    }
}
