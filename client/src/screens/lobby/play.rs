//! Finding an opponent: seeks, and challenges that have come.

use egui::{Button, RichText, Ui, Vec2, vec2};
use stonehall_protocol::{Challenge, Nickname, Refusal, Request, Seek};
use stonehall_sdk::Session;
use stonehall_table::Terms;

use crate::app::Intent;
use crate::screens::Screen;
use crate::screens::challenge::ChallengeScreen;
use crate::widgets::arming::armed;
use crate::widgets::buttons::primary;
use crate::widgets::layout::{card, control_height, is_narrow, list, row, split, two_lines};
use crate::widgets::terms;
use crate::words;

const BUTTON: Vec2 = vec2(160.0, 44.0);
const OFFER_HEIGHT: f32 = 40.0;
/// There the offers are part of the page, since a list that scrolls inside it would trap the finger.
const MOST_ON_A_PHONE: usize = 20;

pub fn show(ui: &mut Ui, session: &mut Session, terms: &mut Terms, has_waited: bool) -> Option<Intent> {
    let is_playing = session.playing().is_some();
    if let Some(welcome) = &session.club().notices.house.welcome {
        card(ui, |ui| ui.label(welcome.as_str()));
    }
    let quick = card(ui, |ui| quick_game(ui, session, is_playing));
    let (taken, computer) = card(ui, |ui| {
        let computer = |ui: &mut Ui| match has_waited {
            true => armed(ui, "computer", (), |ui| ui.add(primary(tr!("lobby-computer-instead")))),
            false => ui.add_enabled(!is_playing, Button::new(tr!("home-computer"))),
        };
        let (taken, computer) =
            headed(ui, tr!("lobby-seeks"), computer, |ui| offers(ui, session, is_playing));
        (taken, computer.clicked())
    });
    if computer {
        *terms = session.seeking().unwrap_or(*terms);
        return Some(Intent::open(Screen::Challenge(ChallengeScreen::to(Nickname::computer(), false))));
    }
    card(ui, |ui| {
        let find =
            |ui: &mut Ui| ui.add_enabled(!is_playing, primary(tr!("find-opponent-for-this"))).clicked();
        let settings = |ui: &mut Ui| {
            terms::edit(ui, terms);
            terms::rated(ui, terms, (!session.is_account()).then_some(Refusal::AccountNeeded));
        };
        if headed(ui, tr!("lobby-choose"), find, settings).1 {
            session.seek(*terms);
        }
    });
    quick.or(taken)
}

/// The button is beside the heading, where it stays in sight however long the body is. On a phone it comes last.
fn headed<B, T>(
    ui: &mut Ui,
    heading: String,
    button: impl FnOnce(&mut Ui) -> B,
    body: impl FnOnce(&mut Ui) -> T,
) -> (T, B) {
    if is_narrow(ui) {
        ui.heading(heading);
        return (ui.scope(body).inner, ui.vertical_centered_justified(button).inner);
    }
    let (_, pressed) = row(ui, 30.0, |ui| ui.heading(heading), button);
    (body(ui), pressed)
}

/// One click for plain Gomoku, or what the player is already about.
fn quick_game(ui: &mut Ui, session: &mut Session, is_playing: bool) -> Option<Intent> {
    let (playing, sent) = (session.playing(), session.club().challenges.sent.as_ref());
    let (title, terms) = match (playing, sent, session.seeking()) {
        (Some(game), ..) if game.table.turn() == game.seat => (tr!("your-turn"), game.table.terms()),
        (Some(game), ..) => (tr!("lobby-playing"), game.table.terms()),
        (_, Some(sent), _) => (tr!("lobby-challenged", nickname = sent.nickname.as_str()), sent.terms),
        (.., Some(terms)) => (tr!("lobby-waiting"), terms),
        _ => (tr!("lobby-quick"), Terms::default()),
    };
    let is_waiting = sent.is_some() || session.seeking().is_some();
    let size = if is_narrow(ui) { vec2(ui.available_width(), BUTTON.y) } else { BUTTON };
    let button = |ui: &mut Ui| match (is_playing, is_waiting) {
        (true, _) => ui.add_sized(size, primary(tr!("return-to-game"))),
        (_, false) => ui.add_sized(size, primary(tr!("find-opponent"))),
        (_, true) => {
            armed(ui, "seeking", sent.is_some(), |ui| ui.add_sized(size, Button::new(tr!("cancel"))))
        }
    };
    let about = |ui: &mut Ui| two_lines(ui, RichText::new(title).heading(), words::terms(terms));
    split(ui, BUTTON.y, about, button).1.clicked().then_some(())?;
    if is_playing {
        return Some(Intent::ToGame);
    }
    if !is_waiting {
        session.seek(terms);
        return None;
    }
    if sent.is_some() {
        return Some(Intent::Send(Request::CancelChallenge));
    }
    session.cancel_seek();
    None
}

enum Offer<'a> {
    Challenge(&'a Challenge),
    Seek(&'a Seek),
}

/// On a wide screen it keeps its height, so that somebody's arrival moves nothing beneath it.
fn offers(ui: &mut Ui, session: &Session, is_playing: bool) -> Option<Intent> {
    let is_wanted =
        |seek: &&Seek| seek.nickname != *session.nickname() && !session.is_blocked(&seek.nickname);
    let seeks = session.lobby().seeks.iter().filter(is_wanted).map(Offer::Seek);
    let offers: Vec<Offer<'_>> =
        session.club().challenges.received.iter().map(Offer::Challenge).chain(seeks).collect();
    let show = |ui: &mut Ui, place, offer: &Offer<'_>| match offer {
        Offer::Challenge(challenge) => answer(ui, place, challenge),
        Offer::Seek(seek) => take(ui, place, seek, is_playing, session.is_account()),
    };
    if is_narrow(ui) && !offers.is_empty() {
        let each = |chosen: Option<Request>, (place, offer)| chosen.or(show(ui, place, offer));
        return offers.iter().take(MOST_ON_A_PHONE).enumerate().fold(None, each).map(Intent::Send);
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    let height = OFFER_HEIGHT.max(control_height(ui)) * if is_narrow(ui) { 1.0 } else { 2.3 };
    list(ui, height, OFFER_HEIGHT, &offers, &tr!("lobby-no-seeks"), show).map(Intent::Send)
}

fn take(ui: &mut Ui, place: usize, seek: &Seek, is_playing: bool, is_account: bool) -> Option<Request> {
    let Seek { nickname, terms, rating } = seek;
    let obstacle = is_playing
        .then_some(Refusal::AlreadyPlaying)
        .or((terms.rated && !is_account).then_some(Refusal::AccountNeeded));
    let play = |ui: &mut Ui| {
        let play = ui.add_enabled(obstacle.is_none(), primary(tr!("play")));
        let play = play.accessible_name(tr!("play-against", nickname = nickname.as_str()));
        play.on_disabled_hover_text(obstacle.map_or_else(|| words::terms(*terms), words::refusal)).clicked()
    };
    let name = words::list([Some(nickname.to_string()), rating.map(words::rating)]);
    let about = |ui: &mut Ui| two_lines(ui, name, words::terms(*terms));
    let (_, taken) =
        row(ui, OFFER_HEIGHT, about, |ui| armed(ui, ("offer", place), (nickname.as_str(), terms), play));
    taken.then(|| Request::TakeSeek { nickname: nickname.clone(), terms: *terms })
}

fn answer(ui: &mut Ui, place: usize, challenge: &Challenge) -> Option<Request> {
    let Challenge { nickname, terms, colour, private } = challenge;
    let details = words::list([
        colour.map(|theirs| tr!("challenge-you-play", colour = words::colour(theirs.other()))),
        private.then(|| tr!("private")),
        Some(words::terms(*terms)),
    ]);
    let title = RichText::new(tr!("challenge-from", nickname = nickname.as_str()))
        .color(crate::theme::palette(ui).accent);
    let buttons = |ui: &mut Ui| {
        let accept = ui.add(primary(tr!("accept"))).clicked();
        (ui.button(tr!("decline")).clicked() || accept).then_some(accept)
    };
    let subject = (nickname.as_str(), terms, colour, private);
    let (_, accept) = split(
        ui,
        OFFER_HEIGHT,
        |ui| two_lines(ui, title, details),
        |ui| armed(ui, ("offer", place), subject, buttons),
    );
    accept.map(|accept| Request::AnswerChallenge { challenge: challenge.clone(), accept })
}
