//! Chat in the lobby, in whispers and at a game, and who may take part.

use stonehall_protocol::{ChatLine, ChatText, GameId, MAX_BLOCKED, Message, NameKey, Nickname, Refusal};

use super::Hall;
use crate::connection::Line;
use crate::game::PlayerId;
use crate::rate::Rate;

/// Every line goes to everybody, so the lobby has a pace of its own besides each speaker's.
pub const LOBBY_CHAT: Rate = Rate { per_second: 10.0, burst: 100.0 };

impl Hall {
    pub fn chat(&mut self, me: PlayerId, game: &GameId, text: ChatText) -> Result<(), Refusal> {
        let (room, seat) = self.seat(me, game)?;
        let line = self.line_from(me, text)?;
        if !room.is_taken(seat) {
            self.watch(me, game)?;
        }
        self.rooms.get_mut(game).ok_or(Refusal::UnknownGame)?.say(line, &mut self.post);
        Ok(())
    }

    pub fn kibitz(&mut self, me: PlayerId, game: &GameId, text: ChatText) -> Result<(), Refusal> {
        if !self.room(me, game)?.is_watched_by(me) {
            return Err(Refusal::NotASpectator);
        }
        let line = ChatLine { spectator: true, ..self.line_from(me, text)? };
        self.rooms.get_mut(game).ok_or(Refusal::UnknownGame)?.say(line, &mut self.post);
        Ok(())
    }

    pub fn lobby_chat(&mut self, me: PlayerId, text: ChatText) -> Result<(), Refusal> {
        let line = Line::of(&Message::LobbySaid(self.line_from(me, text)?));
        if !self.lobby_pace.take() {
            return Err(Refusal::TooFast);
        }
        self.post.send_to_crowd(self.lobby.members().map(|(_, outbox)| outbox), &line);
        Ok(())
    }

    /// Takes a player's lines of lobby chat off everybody's screen.
    pub(super) fn unsay(&mut self, player: PlayerId) {
        let Some(from) = self.roster.get(player).map(|player| player.nickname.clone()) else { return };
        self.post.send_to_crowd(
            self.lobby.members().map(|(_, outbox)| outbox),
            &Line::of(&Message::Unsaid { from }),
        );
    }

    /// A whisper to somebody who has blocked its sender looks delivered.
    pub fn whisper(&mut self, me: PlayerId, to: &Nickname, text: ChatText) -> Result<(), Refusal> {
        let line = self.line_from(me, text)?;
        if !self.charter.house().whispers && !self.roster[me].organiser {
            return Err(Refusal::WhispersOff);
        }
        let other = self.other_online(me, to)?;
        let message = Message::Whispered { to: self.roster[other].nickname.clone(), line };
        self.tell(me, &message);
        if !self.has_blocked(other, me) {
            self.tell(other, &message);
        }
        Ok(())
    }

    pub fn block(&mut self, me: PlayerId, nicknames: &[Nickname]) -> Result<(), Refusal> {
        if nicknames.len() > MAX_BLOCKED {
            return Err(Refusal::TooLong);
        }
        self.roster[me].blocked = nicknames.iter().map(|nickname| NameKey::of(nickname.as_str())).collect();
        self.turn_down_challenges(me, |hall, challenger| hall.has_blocked(me, challenger));
        Ok(())
    }

    fn has_blocked(&self, player: PlayerId, other: PlayerId) -> bool {
        self.roster[player].blocked.contains(&self.roster[other].key)
    }

    /// Whether either has blocked the other.
    pub(super) fn are_apart(&self, one: PlayerId, other: PlayerId) -> bool {
        self.has_blocked(one, other) || self.has_blocked(other, one)
    }

    pub(super) fn check_may_talk(&self, me: PlayerId) -> Result<(), Refusal> {
        let player = &self.roster[me];
        match () {
            () if player.organiser => Ok(()),
            () if !self.charter.house().chat => Err(Refusal::ChatOff),
            () if self.charter.muted.covers(&player.nickname, player.device) => Err(Refusal::Muted),
            () => Ok(()),
        }
    }

    fn line_from(&self, me: PlayerId, text: ChatText) -> Result<ChatLine, Refusal> {
        self.check_may_talk(me).map(|()| ChatLine::new(self.roster[me].nickname.clone(), text))
    }
}
