//! Rules as root properties, both ways.
//!
//! Only the game and the size can make a record unreadable. Komi, handicap and rule set don't change
//! how it replays, so values that our rules lack give way to the nearest that they have.

use stonehall_rules::go::{self, Scoring};
use stonehall_rules::gomoku::{self, Opening, Variant};
use stonehall_rules::{GameKind, Halves, Rules};
use strum::IntoEnumIterator as _;

use super::info::Info;
use super::text::push_property;
use crate::error::{Cause, Fault};
use crate::typed::compact;

pub fn game_number(game: GameKind) -> u8 {
    match game {
        GameKind::Go => 1,
        GameKind::Reversi => 2,
        GameKind::Gomoku => 4,
    }
}

pub fn read(info: &Info<'_>) -> Result<Rules, Fault> {
    let game = game(info)?;
    let usual = Rules::from(game);
    let Some(size) = info.get("SZ") else { return Ok(with_size(info, game, usual.size()).unwrap_or(usual)) };
    square_size(size.text, ':')
        .and_then(|size| with_size(info, game, size))
        .ok_or_else(|| size.blame(Cause::UnsupportedSize))
}

/// Reads `19`, or `19:19` with the given separator.
pub fn square_size(text: &str, separator: char) -> Option<u8> {
    let text = compact(text);
    let (columns, rows) = text.split_once(separator).unwrap_or((&text, &text));
    columns.parse().ok().filter(|_| columns == rows)
}

pub fn game(info: &Info<'_>) -> Result<GameKind, Fault> {
    let Some(value) = info.get("GM") else { return Ok(GameKind::Go) };
    let word = compact(value.text);
    let is_named = |game: &GameKind| word.parse() == Ok(game_number(*game)) || word == <&str>::from(game);
    GameKind::iter().find(is_named).ok_or_else(|| value.blame(Cause::UnsupportedGame))
}

fn with_size(info: &Info<'_>, game: GameKind, size: u8) -> Option<Rules> {
    let word = |id| compact(info.get(id).map_or("", |value| value.text));
    match game {
        GameKind::Go => go_rules(info, size, &word("RU")).map(Rules::Go),
        GameKind::Gomoku => gomoku_rules(size, &word("RU"), &word("ON")).map(Rules::Gomoku),
        GameKind::Reversi => Some(Rules::Reversi).filter(|rules| rules.size() == size),
    }
}

fn go_rules(info: &Info<'_>, size: u8, rule_set: &str) -> Option<go::Rules> {
    const BY_TERRITORY: [&str; 7] = ["jap", "jp", "kor", "territory", "日", "韩", "韓"];
    let by_territory = BY_TERRITORY.iter().any(|name| rule_set.starts_with(name));
    let scoring = if by_territory { Scoring::Territory } else { Scoring::Area };
    let most = go::Rules::MAX_KOMI.as_f64();
    let komi = info.komi().map(|points| Halves::new((points.clamp(-most, most) * 2.0).round() as i32));
    let handicap = info.handicap().and_then(|stones| u8::try_from(stones).ok());
    let handicap = handicap.filter(|stones| go::Rules::HANDICAPS.contains(stones)).unwrap_or(0);
    go::Rules::new(size, komi, handicap, scoring).ok()
}

/// The numbers are the Gomocup protocol's, which tournament managers write.
fn gomoku_rules(size: u8, rule_set: &str, opening: &str) -> Option<gomoku::Rules> {
    let variant = match rule_set {
        "1" | "standard" => Variant::Standard,
        "4" | "rif" => Variant::Renju,
        name if name.contains("renju") => Variant::Renju,
        _ => Variant::Freestyle,
    };
    let opening = match opening {
        "swap2" => Opening::Swap2,
        "taraguchi-10" => Opening::Taraguchi10,
        _ => Opening::Free,
    };
    gomoku::Rules::new(variant, size, opening)
        .or_else(|_| gomoku::Rules::new(variant, size, Opening::Free))
        .ok()
}

pub fn write(out: &mut String, rules: Rules) {
    let mut push = |id, value: &str| push_property(out, id, value);
    push("GM", &game_number(rules.kind()).to_string());
    push("SZ", &rules.size().to_string());
    match rules {
        Rules::Go(rules) => {
            let rule_set = match rules.scoring() {
                Scoring::Area => "Chinese",
                Scoring::Territory => "Japanese",
            };
            push("RU", rule_set);
            push("KM", &rules.komi().to_string());
            if rules.handicap() > 0 {
                push("HA", &rules.handicap().to_string());
            }
        }
        Rules::Gomoku(rules) => {
            let rule_set = match rules.variant() {
                Variant::Freestyle => "Freestyle",
                Variant::Standard => "Standard",
                Variant::Renju => "Renju",
            };
            push("RU", rule_set);
            match rules.opening() {
                Opening::Free => {}
                Opening::Swap2 => push("ON", "Swap2"),
                Opening::Taraguchi10 => push("ON", "Taraguchi-10"),
            }
        }
        Rules::Reversi => {}
    }
}
