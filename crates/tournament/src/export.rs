//! The standings and crosstable as CSV for a spreadsheet.

use stonehall_rules::Colour;

use crate::{Cell, Tournament, Verdict};

/// Without it Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const CHINESE_DATE_CHARS: &str = "〇零一二三四五六七八九十年月日";

/// The words of the export, in the reader's language.
#[derive(Clone, Copy, Debug)]
pub struct Headings<'a> {
    /// The heading of the lines' own numbers.
    pub number: &'a str,
    pub place: &'a str,
    pub name: &'a str,
    pub rating: &'a str,
    pub score: &'a str,
    pub buchholz: &'a str,
    pub sonneborn_berger: &'a str,
    /// The heading of each round, with `{n}` for its number: `Round {n}`.
    pub round: &'a str,
    /// What stands in the cell of a bye.
    pub bye: &'a str,
}

impl Tournament {
    /// UTF-8 with a byte order mark and CRLF line ends.
    ///
    /// A game is the number of the opponent's line, the entrant's colour and the result: `3B+`, `3W=`, `3B-`, with `F` after
    /// a forfeit. A missed round is empty. Text that Excel would run or convert has an apostrophe before it.
    pub fn to_csv(&self, headings: &Headings<'_>) -> Vec<u8> {
        let Headings { number, place, name, rating, score, buchholz, sonneborn_berger, round, bye } =
            *headings;
        let mut header =
            [number, place, name, rating, score, buchholz, sonneborn_berger].map(as_text).to_vec();
        header.extend((1..=self.rounds.len()).map(|n| as_text(&round.replace("{n}", &n.to_string()))));
        let rows = self.standings().rows.into_iter().zip(1_usize..);
        let lines = rows.filter(|(row, _)| !self.never_took_part(row)).map(|(row, number)| {
            let entry = &self.entries[row.entrant.index()];
            let mut line = vec![
                number.to_string(),
                row.place.to_string(),
                as_text(&entry.name),
                entry.rating.0.to_string(),
            ];
            line.extend([row.score.to_string(), row.buchholz.to_string(), row.sonneborn_berger.to_string()]);
            line.extend(row.cells.iter().map(|&cell| cell_text(cell, bye)));
            line
        });
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        for line in std::iter::once(header).chain(lines) {
            writer.write_record(line).expect("every line is as long as the header");
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }
}

fn cell_text(cell: Cell, bye: &str) -> String {
    match cell {
        Cell::Missed => String::new(),
        Cell::Bye => as_text(bye),
        Cell::Game { opponent_line, colour, verdict, .. } => {
            let colour = if colour == Colour::Black { 'B' } else { 'W' };
            let sign = match verdict {
                None => "",
                Some(Verdict::Win) => "+",
                Some(Verdict::Draw) => "=",
                Some(Verdict::Loss) => "-",
                Some(Verdict::ForfeitWin) => "+F",
                Some(Verdict::ForfeitLoss) => "-F",
            };
            format!("{opponent_line}{colour}{sign}")
        }
    }
}

/// In much of Europe Excel starts a new cell at a semicolon, so what follows one is guarded too.
fn as_text(text: &str) -> String {
    let guard = |part: &str| if stays_text(part) { part.to_owned() } else { format!("'{part}") };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn stays_text(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let month = word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word));
    let date = (month && text.contains(char::is_numeric))
        || (text.contains('月') && text.chars().all(|c| c.is_numeric() || CHINESE_DATE_CHARS.contains(c)));
    text.is_empty() || !(word.is_empty() || date || text == "true" || text == "false")
}
