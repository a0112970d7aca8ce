//! An organiser's buttons for a player and for a game.

use egui::Ui;
use stonehall_protocol::{Desk, GameId, Nickname, Order};
use stonehall_rules::{ByColour, Colour};
use stonehall_table::Ruling;

use crate::app::Intent;

/// `is_account` is `None` for a name that was typed, which may be anybody's.
pub fn over(ui: &mut Ui, desk: &Desk, name: &Nickname, is_account: Option<bool>) -> Option<Intent> {
    let (nickname, who) = (|| name.clone(), name.as_str());
    let is_on = |list: &[Nickname]| list.iter().any(|listed| listed.is_same_as(name));
    let (is_muted, is_banned) = (is_on(&desk.muted), is_on(&desk.banned));
    let powers = [
        Some((
            if is_muted { tr!("unmute") } else { tr!("mute") },
            Order::Mute { nickname: nickname(), on: !is_muted },
            None,
        )),
        Some((tr!("kick"), Order::Kick { nickname: nickname() }, None)),
        Some(match is_banned {
            true => (tr!("unban"), Order::Ban { nickname: nickname(), on: false }, None),
            false => (
                tr!("ban"),
                Order::Ban { nickname: nickname(), on: true },
                Some(tr!("ask-ban", nickname = who)),
            ),
        }),
        (is_account != Some(true))
            .then(|| (tr!("move-guest"), Order::MoveGuest { nickname: nickname() }, None)),
        (is_account != Some(false)).then(|| {
            (
                tr!("reset-password"),
                Order::ResetPassword { nickname: nickname() },
                Some(tr!("ask-reset", nickname = who)),
            )
        }),
        Some((
            tr!("free-nickname"),
            Order::FreeNickname { nickname: nickname() },
            Some(tr!("ask-free", nickname = who)),
        )),
    ];
    let chosen = powers.into_iter().flatten().fold(None, |chosen, (name, order, question)| {
        let intent = ui.button(name).clicked().then(|| match question {
            Some(question) => Intent::order(order).after_asking(question, tr!("go-ahead")),
            None => Intent::order(order),
        });
        intent.or(chosen)
    });
    (is_account == Some(false) && ui.button(tr!("refuse-nickname")).clicked())
        .then(|| refuse(name))
        .or(chosen)
}

/// Once nobody holds a nickname, a ban falls on the name alone.
fn refuse(name: &Nickname) -> Intent {
    let orders =
        [Order::FreeNickname { nickname: name.clone() }, Order::Ban { nickname: name.clone(), on: true }];
    Intent::Several(orders.map(Intent::order).into())
        .after_asking(tr!("ask-refuse-nickname", nickname = name.as_str()), tr!("go-ahead"))
}

pub fn decide_menu(ui: &mut Ui, game: &GameId, players: &ByColour<Nickname>) -> Option<Intent> {
    let wins = Colour::BOTH
        .map(|colour| (Ruling::win_for(colour), tr!("result-wins", winner = players[colour].as_str())));
    let rulings = wins.into_iter().chain([(Ruling::Draw, tr!("result-draw")), (Ruling::Abort, tr!("abort"))]);
    let menu = ui.menu_button(tr!("decide"), |ui| {
        rulings.fold(None, |chosen, (ruling, name)| {
            ui.button(&name).clicked().then_some((ruling, name)).or(chosen)
        })
    });
    let (ruling, name) = menu.inner??;
    let question =
        tr!("ask-decide", black = players.black.as_str(), white = players.white.as_str(), ruling = name);
    Some(Intent::order(Order::Decide { game: game.clone(), ruling }).after_asking(question, tr!("go-ahead")))
}
