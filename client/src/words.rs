//! Putting the game's own things into the player's language.

use fluent_bundle::FluentArgs;
use stonehall_engine::Error as EngineError;
use stonehall_protocol::{Failure, Nickname, Plan, Rating, Refusal, TournamentSummary};
use stonehall_record::{Margin, ReadError, Verdict};
use stonehall_rules::gomoku::{Opening, Variant};
use stonehall_rules::{Colour, GameKind, Illegal, Move, Position, Rules, go};
use stonehall_sdk::{BadAddress, Trouble};
use stonehall_table::{Millis, Outcome, Pace, Reason, Terms};
use stonehall_tournament::Format;

use crate::language::lookup;

pub fn colour(colour: Colour) -> String {
    match colour {
        Colour::Black => tr!("black"),
        Colour::White => tr!("white"),
    }
}

pub fn game(kind: GameKind) -> String {
    tr!(format!("game-{}", <&str>::from(kind)))
}

pub fn variant(variant: Variant) -> String {
    tr!(format!("variant-{}", <&str>::from(variant)))
}

pub fn opening(opening: Opening) -> String {
    tr!(format!("opening-{}", <&str>::from(opening)))
}

pub fn scoring(scoring: go::Scoring) -> String {
    tr!(format!("scoring-{}", <&str>::from(scoring)))
}

pub fn a_move(rules: Rules, at: Move) -> String {
    at.point().map_or_else(|| tr!("move-pass"), |point| rules.label(point))
}

pub fn rules(rules: Rules) -> String {
    let name = format!("{} {1}×{1}", game(rules.kind()), rules.size());
    let parts = match rules {
        Rules::Gomoku(rules) => [
            Some(name),
            (rules.variant() != Variant::Freestyle).then(|| variant(rules.variant())),
            (rules.opening() != Opening::Free).then(|| opening(rules.opening())),
            None,
        ],
        Rules::Go(rules) => [
            Some(name),
            (rules.handicap() > 0).then(|| tr!("terms-handicap", stones = rules.handicap())),
            Some(tr!("terms-komi", komi = rules.komi().to_string())),
            (rules.scoring() != go::Scoring::Area).then(|| scoring(rules.scoring())),
        ],
        Rules::Reversi => return game(GameKind::Reversi),
    };
    list(parts)
}

pub fn terms(terms: Terms) -> String {
    let clock = terms.clock.map_or_else(|| tr!("terms-no-clock"), |control| pace(control.pace()));
    list([Some(rules(terms.rules)), Some(clock), terms.rated.then(|| tr!("terms-rated"))])
}

pub fn list(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn computer(level: u8) -> String {
    tr!("computer-level", level = level)
}

/// A player in a hall, where `level` is that of the game's computer if it has one.
pub fn player(nickname: &Nickname, level: Option<u8>) -> String {
    level.filter(|_| nickname.is_computer()).map_or_else(|| nickname.to_string(), computer)
}

/// Black's estimated lead in Go.
pub fn lead(points: f32) -> String {
    let leader = if points > 0.0 { Colour::Black } else { Colour::White };
    tr!("estimate", colour = colour(leader), points = format!("{:.0}", points.abs().max(1.0)))
}

pub fn engine_error(error: &EngineError) -> String {
    let detail = match error {
        EngineError::CannotStart { cause: said }
        | EngineError::Crashed { said }
        | EngineError::Nonsense { said } => said.clone(),
        EngineError::Refused { command, said } => format!("{command}: {said}"),
        EngineError::IllegalMove { at, .. } => at.clone(),
        EngineError::Hung { waited } => waited.as_secs().to_string(),
        _ => String::new(),
    };
    tr!(format!("engine-{}", <&str>::from(error)), detail = detail)
}

pub fn format(format: Format) -> String {
    match format {
        Format::RoundRobin => tr!("format-round-robin"),
        Format::Swiss { .. } => tr!("format-swiss"),
        Format::McMahon { .. } => tr!("format-mcmahon"),
    }
}

pub fn plan(plan: &Plan) -> String {
    list([Some(format(plan.format)), Some(terms(plan.terms))])
}

/// How far a tournament has come.
pub fn stage(summary: &TournamentSummary) -> String {
    let stage = match (summary.round, summary.plan.format) {
        _ if summary.finished => tr!("stage-finished"),
        (0, Format::RoundRobin) => tr!("stage-open"),
        (0, Format::Swiss { rounds } | Format::McMahon { rounds, .. }) => {
            tr!("stage-open-for", rounds = rounds)
        }
        (round, Format::RoundRobin) => tr!("round", round = round),
        (round, Format::Swiss { rounds } | Format::McMahon { rounds, .. }) => {
            tr!("stage-round", round = round, rounds = rounds)
        }
    };
    list([Some(stage), Some(tr!("stage-players", count = summary.entrants))])
}

pub fn lines(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn pace(pace: Pace) -> String {
    let span = |seconds: u32| match seconds % 60 {
        0 => tr!("minutes", count = seconds / 60),
        _ => tr!("seconds", count = seconds),
    };
    match pace {
        Pace::Fischer { main, increment } => {
            format!("{} + {}", span(main), tr!("seconds", count = increment))
        }
        Pace::Byoyomi { main, periods, period } => format!("{} + {periods}×{}", span(main), span(period)),
        Pace::PerMove { limit } => tr!("terms-per-move", time = span(limit)),
    }
}

/// Whole seconds, rounded up so that zero shows only when the time is gone.
pub fn time(left: Millis) -> String {
    let seconds = (left.max(Millis::ZERO) + Millis(999)).0 / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The stones that a side has captured in Go, or its discs in Reversi.
pub fn tally(position: &Position, colour: Colour) -> Option<String> {
    match position.rules().has_discs() {
        true => Some(tr!("tally-discs", count = position.grid().count()[colour])),
        false => position.captures().map(|captures| tr!("tally-captures", count = captures[colour])),
    }
}

pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.rating, if rating.provisional { "?" } else { "" })
}

/// Why a game ended as it did.
pub fn reason(outcome: Outcome) -> String {
    let loser = outcome.winner.map(|winner| colour(winner.other()));
    match (outcome.reason, outcome.score, loser) {
        _ if outcome.ruled => tr!("reason-ruled"),
        (_, Some(score), _) => {
            tr!("reason-score", black = score.black.to_string(), white = score.white.to_string())
        }
        (Reason::Five, ..) => tr!("reason-five"),
        (Reason::FullBoard, ..) => tr!("reason-full-board"),
        (Reason::Agreement, ..) => tr!("reason-agreement"),
        (Reason::Resignation, _, Some(loser)) => tr!("reason-resignation", loser = loser),
        (Reason::Timeout, _, Some(loser)) => tr!("reason-timeout", loser = loser),
        (Reason::Abandoned, _, Some(loser)) => tr!("reason-abandoned", loser = loser),
        (Reason::Abandoned, ..) => tr!("reason-both-left"),
        (Reason::Aborted | Reason::Score | Reason::Resignation | Reason::Timeout, ..) => {
            tr!("reason-aborted")
        }
    }
}

/// A number of 子, in the quarters that Chinese counting speaks of.
pub fn zi(amount: f64) -> String {
    let quarters = (amount.abs() * 4.0).round() as usize;
    match (quarters / 4, ["", "¼", "½", "¾"][quarters % 4]) {
        (0, fraction) if !fraction.is_empty() => fraction.to_owned(),
        (whole, fraction) => format!("{whole}{fraction}"),
    }
}

pub fn verdict(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Win { winner, by } => {
            let how = match by {
                Margin::Points(points) => Some(tr!("verdict-points", points = points.to_string())),
                Margin::Resignation => Some(tr!("reason-resignation", loser = colour(winner.other()))),
                Margin::Time => Some(tr!("reason-timeout", loser = colour(winner.other()))),
                Margin::Forfeit | Margin::Unstated => None,
            };
            list([Some(tr!("result-wins", winner = colour(*winner))), how])
        }
        Verdict::Draw => tr!("result-draw"),
        Verdict::Void => tr!("result-void"),
        Verdict::Other(words) => words.chars().take(80).collect(),
    }
}

/// A cause that only a newer server knows is shown in that server's own words.
pub fn failure(failure: &Failure) -> String {
    lookup(&format!("error-{}", failure.cause), &FluentArgs::new()).unwrap_or_else(|| failure.message.clone())
}

pub fn refusal(refusal: impl Into<Refusal>) -> String {
    failure(&refusal.into().into())
}

pub fn illegal(why: Illegal) -> String {
    refusal(stonehall_table::Refusal::from(why))
}

/// Why a click on the board did nothing, unless the board makes that plain.
pub fn worth_saying(why: Illegal) -> Option<String> {
    (why != Illegal::Taken).then(|| illegal(why))
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::UnknownHost => tr!("trouble-unknown-host"),
        Trouble::Refused => tr!("trouble-refused"),
        Trouble::TimedOut => tr!("trouble-timed-out"),
        Trouble::Unreachable => tr!("trouble-unreachable"),
        Trouble::NotAHall => tr!("trouble-not-a-hall"),
        Trouble::KeyChanged(key) => tr!("trouble-key-changed", key = key.short()),
        Trouble::Lost => tr!("trouble-lost"),
        Trouble::Denied(denied) => failure(denied),
    }
}

pub fn bad_address(bad: BadAddress) -> String {
    match bad {
        BadAddress::Empty => tr!("address-empty"),
        BadAddress::Host => tr!("address-bad-host"),
        BadAddress::Port => tr!("address-bad-port"),
    }
}

pub fn read_error(error: &ReadError) -> String {
    let cause = tr!(format!("record-{}", <&str>::from(&error.cause)), detail = error.cause.detail());
    match error.place {
        Some(place) => tr!("unreadable-at", cause = cause, line = place.line, column = place.column),
        None => tr!("unreadable", cause = cause),
    }
}
