//! The lobby: tabs for what there is to do, beside who is here and what they say.

mod desk;
mod live;
mod people;
mod play;
mod powers;
mod tabs;
mod talk;

use egui::{Panel, Ui};
pub use people::People;
pub use powers::decide_menu;
use stonehall_protocol::Nickname;
use stonehall_sdk::Session;
use stonehall_table::Terms;

use super::tournament;
use crate::app::Intent;
use crate::services::visit::Memory;
use crate::theme::palette;
use crate::widgets::layout::{card_frame, is_compact, page, panel};

/// Somebody who has waited this long for an opponent is offered the computer.
const COMPUTER_AFTER_SECONDS: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Play,
    Watch,
    Tournaments,
    Organise,
    /// These two are tabs only on a phone.
    People,
    Talk,
}

#[derive(Default)]
pub struct Lobby {
    pub tab: Tab,
    people: People,
    talk: talk::Talk,
    desk: desk::Desk,
    seeking_since: Option<f64>,
}

impl Lobby {
    pub fn whisper_to(&mut self, nickname: Nickname) {
        self.talk.whisper_to(nickname);
        if self.tab == Tab::People {
            self.tab = Tab::Talk;
        }
    }

    /// Puts a line that the hall refused back in its field.
    pub fn give_back(&mut self, text: String) {
        self.talk.give_back(text);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        memory: &mut Memory,
        terms: &mut Terms,
    ) -> Option<Intent> {
        if !is_compact(ui) || self.tab == Tab::Talk {
            memory.talk_read = session.club().talk.last().map_or(memory.talk_read, |talk| talk.number);
        }
        if !is_compact(ui) {
            return self.tabs_and_side(ui, session).or(self.main(ui, session, terms));
        }
        let (frame, has_unread) =
            (egui::Frame::new().fill(palette(ui).card).inner_margin(2), memory.unread(session).count() > 0);
        let opened =
            Panel::bottom("tabs").frame(frame).show(ui, |ui| self.bottom_tabs(ui, session, has_unread)).inner;
        if !matches!(self.tab, Tab::People | Tab::Talk) {
            return opened.or(self.main(ui, session, terms));
        }
        let whole = egui::Frame::new().inner_margin(8).show(ui, |ui| {
            panel(ui, ui.available_height(), card_frame(ui), |ui| match self.tab {
                Tab::People => self.people.show(ui, session),
                _ => self.talk.show(ui, session),
            })
        });
        opened.or(whole.inner)
    }

    fn tabs_and_side(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Intent> {
        if matches!(self.tab, Tab::People | Tab::Talk) {
            self.tab = Tab::Play;
        }
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 16, right: 16, top: 12, bottom: 0 });
        let opened = Panel::top("tabs")
            .frame(frame)
            .show_separator_line(false)
            .show(ui, |ui| self.top_tabs(ui, session));
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 0, right: 16, top: 20, bottom: 12 });
        let width = (ui.available_width() * 0.37).min(440.0);
        let side =
            Panel::right("people").frame(frame).resizable(false).show_separator_line(false).exact_size(width);
        let social = side.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            let chosen = panel(ui, (ui.available_height() * 0.5).floor(), card_frame(ui), |ui| {
                self.people.show(ui, session)
            });
            panel(ui, ui.available_height(), card_frame(ui), |ui| self.talk.show(ui, session)).or(chosen)
        });
        opened.inner.or(social.inner)
    }

    fn main(&mut self, ui: &mut Ui, session: &mut Session, terms: &mut Terms) -> Option<Intent> {
        let now = ui.input(|input| input.time);
        self.seeking_since = session.seeking().map(|_| self.seeking_since.unwrap_or(now));
        let wait_left = self.seeking_since.map(|since| since + COMPUTER_AFTER_SECONDS - now);
        if let Some(left) = wait_left.filter(|&left| left > 0.0) {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        let main = ui.push_id(self.tab, |ui| {
            page(ui, 900.0, |ui| match self.tab {
                Tab::Watch => live::show(ui, session),
                Tab::Tournaments => tournament::list(ui, session),
                Tab::Organise if session.is_organiser() => self.desk.show(ui, session),
                _ => play::show(ui, session, terms, wait_left.is_some_and(|left| left <= 0.0)),
            })
        });
        main.inner
    }
}
