//! The game screen on a phone: the board, one panel at a time, and a row of tabs.

use egui::{Id, Ui};
use stonehall_protocol::ChatLine;

use super::{GameScreen, Sitting, actions, cards, chat, prompt};
use crate::app::Intent;
use crate::theme::FINGER;
use crate::widgets::buttons::menu;
use crate::widgets::icons::{Icon, tab};
use crate::widgets::stage::{GAP, Stage};

/// The least that moves or chat can be used in.
const DRAWER: f32 = 140.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Drawer {
    Moves,
    Chat,
}

#[derive(Default)]
pub struct Compact {
    drawer: Option<Drawer>,
    /// What the prompt asked when it was last in sight.
    seen: Option<Id>,
    chat_read: (usize, Option<ChatLine>),
}

impl GameScreen {
    pub(super) fn show_compact(
        &mut self,
        ui: &mut Ui,
        sitting: &Sitting<'_>,
        numbers: &mut bool,
    ) -> Option<Intent> {
        // A drawer gives way to the prompt, but not in the middle of a word.
        let demand = self.demand(sitting);
        if demand != self.compact.seen && !(self.entry.has_draft() && ui.ctx().text_edit_focused()) {
            self.compact.drawer.take_if(|_| demand.is_some());
            self.compact.seen = demand;
        }
        let panel = if self.compact.drawer.is_some() { DRAWER } else { prompt::height(ui) };
        let Stage { square, mut head, mut column, .. } = Stage::new(ui, cards::STRIP, panel + GAP + FINGER);
        cards::strip(&mut head, sitting);
        let on_board = self.show_board(ui, square, sitting, *numbers);

        let ui = &mut column;
        let room = ui.available_height() - FINGER - GAP;
        let fits_both = room >= prompt::height(ui) + GAP + DRAWER;
        let usual = if sitting.game.is_some() { Drawer::Chat } else { Drawer::Moves };
        let drawer = self.compact.drawer.or(fits_both.then_some(usual));
        let prompted = match drawer {
            None => self.show_prompt(ui, sitting, room),
            Some(_) if fits_both => self.show_prompt(ui, sitting, prompt::height(ui)),
            Some(_) => None,
        };
        let height = ui.available_height() - FINGER - GAP;
        let said = match drawer {
            Some(Drawer::Chat) => chat::show(ui, height, sitting, &mut self.entry),
            Some(Drawer::Moves) => {
                self.show_moves(ui, height, sitting, numbers);
                None
            }
            None => None,
        };
        let acted = self.or_confirm(ui, sitting, |screen, ui| screen.tabs(ui, sitting, drawer));
        on_board.or(prompted).or(acted).or(said)
    }

    fn tabs(&mut self, ui: &mut Ui, sitting: &Sitting<'_>, open: Option<Drawer>) -> Option<Intent> {
        let lines = sitting.game.map(|game| (game.chat.len(), game.chat.last().cloned()));
        if open == Some(Drawer::Chat) {
            self.compact.chat_read = lines.clone().unwrap_or_default();
        }
        let count = if lines.is_some() { 3.0 } else { 2.0 };
        let width = (ui.available_width() + GAP) / count - GAP;
        let row = ui.horizontal(|ui| {
            let button = tab(ui, width, (Icon::Menu, &tr!("menu")), false, false);
            let chat =
                lines.map(|lines| (Drawer::Chat, Icon::Chat, tr!("chat"), lines != self.compact.chat_read));
            for (drawer, icon, name, news) in
                [(Drawer::Moves, Icon::List, tr!("moves"), false)].into_iter().chain(chat)
            {
                if tab(ui, width, (icon, &name), open == Some(drawer), news).clicked() {
                    (self.compact.drawer, self.past) = ((open != Some(drawer)).then_some(drawer), None);
                    ui.ctx().request_repaint();
                }
            }
            menu(&button, |ui| actions::all(ui, sitting))
        });
        row.inner
    }
}
