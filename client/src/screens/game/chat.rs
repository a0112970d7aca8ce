//! The chat at a game: the players', or the spectators'.

use egui::{RichText, Ui};
use stonehall_protocol::Request;

use super::{Command, Sitting};
use crate::app::Intent;
use crate::theme::palette;
use crate::widgets::chat::{self, Entry};
use crate::widgets::layout::{card_frame, panel};

pub fn show(ui: &mut Ui, height: f32, sitting: &Sitting<'_>, entry: &mut Entry) -> Option<Intent> {
    let (game, session) = (sitting.game?, sitting.session?);
    let is_player = game.seat.is_some();
    let sent = panel(ui, height, card_frame(ui), |ui| {
        chat::history(ui, 1, |ui| {
            for line in &game.chat {
                let from = line.from.as_str();
                let speaker = if line.spectator && is_player {
                    tr!("spectator", nickname = from)
                } else {
                    from.to_owned()
                };
                let colour =
                    if line.from == *session.nickname() { palette(ui).weak } else { palette(ui).accent };
                chat::line(ui, &speaker, colour, line.text.as_str());
            }
            for text in session.unsent_chat().filter(|_| is_player) {
                ui.label(RichText::new(tr!("chat-unsent", text = text)).weak());
            }
        });
        let hint = if is_player { tr!("chat-hint") } else { tr!("kibitz-hint") };
        entry.show(ui, hint, session.club().notices.silenced)
    });
    Some(match sent? {
        Ok(text) if is_player => Intent::PlayInHall(Command::Say(text)),
        Ok(text) => Intent::Send(Request::Kibitz { game: game.id.clone(), text: text.as_str().to_owned() }),
        Err(problem) => Intent::Tell(Err(problem)),
    })
}
