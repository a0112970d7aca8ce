//! Everybody in the hall. A name opens a menu of what can be done with that player.

use egui::{Button, RichText, Ui};
use stonehall_protocol::{Activity, LobbyPlayer, Message, NameKey, Nickname, Request};
use stonehall_sdk::Session;

use super::powers;
use crate::app::Intent;
use crate::screens::Screen;
use crate::screens::challenge::ChallengeScreen;
use crate::screens::profile::ProfileScreen;
use crate::services::query::Query;
use crate::theme::{Look, palette};
use crate::widgets::buttons;
use crate::widgets::fields::{self, field};
use crate::widgets::layout::{list, row};
use crate::words;

const HEIGHT: f32 = 26.0;
const STATUS_WIDTH: f32 = 110.0;

#[derive(Default)]
pub struct People {
    search: String,
    /// For a hall with more players than its lobby lists.
    found: Query<Vec<LobbyPlayer>>,
}

impl People {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Intent> {
        let hint = tr!("lobby-search", online = session.lobby().online);
        fields::add(ui, field(&mut self.search).char_limit(Nickname::MAX_CHARS).hint_text(&hint))
            .accessible_name(hint);
        let text = self.search.trim();
        let asks_hall = !text.is_empty() && session.lobby().online > session.lobby().players.len();
        if asks_hall {
            self.found.follow(ui.ctx(), session, Request::FindPlayers { text: text.into() }, |message| {
                match message {
                    Message::Players { players } => Some(players),
                    _ => None,
                }
            });
        }
        let all = match self.found.answer() {
            Some(Ok(found)) if asks_hall => found,
            _ => &session.lobby().players,
        };
        let part = NameKey::of(text);
        let fits = |player: &&LobbyPlayer| {
            text.is_empty() || NameKey::of(player.nickname.as_str()).as_str().contains(part.as_str())
        };
        let mut players: Vec<&LobbyPlayer> = all.iter().filter(fits).collect();
        players.sort_by_cached_key(|player| (!player.organiser, player.nickname.as_str().to_lowercase()));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(2.0);
        if Look::of(ui.ctx()).fingers {
            ui.spacing_mut().item_spacing.y = 3.0;
        } else {
            ui.spacing_mut().interact_size.y = HEIGHT;
        }
        list(ui, ui.available_height(), HEIGHT, &players, &tr!("lobby-nobody-found"), |ui, _, player| {
            line(ui, session, player)
        })
    }
}

fn line(ui: &mut Ui, session: &Session, player: &LobbyPlayer) -> Option<Intent> {
    let LobbyPlayer { nickname, activity, organiser, ratings, .. } = player;
    let is_me = nickname == session.nickname();
    let status = |ui: &mut Ui| {
        let (doing, colour) = match activity {
            _ if session.is_blocked(nickname) => (Some(tr!("blocked")), palette(ui).danger),
            _ if session.club().notices.desk.as_ref().is_some_and(|desk| desk.muted.contains(nickname)) => {
                (Some(tr!("muted")), palette(ui).danger)
            }
            Activity::Seeking => (Some(tr!("activity-seeking")), palette(ui).accent),
            Activity::Playing => (Some(tr!("activity-playing")), palette(ui).weak),
            Activity::Idle => (None, palette(ui).weak),
        };
        let best =
            ratings.iter().max_by_key(|(_, rating)| rating.rating).map(|&(_, rating)| words::rating(rating));
        let role = is_me.then(|| tr!("you")).or(organiser.then(|| tr!("organiser")));
        let doing = doing.or_else(|| role.is_none().then(|| tr!("activity-idle")));
        ui.label(RichText::new(words::list([role, best, doing])).small().color(colour));
        // Names that are framed for a finger end level.
        if Look::of(ui.ctx()).fingers {
            ui.add_space((STATUS_WIDTH - (ui.max_rect().right() - ui.cursor().right())).max(0.0));
        }
    };
    let name = |ui: &mut Ui| {
        let name = ui.scope_builder(
            egui::UiBuilder::new().scope_id(egui::Id::unique(("player", nickname.as_str()))),
            |ui| {
                ui.spacing_mut().button_padding = egui::vec2(6.0, 0.0);
                let button = ui.add(
                    Button::new((nickname.as_str(), egui::Atom::grow()))
                        .frame_when_inactive(Look::of(ui.ctx()).fingers)
                        .min_size(egui::vec2(ui.available_width(), 0.0)),
                );
                buttons::menu(&button, |ui| menu(ui, session, player))
            },
        );
        name.inner
    };
    row(ui, HEIGHT, name, status).0
}

fn menu(ui: &mut Ui, session: &Session, player: &LobbyPlayer) -> Option<Intent> {
    let (nickname, is_me) = (&player.nickname, player.nickname == *session.nickname());
    for &(kind, rating) in &player.ratings {
        ui.weak(format!("{} {}", words::game(kind), words::rating(rating)));
    }
    let profile = ((player.account || is_me) && ui.button(tr!("profile")).clicked())
        .then(|| ProfileScreen::of(Some(nickname.clone())));
    if is_me {
        return profile.map(Intent::open);
    }
    let challenge =
        ui.add_enabled(player.activity != Activity::Playing, Button::new(tr!("challenge"))).clicked();
    let challenge =
        challenge.then(|| Screen::Challenge(ChallengeScreen::to(nickname.clone(), player.account)));
    let notices = &session.club().notices;
    let may_whisper = !notices.silenced && (notices.house.whispers || session.is_organiser());
    let whisper =
        (may_whisper && ui.button(tr!("whisper")).clicked()).then(|| Intent::WhisperTo(nickname.clone()));
    let is_blocked = session.is_blocked(nickname);
    let block = ui.button(if is_blocked { tr!("unblock") } else { tr!("block") }).clicked();
    let ordered = notices.desk.as_ref().filter(|_| !player.organiser).and_then(|desk| {
        ui.separator();
        powers::over(ui, desk, nickname, Some(player.account))
    });
    let block = block.then(|| Intent::Block(nickname.clone(), !is_blocked));
    profile.or(challenge).map(Intent::open).or(whisper).or(block).or(ordered)
}
