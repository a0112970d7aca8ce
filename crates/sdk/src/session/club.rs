//! What a session knows of the hall around its game: notices, challenges, lobby chat, blocks and tournaments.

use stonehall_protocol::{
    Challenges, ChatLine, MAX_BLOCKED, Nickname, Notices, Request, TournamentId, TournamentState,
    TournamentSummary,
};

use super::Session;

const TALK_KEPT: usize = 300;

/// A line of lobby chat, or a whisper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Talk {
    /// Counts from 1.
    pub number: u64,
    pub line: ChatLine,
    pub whispered_to: Option<Nickname>,
}

#[derive(Debug, Default)]
pub struct Club {
    pub notices: Notices,
    pub challenges: Challenges,
    /// The latest first.
    pub tournaments: Vec<TournamentSummary>,
    pub talk: Vec<Talk>,
    /// The one that is followed, once it has come.
    pub tournament: Option<Box<TournamentState>>,
    pub(super) following: Option<TournamentId>,
    pub(super) declined_by: Option<Nickname>,
}

impl Club {
    /// A tournament that has left the list has been deleted, and is not followed any more.
    pub(super) fn list(&mut self, tournaments: Vec<TournamentSummary>) {
        let is_in = |list: &[TournamentSummary]| list.iter().any(|it| Some(it.tournament) == self.following);
        if is_in(&self.tournaments) && !is_in(&tournaments) {
            (self.following, self.tournament) = (None, None);
        }
        self.tournaments = tournaments;
    }
}

impl Session {
    /// Most of it is sent only to a session that follows the lobby.
    pub fn club(&self) -> &Club {
        &self.club
    }

    pub fn is_organiser(&self) -> bool {
        self.club.notices.desk.is_some()
    }

    /// Who has turned down our challenge since this was last asked.
    pub fn take_declined(&mut self) -> Option<Nickname> {
        self.club.declined_by.take()
    }

    pub fn follow_tournament(&mut self, tournament: Option<TournamentId>) {
        if std::mem::replace(&mut self.club.following, tournament) != tournament {
            self.club.tournament = None;
            self.tell(Request::FollowTournament { tournament });
        }
    }

    /// The list is kept in the keyring, with the hall's other secrets.
    pub fn blocked(&self) -> &[Nickname] {
        self.key.as_ref().map_or(&[], |key| self.keyring.blocked(key))
    }

    pub fn is_blocked(&self, nickname: &Nickname) -> bool {
        self.blocked().iter().any(|blocked| blocked.is_same_as(nickname))
    }

    /// Past the limit, the oldest block gives way.
    pub fn block(&mut self, nickname: &Nickname, on: bool) {
        let others = self.blocked().iter().filter(|blocked| !blocked.is_same_as(nickname));
        let mut nicknames: Vec<Nickname> = others.chain(on.then_some(nickname)).cloned().collect();
        nicknames.drain(..nicknames.len().saturating_sub(MAX_BLOCKED));
        if let Some(key) = &self.key {
            self.keyring.set_blocked(key, nicknames.clone());
        }
        self.club.talk.retain(|talk| !on || talk.line.from != *nickname);
        self.tell(Request::Block { nicknames });
    }

    pub(super) fn hear_talk(&mut self, line: ChatLine, whispered_to: Option<Nickname>) {
        if !self.is_blocked(&line.from) {
            self.talk_heard += 1;
            let talk = &mut self.club.talk;
            talk.push(Talk { number: self.talk_heard, line, whispered_to });
            talk.drain(..talk.len().saturating_sub(TALK_KEPT));
        }
    }

    /// A new connection knows nothing of what the last one asked for.
    pub(super) fn rejoin_club(&mut self) {
        if !self.blocked().is_empty() {
            self.tell(Request::Block { nicknames: self.blocked().to_vec() });
        }
        if let tournament @ Some(_) = self.club.following {
            self.tell(Request::FollowTournament { tournament });
        }
    }
}
