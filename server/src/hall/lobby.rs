//! The list of who is here and what is being played. It costs the same however many there are.

use stonehall_protocol::{Activity, LiveGame, Lobby, LobbyPlayer, Message, NameKey, Refusal, Seek};
use stonehall_table::Millis;

use super::Hall;
use super::roster::Player;
use crate::connection::Line;
use crate::game::PlayerId;

const MAX_PLAYERS: usize = 250;
const MAX_SEEKS: usize = 50;
const MAX_GAMES: usize = 100;
const MAX_FOUND: usize = 50;
const RECENT: Millis = Millis(250);

impl Hall {
    pub fn follow_lobby(&mut self, me: PlayerId) -> Result<(), Refusal> {
        let outbox = self.roster[me].outbox.clone().ok_or(Refusal::NotLoggedIn)?;
        for message in [self.notices_for(me), self.tournament_list()] {
            self.reply(&outbox, &message);
        }
        let lobby = self.recent_lobby();
        self.post.send(&outbox, &lobby);
        self.lobby.add(me, outbox.clone());
        self.tournaments.listing.add(me, outbox);
        Ok(())
    }

    /// A crowd that arrives together shares one encoding, and is sent the changes with everybody else.
    fn recent_lobby(&mut self) -> Line {
        let is_crowded = self.roster.online().len() > MAX_PLAYERS;
        match &self.lobby_line {
            Some((line, made)) if is_crowded && self.now.since(*made) < RECENT => {
                self.lobby.note_change();
                line.clone()
            }
            _ => self.lobby_line.insert((Line::of(&self.lobby_message()), self.now)).0.clone(),
        }
    }

    pub fn find_players(&mut self, me: PlayerId, text: &str) -> Result<(), Refusal> {
        let part = NameKey::of(text.trim());
        let found = self.roster.online().filter(|(_, player)| player.key.as_str().contains(part.as_str()));
        let players = found.take(MAX_FOUND).map(|(id, player)| self.listing(id, player)).collect();
        self.tell(me, &Message::Players { players });
        Ok(())
    }

    pub(super) fn publish_lobby(&mut self) {
        if self.lobby.is_due(self.now) {
            let message = self.lobby_message();
            self.lobby.publish(&message, &mut self.post, self.now);
        }
    }

    fn listing(&self, id: PlayerId, player: &Player) -> LobbyPlayer {
        let game = player.playing.as_ref().and_then(|game| self.rooms.get(game));
        LobbyPlayer {
            nickname: player.nickname.clone(),
            account: self.accounts.contains(id),
            organiser: player.organiser,
            ratings: self.accounts.ratings(id),
            activity: match game {
                Some(room) if !room.game.billing.private => Activity::Playing,
                _ if self.seeks.contains(id) => Activity::Seeking,
                _ => Activity::Idle,
            },
        }
    }

    fn lobby_message(&self) -> Message {
        let players = self.roster.online().take(MAX_PLAYERS).map(|(id, player)| self.listing(id, player));
        let seeks = self.seeks.iter().take(MAX_SEEKS).map(|(id, terms)| Seek {
            nickname: self.roster[id].nickname.clone(),
            terms,
            rating: terms.rated.then(|| self.accounts.skill(id, terms.rules.kind()).rating()),
        });
        let rooms = self.public_games.values().rev().filter_map(|game| self.rooms.get(game));
        let live = rooms.filter(|room| room.has_player()).take(MAX_GAMES).map(|room| LiveGame {
            game: room.game.id.clone(),
            players: room.game.table.by_colour(&room.game.names),
            terms: room.game.table.terms(),
            computer: room.game.billing.computer,
        });
        Message::Lobby(Lobby {
            online: self.roster.online().len(),
            games: self.public_games.len(),
            players: players.collect(),
            seeks: seeks.collect(),
            live: live.collect(),
        })
    }
}
