//! The best rated players of each game.

use egui::{RichText, Ui};
use stonehall_protocol::{Leader, Message, Request};
use stonehall_rules::GameKind;
use stonehall_sdk::Session;
use strum::IntoEnumIterator as _;

use super::profile::ProfileScreen;
use crate::app::Intent;
use crate::services::query::Query;
use crate::widgets::answer::answer;
use crate::widgets::buttons::{choice, link};
use crate::widgets::layout::{card, page, row};
use crate::words;

pub struct Leaders {
    kind: GameKind,
    leaders: Query<Vec<Leader>>,
}

impl Default for Leaders {
    fn default() -> Self {
        Self { kind: GameKind::Gomoku, leaders: Query::default() }
    }
}

impl Leaders {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Intent> {
        page(ui, 560.0, |ui| {
            ui.horizontal(|ui| {
                choice(ui, &mut self.kind, GameKind::iter().map(|kind| (kind, words::game(kind))))
            });
            self.leaders.follow(ui.ctx(), session, Request::Leaderboard { kind: self.kind }, |message| {
                match message {
                    Message::Leaderboard { leaders, .. } => Some(leaders),
                    _ => None,
                }
            });
            card(ui, |ui| {
                let leaders = answer(ui, &self.leaders)?;
                let chosen =
                    leaders.iter().zip(1..).fold(None, |chosen, (it, rank)| line(ui, rank, it).or(chosen));
                let note = if leaders.is_empty() { tr!("leaders-none") } else { tr!("leaders-provisional") };
                ui.weak(note);
                chosen
            })
        })
    }
}

fn line(ui: &mut Ui, rank: usize, leader: &Leader) -> Option<Intent> {
    let name = |ui: &mut Ui| {
        ui.add_sized([28.0, 28.0], egui::Label::new(RichText::new(rank.to_string()).weak()));
        link(ui, leader.nickname.as_str()).clicked()
    };
    let (clicked, _) = row(ui, 28.0, name, |ui| {
        ui.add_sized([56.0, 28.0], egui::Label::new(RichText::new(words::rating(leader.rating)).size(17.0)));
        ui.weak(tr!("games-count", count = leader.games))
    });
    clicked.then(|| Intent::open(ProfileScreen::of(Some(leader.nickname.clone()))))
}
