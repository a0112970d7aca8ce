//! Who a connection is, and what happens when it comes and goes.

use std::time::Duration;

use stonehall_protocol::{Message, Nickname, Refusal, Secret};
use tokio::time::Instant;

use super::{Hall, StoredPassword};
use crate::connection::Outbox;
use crate::game::PlayerId;
use crate::secrets::{Digest, unguessable};
use crate::store::Write;

/// A hello can be stuck in the network until its client has given up and connected again. So a connection
/// cannot replace one that is this much younger.
const OVERTAKEN_AFTER: Duration = Duration::from_secs(5);

pub struct Applicant {
    pub nickname: Nickname,
    pub proof: Proof,
    /// What became of the invitation code.
    pub invited: Result<(), Refusal>,
    /// Whether they have given an organiser's code.
    pub organiser: bool,
    pub device: Option<Digest>,
    /// Whether the connection is fit for an account's secrets.
    pub private: bool,
    /// When the connection was opened.
    pub arrived: Instant,
}

pub enum Proof {
    None,
    Token {
        token: Secret,
        /// The stored guest that it belongs to.
        guest: Option<(PlayerId, Nickname)>,
    },
    /// The applicant's password matched this.
    Password(StoredPassword),
    /// A one-time code was made for this guest.
    Transfer(PlayerId, Nickname),
}

impl Hall {
    pub fn log_in(&mut self, applicant: Applicant, outbox: &Outbox) -> Result<PlayerId, Refusal> {
        self.check_not_paused()?;
        let known = self.identify(&applicant);
        // A new invitation code or list does not lock anybody out of a game or a tournament that they are in.
        if known.as_ref().is_none_or(|&(id, _)| self.roster.get(id).is_none()) {
            applicant.invited?;
            if !applicant.organiser && !self.charter.is_on_list(&applicant.nickname) {
                return Err(Refusal::NotOnList);
            }
        }
        if !applicant.organiser && self.charter.banned.covers(&applicant.nickname, applicant.device) {
            return Err(Refusal::Banned);
        }
        let is_transfer = matches!(applicant.proof, Proof::Transfer(..));
        let is_stored = known.is_some();
        let (id, nickname) = match known {
            Some((id, _)) if self.accounts.contains(id) && !applicant.private => {
                return Err(Refusal::Unencrypted);
            }
            Some(known) => known,
            None => (self.roster.new_id(), applicant.nickname),
        };
        self.check_name_is_free(&nickname, id)?;
        if self.roster.arrival(id).is_some_and(|other| other > applicant.arrived + OVERTAKEN_AFTER) {
            return Err(Refusal::Replaced);
        }

        let token = match applicant.proof {
            Proof::Token { token, .. } if is_stored => token,
            _ => Secret(unguessable()),
        };
        let player = self.roster.enrol(id, nickname, is_stored);
        (player.organiser, player.device, player.blocked) =
            (applicant.organiser, applicant.device, Vec::new());
        if let Some(older) = self.roster[id].outbox.take() {
            older.refuse(Refusal::Replaced);
            self.withdraw(id, true);
        }
        self.roster.connect(id, outbox, applicant.arrived);
        if is_transfer {
            self.transfers.remove(&id);
            // Storing the guest afresh revokes the old device's token.
            (self.roster[id].token, self.roster[id].stored) = (Some(Digest::of_token(&token)), false);
            self.store_guest(id);
        }
        self.welcome(id, token);
        self.note_attendance(id);
        if let Some(game) = self.roster[id].playing.clone() {
            self.enter(id, &game);
        }
        self.lobby.note_change();
        Ok(id)
    }

    /// Who the applicant has proved to be, with their nickname as they first wrote it.
    fn identify(&self, applicant: &Applicant) -> Option<(PlayerId, Nickname)> {
        let name = &applicant.nickname;
        let account = self.accounts.named(name);
        let (token, guest) = match &applicant.proof {
            Proof::None => return None,
            Proof::Transfer(guest, nickname) => return Some((*guest, nickname.clone())),
            // The password may have changed while the guess was being checked.
            Proof::Password(matched) => {
                let account = account.filter(|account| account.password == matched.hash)?;
                return Some((account.id, account.nickname.clone()));
            }
            Proof::Token { token, guest } => (Digest::of_token(token), guest),
        };
        if let Some(account) = account {
            return account.tokens.contains(&token).then(|| (account.id, account.nickname.clone()));
        }
        let present = self.roster.holders(name).find(|&id| self.roster[id].token == Some(token));
        let present = present.map(|id| (id, self.roster[id].nickname.clone()));
        // The disk may not know yet that a move to another device has revoked the token.
        let is_revoked = |id| self.roster.get(id).is_some_and(|player| player.token.is_some());
        present.or_else(|| guest.clone().filter(|(id, stored)| stored.is_same_as(name) && !is_revoked(*id)))
    }

    pub(super) fn check_name_is_free(&self, nickname: &Nickname, me: PlayerId) -> Result<(), Refusal> {
        if nickname.passes_for_computer() || *nickname == Nickname::deleted() {
            return Err(Refusal::NicknameReserved);
        }
        if self.accounts.like(nickname).any(|id| id != me) {
            return Err(Refusal::PasswordNeeded);
        }
        match self.roster.holders(nickname).find(|&id| id != me) {
            Some(holder) if self.roster[holder].outbox.is_some() => Err(Refusal::NicknameTaken),
            Some(_) => Err(Refusal::NicknameHeld),
            None => Ok(()),
        }
    }

    /// Makes `token` the connection's own, and tells it so.
    pub(super) fn welcome(&mut self, me: PlayerId, token: Secret) {
        let digest = Digest::of_token(&token);
        self.roster[me].token = Some(digest);
        self.remember_token(me, digest);
        let (nickname, account) = (self.roster[me].nickname.clone(), self.accounts.contains(me));
        self.tell(me, &Message::Welcome { nickname, token, account });
    }

    /// Puts a guest on the disk, if they are not there yet.
    pub(super) fn store_guest(&mut self, me: PlayerId) {
        let player = &mut self.roster[me];
        if !std::mem::replace(&mut player.stored, true) {
            let (nickname, tokens) = (player.nickname.clone(), player.token.into_iter().collect());
            self.post.write(Write::Player { id: me, nickname, password: None, tokens });
        }
    }

    /// Somebody else who is online.
    pub(super) fn other_online(&self, me: PlayerId, nickname: &Nickname) -> Result<PlayerId, Refusal> {
        match self.roster.holders(nickname).find(|&id| self.roster.is_online(id)) {
            Some(id) if id == me => Err(Refusal::Yourself),
            holder => holder.ok_or(Refusal::NotHere),
        }
    }

    pub fn is_connected(&self, player: PlayerId, outbox: &Outbox) -> bool {
        self.roster.get(player).is_some_and(|player| player.outbox.as_ref() == Some(outbox))
    }

    pub fn disconnect(&mut self, me: PlayerId) {
        self.withdraw(me, false);
        self.roster.disconnect(me, self.now);
        self.lobby.note_change();
    }

    /// Ends all that belonged to a connection. A seat that another connection takes at once is never empty.
    fn withdraw(&mut self, me: PlayerId, keep_seat: bool) {
        self.stop_looking(me);
        self.lobby.remove(me);
        self.tournaments.listing.remove(me);
        self.follow_tournament(me, None).ok();
        self.note_attendance(me);
        let kept = self.roster[me].playing.clone().filter(|_| keep_seat);
        for game in self.roster[me].rooms.clone() {
            if Some(&game) != kept.as_ref() {
                self.leave(me, &game);
            }
        }
    }
}
