//! The things that a player can do at any time.

use egui::{Button, Ui};
use stonehall_sdk::Session;
use stonehall_table::{Action, OfferKind};

use super::{Command, Sitting};
use crate::app::Intent;
use crate::screens::lobby::decide_menu;
use crate::screens::setup::Setup;
use crate::screens::{Review, Screen};
use crate::services::link::Place;
use crate::services::local::LocalGame;
use crate::widgets::buttons::menu;
use crate::words;

pub fn row(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        buttons(ui, sitting, |ui| menu(&ui.button(tr!("more")), |ui| more(ui, sitting)))
    });
    row.inner
}

/// For one menu.
pub fn all(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    let chosen = buttons(ui, sitting, |ui| more(ui, sitting));
    let game = sitting.game.filter(|game| !game.billing.private && ui.button(tr!("share")).clicked());
    game.map(|game| Intent::Share(Place::Game(game.id.clone()))).or(chosen)
}

fn buttons(
    ui: &mut Ui,
    sitting: &Sitting<'_>,
    rarer: impl FnOnce(&mut Ui) -> Option<Intent>,
) -> Option<Intent> {
    let is_over = sitting.table.result().is_some();
    if let Some(game) = sitting.game.filter(|game| game.seat.is_none()) {
        let may_decide = !is_over && sitting.session.is_some_and(Session::is_organiser);
        let kept = keep(ui, sitting);
        return may_decide
            .then(|| decide_menu(ui, &game.id, &game.table.by_colour(&game.names)))
            .flatten()
            .or(kept);
    }
    let first = if sitting.game.is_some() { offers(ui, sitting) } else { at_one_screen(ui, sitting) };
    let rest = if is_over { keep(ui, sitting) } else { resign(ui, sitting).or(rarer(ui)) };
    first.or(rest)
}

/// A button that is greyed out, with the reason, when the table would refuse its action.
fn action(ui: &mut Ui, sitting: &Sitting<'_>, name: String, action: Action) -> Option<Intent> {
    let obstacle = sitting.obstacle(&action);
    let mut button = ui.add_enabled(obstacle.is_none() && sitting.hand().is_some(), Button::new(name));
    if let Some(obstacle) = obstacle {
        button = button.on_disabled_hover_text(words::refusal(obstacle));
    }
    button.clicked().then(|| sitting.act(action))
}

fn offers(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    if sitting.table.result().is_some() {
        return None;
    }
    let takeback = action(ui, sitting, tr!("ask-takeback"), Action::Offer { what: OfferKind::Takeback });
    action(ui, sitting, tr!("offer-draw"), Action::Offer { what: OfferKind::Draw }).or(takeback)
}

fn at_one_screen(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    let undo = ui.add_enabled(sitting.local.and_then(LocalGame::undone).is_some(), Button::new(tr!("undo")));
    let new = ui
        .button(tr!("new-game"))
        .clicked()
        .then(|| Intent::open(Screen::Setup(Setup::new(sitting.rival().is_some()))));
    undo.clicked().then(|| sitting.command(Command::Undo)).or(new)
}

fn resign(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    let resign = action(ui, sitting, tr!("resign"), Action::Resign)?;
    let question = match sitting.me() {
        Some(_) => tr!("ask-resign"),
        None => tr!("ask-resign-for", name = sitting.name(sitting.hand()?)),
    };
    Some(resign.after_asking(question, tr!("resign-confirm")))
}

fn more(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    let restart = match sitting.game {
        Some(game) if game.billing.tournament.is_some() => None,
        Some(_) => action(ui, sitting, tr!("offer-restart"), Action::Offer { what: OfferKind::Restart }),
        None => ui
            .button(tr!("restart"))
            .clicked()
            .then(|| sitting.command(Command::Restart).after_asking(tr!("ask-new-game"), tr!("restart"))),
    };
    keep(ui, sitting).or(restart)
}

fn keep(ui: &mut Ui, sitting: &Sitting<'_>) -> Option<Intent> {
    let is_live =
        sitting.table.result().is_none() && sitting.hand().is_some() && !sitting.is_against_the_computer();
    // Trying moves on another board is not done in a serious game.
    let review = (!(is_live && sitting.is_serious()) && ui.button(tr!("review")).clicked()).then(|| {
        let mut review = Review::at_end(sitting.record());
        review.is_live = is_live;
        Screen::Review(Box::new(review))
    });
    ui.button(tr!("save"))
        .clicked()
        .then(|| Intent::save(vec![sitting.record()]))
        .or(review.map(Intent::open))
}
