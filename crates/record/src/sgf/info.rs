//! The properties that describe a whole game, read from a tree and written for a new one.

use stonehall_rules::{ByColour, GameKind};

use super::gist::Gist;
use super::text::{push_property, simple_text};
use super::tree::{NodeId, Tree};
use super::{komi, rules};
use crate::error::Excerpt;
use crate::header::{Header, Margin, Verdict};
use crate::typed::compact;

const ANYWHERE: [&str; 11] = ["GM", "SZ", "RU", "ON", "KM", "HA", "PB", "PW", "DT", "EV", "RE"];
/// The Nihon Ki-in's date, event and komi. On a move, `TE` and `KO` mean other things.
const IN_ROOT: [&str; 3] = ["RD", "TE", "KO"];

const APPLICATION: &str = "AP";

/// Whether a property counts in a node other than the root.
#[inline]
pub(super) fn reads(id: &str) -> bool {
    id == APPLICATION || ANYWHERE.into_iter().any(|known| known == id)
}

/// The first value along the main line of each such property. A blank one counts as not given.
pub struct Info<'a> {
    values: Vec<(&'static str, Excerpt<'a>)>,
    from_fox: bool,
}

impl<'a> Info<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let mut info = Self { values: Vec::new(), from_fox: false };
        for node in tree.main_line().filter(|&node| tree.gist(node) == Gist::Involved) {
            for property in tree.properties(node).filter(|property| property.mover().is_none()) {
                let in_root = IN_ROOT.into_iter().filter(|_| node == NodeId::ROOT);
                if let Some(id) = ANYWHERE.into_iter().chain(in_root).find(|&id| id == property.id) {
                    if info.get(id).is_none() && !compact(property.first.text).is_empty() {
                        info.values.push((id, property.first));
                    }
                } else if property.id == APPLICATION {
                    info.from_fox |= property.values().any(|name| compact(name.text).contains("foxwq"));
                }
            }
        }
        info
    }

    pub fn get(&self, id: &str) -> Option<Excerpt<'a>> {
        self.values.iter().find(|(known, _)| *known == id).map(|&(_, value)| value)
    }

    fn text(&self, id: &str) -> Option<String> {
        self.get(id).map(|value| simple_text(value.text)).filter(|text| !text.is_empty())
    }

    pub fn header(&self) -> Header {
        let ki_in_date = self.text("RD");
        Header {
            players: ByColour { black: self.text("PB"), white: self.text("PW") },
            event: self.text("EV").or_else(|| ki_in_date.as_ref().and(self.text("TE"))),
            date: self.text("DT").or(ki_in_date),
            result: self.result(),
        }
    }

    fn result(&self) -> Option<Verdict> {
        let mut verdict = Verdict::parse(self.text("RE")?)?;
        if let Verdict::Win { by: Margin::Points(lead), .. } = &mut verdict
            && rules::game(self) == Ok(GameKind::Go)
        {
            *lead = komi::in_points(*lead);
        }
        Some(verdict)
    }

    pub fn komi(&self) -> Option<f64> {
        let value = self.get("KM").or_else(|| self.get("KO"))?;
        komi::from_number(value.text, self.from_fox).or_else(|| komi::from_words(value.text))
    }

    pub fn handicap(&self) -> Option<u16> {
        compact(self.get("HA")?.text).parse().ok()
    }
}

pub fn write_header(out: &mut String, header: &Header) {
    let result = header.result.as_ref().map(Verdict::to_string);
    let Header { players, date, event, .. } = header;
    for (id, value) in
        [("PB", &players.black), ("PW", &players.white), ("DT", date), ("EV", event), ("RE", &result)]
    {
        if let Some(value) = value {
            push_property(out, id, value);
        }
    }
}
