//! The ways about the lobby: a row along the top or, on a phone, along the bottom.

use egui::Ui;
use stonehall_sdk::Session;

use super::{Lobby, Tab};
use crate::app::Intent;
use crate::screens::Screen;
use crate::screens::account::Account;
use crate::screens::leaders::Leaders;
use crate::screens::profile::ProfileScreen;
use crate::widgets::buttons::{choice, menu};
use crate::widgets::icons::{Icon, tab};
use crate::widgets::layout::row;

impl Lobby {
    pub(super) fn top_tabs(&mut self, ui: &mut Ui, session: &Session) -> Option<Intent> {
        let counted =
            |name: String, count: usize| if count == 0 { name } else { format!("{name} · {count}") };
        let tabs = [
            (Tab::Play, counted(tr!("tab-play"), session.club().challenges.received.len())),
            (Tab::Watch, counted(tr!("watch"), session.lobby().live.len())),
            (Tab::Tournaments, counted(tr!("tab-tournaments"), unfinished_tournaments(session))),
        ];
        let tabs =
            tabs.into_iter().chain(session.is_organiser().then(|| (Tab::Organise, tr!("tab-organise"))));
        let others = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 9.0;
            other_screens(ui, session)
        };
        row(ui, 30.0, |ui| choice(ui, &mut self.tab, tabs), others).1
    }

    pub(super) fn bottom_tabs(&mut self, ui: &mut Ui, session: &Session, has_unread: bool) -> Option<Intent> {
        let tabs = [
            (Tab::Play, Icon::Play, tr!("tab-play"), !session.club().challenges.received.is_empty()),
            (Tab::Watch, Icon::Watch, tr!("watch"), false),
            (Tab::Tournaments, Icon::Cup, tr!("tab-events"), unfinished_tournaments(session) > 0),
            (Tab::People, Icon::People, tr!("tab-people"), false),
            (Tab::Talk, Icon::Chat, tr!("chat"), has_unread),
        ];
        let width = ui.available_width() / (tabs.len() + 1) as f32;
        ui.spacing_mut().item_spacing.x = 0.0;
        let row = ui.horizontal(|ui| {
            for (which, icon, name, news) in tabs {
                if tab(ui, width, (icon, &name), self.tab == which, news && self.tab != which).clicked() {
                    self.tab = which;
                }
            }
            let more = tab(ui, width, (Icon::Menu, &tr!("more")), self.tab == Tab::Organise, false);
            menu(&more, |ui| {
                if session.is_organiser() && ui.button(tr!("tab-organise")).clicked() {
                    self.tab = Tab::Organise;
                    ui.close();
                }
                other_screens(ui, session)
            })
        });
        row.inner
    }
}

fn unfinished_tournaments(session: &Session) -> usize {
    session.club().tournaments.iter().filter(|it| !it.finished).count()
}

fn other_screens(ui: &mut Ui, session: &Session) -> Option<Intent> {
    let may_add = session.club().notices.house.new_passwords || session.is_organiser();
    let account =
        if session.is_account() { Some(tr!("account")) } else { may_add.then(|| tr!("account-add")) };
    let account = account.is_some_and(|name| ui.button(name).clicked());
    let leaders = ui.button(tr!("leaders")).clicked().then(|| Screen::Leaders(Leaders::default()));
    let profile = ui.button(tr!("my-games")).clicked().then(|| ProfileScreen::of(None));
    account.then(|| Screen::Account(Account::default())).or(leaders).or(profile).map(Intent::open)
}
