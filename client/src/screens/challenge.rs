//! Proposing a game to one player, or to the hall's computer.

use egui::Ui;
use stonehall_protocol::{Challenge, Nickname, Refusal, Request};
use stonehall_rules::Colour;
use stonehall_sdk::Session;
use stonehall_table::Terms;

use crate::app::Intent;
use crate::services::preferences::Preferences;
use crate::widgets::buttons::wide;
use crate::widgets::layout::{card, page};
use crate::widgets::terms;

pub struct ChallengeScreen {
    nickname: Nickname,
    is_account: bool,
    colour: Option<Colour>,
    private: bool,
}

impl ChallengeScreen {
    pub fn to(nickname: Nickname, is_account: bool) -> Self {
        Self { nickname, is_account, colour: None, private: false }
    }

    pub fn title(&self) -> String {
        if self.nickname.is_computer() {
            tr!("home-computer")
        } else {
            tr!("challenge-title", nickname = self.nickname.as_str())
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, preferences: &mut Preferences) -> Option<Intent> {
        let Preferences { terms, level, .. } = preferences;
        let sent = page(ui, 560.0, |ui| {
            card(ui, |ui| {
                terms::edit(ui, terms);
                terms::own_colour(ui, &mut self.colour);
                if self.nickname.is_computer() {
                    terms::level(ui, level);
                    return ui.add(wide(tr!("start-game"))).clicked();
                }
                let obstacle = (!session.is_account() || !self.is_account).then_some(Refusal::AccountNeeded);
                ui.horizontal_wrapped(|ui| {
                    terms::rated(ui, terms, obstacle.or(self.private.then_some(Refusal::PrivateRated)));
                    ui.checkbox(&mut self.private, tr!("private")).on_hover_text(tr!("private-about"));
                });
                ui.add(wide(tr!("challenge-send"))).clicked()
            })
        });
        let Self { colour, private, .. } = *self;
        if self.nickname.is_computer() {
            let terms = Terms { rated: false, ..*terms };
            return sent.then_some(Intent::Send(Request::PlayComputer { level: level.get(), terms, colour }));
        }
        sent.then(|| {
            Intent::Send(Request::Challenge(Challenge {
                nickname: self.nickname.clone(),
                terms: *terms,
                colour,
                private,
            }))
        })
    }
}
