//! The bar along the top: the way back, where one is, how the connection stands, and what calls from elsewhere.

use egui::{Button, Color32, Frame, Key, Margin, Modifiers, Panel, RichText, Ui, UiBuilder};
use stonehall_sdk::{Phase, Session};

use super::{App, Intent};
use crate::language::Language;
use crate::platform;
use crate::screens::{Screen, Tab};
use crate::services::duty::Duty;
use crate::services::visit::Memory;
use crate::sound::Sound;
use crate::theme::{WARNING_FILL, palette};
use crate::widgets::buttons;
use crate::widgets::icons::{self, Icon};
use crate::widgets::layout::{control_height, is_compact, row};
use crate::widgets::stage;

impl App {
    pub(super) fn bar(&mut self, ui: &mut Ui) -> Option<Intent> {
        let mut frame = Frame::new().fill(palette(ui).card).inner_margin(Margin::symmetric(12, 7));
        let beside_the_board = stage::room_for_bar(ui).filter(|_| self.screen().has_board());
        if is_compact(ui) || beside_the_board.is_some() {
            frame = frame.inner_margin(Margin::symmetric(4, ((stage::BAR - control_height(ui)) / 2.0) as i8));
        }
        match beside_the_board {
            Some(rect) => {
                let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt("bar"));
                frame.corner_radius(10).show(&mut ui, |ui| self.fill_bar(ui, true)).inner
            }
            None => Panel::top("bar").frame(frame).show(ui, |ui| self.fill_bar(ui, is_compact(ui))).inner,
        }
    }

    fn fill_bar(&mut self, ui: &mut Ui, is_tight: bool) -> Option<Intent> {
        let (back, title) = (self.way_back(), self.screen().title(&self.world));
        let visit = self.world.visit.as_ref();
        let warning = visit.and_then(|visit| visit.client.with(|session, _| warning(session, &visit.memory)));
        let is_keyed = !ui.ctx().text_edit_focused()
            && self.question.is_none()
            && ui.input_mut(|input| input.consume_key(Modifiers::ALT, Key::ArrowLeft));
        if is_tight {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 8.0;
        }
        let left = |ui: &mut Ui| {
            let back = back.and_then(|(name, intent)| {
                let button = if is_tight { icons::bare(ui, Icon::Back, &name) } else { ui.button(name) };
                (button.clicked() || is_keyed).then_some(intent)
            });
            ui.add_space(if is_tight && ui.min_rect().width() < 20.0 { 8.0 } else { 0.0 });
            match warning {
                Some(warning) => {
                    let pill = Frame::new()
                        .fill(WARNING_FILL)
                        .corner_radius(6)
                        .inner_margin(Margin::symmetric(10, 0));
                    pill.show(ui, |ui| ui.colored_label(Color32::WHITE, warning));
                }
                None => drop(ui.label(RichText::new(title).size(if is_tight { 15.0 } else { 17.0 }))),
            }
            back
        };
        let right = |ui: &mut Ui| self.switches(ui, is_tight).or(self.calls(ui, is_tight));
        let (back, other) = row(ui, 30.0, left, right);
        back.or(other)
    }

    pub(super) fn way_back(&self) -> Option<(String, Intent)> {
        let visit = self.world.visit.as_ref();
        Some(match self.screen() {
            Screen::Home => return None,
            Screen::Game(_) => (tr!("lobby"), Intent::ToLobby),
            Screen::Join(_) if visit.is_some_and(|visit| !visit.is_welcomed()) => {
                (tr!("back"), Intent::Leave)
            }
            Screen::Lobby(lobby) if self.applied.is_touched() && lobby.tab != Tab::Play => {
                (tr!("back"), Intent::ToTab(Tab::Play))
            }
            Screen::Lobby(_) if self.world.own_visit().is_none() => {
                (tr!("leave"), self.world.after_leaving(Intent::Leave))
            }
            Screen::Review(review) if review.has_unsaved_work() => {
                (tr!("back"), Intent::Back.after_asking(tr!("ask-drop-variations"), tr!("go-ahead")))
            }
            _ => (tr!("back"), Intent::Back),
        })
    }

    /// Where there is little room, the Settings screen has the rest.
    fn switches(&mut self, ui: &mut Ui, is_tight: bool) -> Option<Intent> {
        let settings = icons::bare(ui, Icon::Settings, &tr!("settings")).clicked();
        if !is_tight {
            if icons::bare(ui, Icon::Theme, &tr!("switch-theme")).clicked() {
                self.world.preferences.dark = Some(!ui.visuals().dark_mode);
            }
            let muted = &mut self.world.preferences.comfort.muted;
            let (picture, name) =
                if *muted { (Icon::Silent, tr!("sound-on")) } else { (Icon::Loud, tr!("sound-off")) };
            if icons::bare(ui, picture, &name).clicked() {
                *muted = !*muted;
                self.sound(Sound::Stone);
            }
        }
        if (!is_tight || matches!(self.screen(), Screen::Home | Screen::Join(_)))
            && ui
                .add(
                    Button::new(tr!("switch-language"))
                        .min_size(ui.spacing().interact_size)
                        .frame_when_inactive(false),
                )
                .clicked()
        {
            self.world.preferences.language = Some(Language::current().other());
        }
        let place = self.place().filter(|_| !is_tight || !self.screen().has_board());
        let shared =
            place.filter(|_| icons::bare(ui, Icon::Share, &tr!("share")).clicked()).map(Intent::Share);
        if let Some(is_full) = platform::is_full_screen(ui.ctx())
            && (is_full || !is_tight && matches!(self.screen(), Screen::Wall(_)))
            && ui.add(Button::new(tr!("full-screen")).selected(is_full)).clicked()
        {
            platform::set_full_screen(ui.ctx(), !is_full);
        }
        #[cfg(not(target_family = "wasm"))]
        let shared = self.hosting_button(ui).or(shared);
        let is_there = matches!(self.screen(), Screen::Settings);
        settings.then(|| if is_there { Intent::Back } else { Intent::open(Screen::Settings) }).or(shared)
    }

    /// Buttons that lead to the player's game and to unread lines.
    fn calls(&self, ui: &mut Ui, is_tight: bool) -> Option<Intent> {
        let visit = self.world.visit.as_ref()?;
        let (game, (unread, is_personal)) = visit
            .client
            .with(|session, _| (call_to_game(session, &visit.memory), unread(session, &visit.memory)));
        if let Some(label) = game.filter(|_| !matches!(self.screen(), Screen::Game(_))) {
            let pressed = ui.add(buttons::primary(label)).clicked();
            if pressed || is_tight {
                return pressed.then_some(Intent::ToGame);
            }
        }
        let label = tr!("unread", count = unread);
        let to_lobby = unread > 0
            && (is_personal || !is_tight)
            && !matches!(self.screen(), Screen::Lobby(_) | Screen::Wall(_))
            && if is_personal { ui.add(buttons::primary(label)) } else { ui.button(label) }.clicked();
        to_lobby.then_some(Intent::ToLobby)
    }
}

fn warning(session: &Session, memory: &Memory) -> Option<String> {
    match session.phase() {
        Phase::Reconnecting { host_stopped: true } => Some(tr!("link-host-stopped")),
        Phase::Reconnecting { host_stopped: false } => Some(tr!("link-reconnecting")),
        Phase::Online if session.paused_at().is_some() => Some(tr!("link-paused")),
        Phase::Online if session.is_shaky() => Some(tr!("link-shaky")),
        Phase::Online if session.club().notices.held => Some(tr!("held")),
        Phase::Online
            if memory.duty == Some(Duty::Hurry)
                && session.game().is_some_and(|game| game.billing.tournament.is_none()) =>
        {
            Some(tr!("duty-hurry-short"))
        }
        _ => None,
    }
}

fn call_to_game(session: &Session, memory: &Memory) -> Option<String> {
    let game = session.game()?;
    let (table, mine) = (&game.table, game.table.history().colour_of(game.seat?));
    match table.result() {
        _ if table.offers().iter().any(|offer| offer.by != mine) => Some(tr!("call-offer")),
        Some(_) => (memory.result_seen.as_ref() != Some(&game.id)).then(|| tr!("call-result")),
        None if table.turn() == game.seat => Some(tr!("your-turn")),
        None => Some(tr!("call-game")),
    }
}

/// How many things wait in the lobby, and whether any is for this player alone.
fn unread(session: &Session, memory: &Memory) -> (usize, bool) {
    let (mut lines, challenges) = (memory.unread(session), session.club().challenges.received.len());
    (lines.clone().count() + challenges, challenges > 0 || lines.any(|talk| talk.whispered_to.is_some()))
}
