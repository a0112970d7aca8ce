//! Prompts for play itself: whose turn it is, and the steps of an opening.

use stonehall_rules::gomoku::{Choice, PROPOSALS, Step};
use stonehall_rules::{Move, Point};
use stonehall_table::{Action, Countdown, OfferKind, Ply};

use super::{Press, Prompt};
use crate::screens::game::advice::Wish;
use crate::screens::game::{Command, Sitting};
use crate::services::engines::Engine;
use crate::words;

pub fn past(sitting: &Sitting<'_>, shown: usize) -> Prompt {
    let is_called = sitting.me().is_some() && sitting.is_my_turn();
    let prompt = Prompt::new(
        tr!("past-title", number = shown),
        if is_called { tr!("your-turn") } else { String::new() },
    );
    prompt.calling().button(tr!("past-return"), Press::ToPresent)
}

/// A program at this screen has failed. The game and its clocks wait.
pub fn stuck(sitting: &Sitting<'_>) -> Option<Prompt> {
    let rival = sitting.rival()?;
    let retry = |engine| Press::Follow(sitting.command(Command::Retry(engine)));
    let prompt = Prompt::new(tr!("stuck-title"), words::engine_error(rival.trouble.as_ref()?)).calling();
    Some(
        prompt
            .button(tr!("stuck-retry"), retry(rival.seating.engine.clone()))
            .button(tr!("stuck-built-in"), retry(Engine::COACH)),
    )
}

pub fn turn(sitting: &Sitting<'_>, proposals: Option<&[Point]>) -> Prompt {
    let (table, is_mine) = (sitting.table, sitting.is_my_turn());
    let actor = table.history().actor();
    let title = match sitting.me() {
        Some(_) if is_mine => tr!("your-turn"),
        Some(_) if sitting.is_against_the_computer() => tr!("computer-thinking"),
        Some(_) => tr!("their-turn"),
        _ => tr!("turn-of", name = sitting.short_name(actor)),
    };
    let mut prompt = match (table.position().opening_step(), proposals) {
        (Some(Step::Choose { .. }), Some(proposals)) => propose(sitting, proposals),
        (Some(Step::Choose { place_two, propose }), None) if is_mine => choose(sitting, place_two, propose),
        (Some(step), _) => Prompt::new(title, opening_step(sitting, &step)),
        (None, _) if table.terms().rules.allows_pass() && sitting.hand().is_some() => {
            let pass = is_mine.then(|| Press::Follow(sitting.command(Command::Play(Move::Pass))));
            // At one screen, a double click would pass for both.
            let subject = (
                sitting.me().is_none().then(|| table.seq()).filter(|_| last_pass(sitting).is_some()),
                Vec::new(),
            );
            Prompt {
                subject,
                ..Prompt::new(title, last_pass(sitting).unwrap_or_default()).button(tr!("pass"), pass)
            }
        }
        (None, _) => Prompt::new(title, last_pass(sitting).unwrap_or_default()),
    };
    if sitting.may_be_helped && table.position().opening_step().is_none() {
        prompt = prompt.button(tr!("hint"), is_mine.then_some(Press::Advise(Wish::Hint)));
        if table.position().as_go().is_some() {
            prompt = prompt.button(tr!("territory"), Press::Advise(Wish::Territory));
        }
    }
    // Colours may just have changed hands.
    let is_opening = table.terms().rules.has_opening() && table.history().moves().len() <= 7;
    if let Some(me) = sitting.me().filter(|_| is_opening && prompt.detail.is_empty()) {
        prompt.detail = tr!("opening-settled", colour = words::colour(sitting.colour(me)));
    }
    let claim_at = sitting.me().and_then(|me| table.claim_at(me)).filter(|&at| at > sitting.now);
    let countdown = match (claim_at, table.countdown()) {
        (Some(at), _) => Some((at - sitting.now, tr!("claim-in", time = words::time(at - sitting.now)))),
        (_, Some((Countdown::FirstMove(_), end))) => {
            Some((end - sitting.now, tr!("first-move-in", time = words::time(end - sitting.now))))
        }
        _ => None,
    };
    let (left, countdown) = countdown.unzip();
    let stopped = table.is_stopped().then(|| tr!("clocks-stopped"));
    let detail = Some(prompt.detail).filter(|detail| !detail.is_empty());
    prompt.detail = [detail, countdown, stopped, own_offer(sitting)]
        .into_iter()
        .flatten()
        .take(2)
        .collect::<Vec<_>>()
        .join(" ");
    Prompt { left, ..prompt }
}

fn own_offer(sitting: &Sitting<'_>) -> Option<String> {
    let mine = sitting.colour(sitting.me()?);
    Some(match sitting.table.offers().iter().rfind(|offer| offer.by == mine)?.what {
        OfferKind::Draw => tr!("offered-draw"),
        OfferKind::Takeback => tr!("offered-takeback"),
        OfferKind::Restart => tr!("offered-restart"),
        OfferKind::Rematch => return None,
    })
}

fn last_pass(sitting: &Sitting<'_>) -> Option<String> {
    let history = sitting.table.history();
    let (&Move::Pass, before) = history.moves().split_last()? else { return None };
    let name = words::colour(history.colour_at(Ply(before.len())));
    Some(if history.ends_in_forced_pass() {
        tr!("passed-by-force", name = name)
    } else if before.last() == Some(&Move::Pass) {
        tr!("play-resumed")
    } else {
        tr!("passed", name = name)
    })
}

fn opening_step(sitting: &Sitting<'_>, step: &Step) -> String {
    let colour = words::colour(sitting.table.position().to_move());
    match step {
        Step::Place { within: None } => tr!("opening-place", colour = colour),
        Step::Place { within: Some(0) } => tr!("opening-centre"),
        Step::Place { within: Some(lines) } => tr!("opening-within", colour = colour, side = 2 * lines + 1),
        Step::Choose { .. } => tr!("opening-choosing"),
        Step::Pick(_) => tr!("opening-pick"),
    }
}

fn answer(sitting: &Sitting<'_>, choice: Choice) -> Press {
    Press::Follow(sitting.act(Action::Choose { ply: sitting.table.history().ply(), choice }))
}

fn choose(sitting: &Sitting<'_>, place_two: bool, propose: bool) -> Prompt {
    let actor = sitting.table.history().actor();
    let (held, next) = (sitting.colour(actor), words::colour(sitting.table.position().to_move()));
    let title = match sitting.me() {
        Some(_) => tr!("choose-title"),
        None => tr!("choose-title-for", name = sitting.name(actor)),
    };
    let prompt = Prompt::new(title, tr!("choose-detail", colour = next))
        .button(tr!("choose-colour", colour = words::colour(held)), answer(sitting, Choice::Keep))
        .button(tr!("choose-colour", colour = words::colour(held.other())), answer(sitting, Choice::Swap));
    match (place_two, propose) {
        (true, _) => prompt.button(tr!("choose-place-two"), answer(sitting, Choice::PlaceTwo)),
        (_, true) => prompt.button(tr!("choose-propose"), Press::Propose(Some(Vec::new()))),
        _ => prompt,
    }
}

fn propose(sitting: &Sitting<'_>, proposals: &[Point]) -> Prompt {
    let send = (proposals.len() == PROPOSALS).then(|| answer(sitting, Choice::Propose(proposals.to_vec())));
    Prompt::new(tr!("propose-title", count = proposals.len()), tr!("propose-detail"))
        .calling()
        .button(tr!("propose-send"), send)
        .button(tr!("cancel"), Press::Propose(None))
}
