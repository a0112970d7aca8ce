//! Players who have added a password. All of them are in memory, so that checking a name never waits.

use std::collections::HashMap;

use stonehall_protocol::{Message, Nickname, Rating, Refusal, Secret};
use stonehall_rules::GameKind;
use strum::IntoEnumIterator as _;

use super::Hall;
use super::roster::Names;
use crate::game::PlayerId;
use crate::rating::Skill;
use crate::secrets::{Digest, PasswordHash, unguessable};
use crate::store::Write;

const MAX_ACCOUNTS: usize = 100_000;
/// Logging in on one more computer logs out the one that was first.
const MAX_TOKENS: usize = 10;

pub struct Account {
    pub id: PlayerId,
    pub nickname: Nickname,
    pub password: PasswordHash,
    /// Oldest first.
    pub tokens: Vec<Digest>,
    pub skills: HashMap<GameKind, Skill>,
}

/// What a guess at an account's password is checked against.
pub struct StoredPassword {
    pub id: PlayerId,
    pub hash: PasswordHash,
}

/// Whose profile or history is asked for.
pub struct Subject {
    pub id: PlayerId,
    pub nickname: Nickname,
    pub account: bool,
    /// Who asks, since a private game is shown only to its players.
    pub viewer: PlayerId,
}

impl Account {
    fn stored_password(&self) -> StoredPassword {
        StoredPassword { id: self.id, hash: self.password.clone() }
    }

    fn to_write(&self) -> Write {
        let (nickname, password) = (self.nickname.clone(), Some(self.password.clone()));
        Write::Player { id: self.id, nickname, password, tokens: self.tokens.clone() }
    }
}

#[derive(Default)]
pub struct Accounts {
    by_id: HashMap<PlayerId, Account>,
    names: Names,
}

impl FromIterator<Account> for Accounts {
    fn from_iter<I: IntoIterator<Item = Account>>(stored: I) -> Self {
        let mut accounts = Self::default();
        stored.into_iter().for_each(|account| accounts.insert(account));
        accounts
    }
}

impl Accounts {
    pub fn contains(&self, id: PlayerId) -> bool {
        self.by_id.contains_key(&id)
    }

    pub fn like(&self, nickname: &Nickname) -> impl Iterator<Item = PlayerId> {
        self.names.like(nickname)
    }

    pub fn named(&self, nickname: &Nickname) -> Option<&Account> {
        self.like(nickname).next().and_then(|id| self.by_id.get(&id))
    }

    pub fn skill(&self, id: PlayerId, kind: GameKind) -> Skill {
        self.by_id.get(&id).and_then(|account| account.skills.get(&kind).copied()).unwrap_or_default()
    }

    pub fn ratings(&self, id: PlayerId) -> Vec<(GameKind, Rating)> {
        let Some(account) = self.by_id.get(&id) else { return Vec::new() };
        GameKind::iter().filter_map(|kind| Some((kind, account.skills.get(&kind)?.rating()))).collect()
    }

    pub fn set_skill(&mut self, id: PlayerId, kind: GameKind, skill: Skill) {
        if let Some(account) = self.by_id.get_mut(&id) {
            account.skills.insert(kind, skill);
        }
    }

    fn insert(&mut self, account: Account) {
        self.names.insert(&account.nickname, account.id);
        self.by_id.insert(account.id, account);
    }
}

impl Hall {
    pub fn password_of(&self, nickname: &Nickname) -> Result<StoredPassword, Refusal> {
        self.accounts.named(nickname).map(Account::stored_password).ok_or(Refusal::NoSuchAccount)
    }

    pub fn own_password(&self, me: PlayerId) -> Result<StoredPassword, Refusal> {
        self.accounts.by_id.get(&me).map(Account::stored_password).ok_or(Refusal::AccountNeeded)
    }

    /// An account's games are open to the hall. A guest's are their own.
    pub fn subject(&self, me: PlayerId, nickname: Option<&Nickname>) -> Result<Subject, Refusal> {
        let own = &self.roster[me].nickname;
        let (id, nickname) = match nickname.filter(|&nickname| nickname != own) {
            None => (me, own),
            Some(other) => {
                self.accounts.named(other).map(|it| (it.id, &it.nickname)).ok_or(Refusal::NoSuchAccount)?
            }
        };
        Ok(Subject { id, nickname: nickname.clone(), account: self.accounts.contains(id), viewer: me })
    }

    /// A guest's token may have travelled in plain text, so no older token survives this.
    pub fn set_password(&mut self, me: PlayerId, password: PasswordHash) -> Result<(), Refusal> {
        let skills = match self.accounts.by_id.remove(&me) {
            Some(account) => account.skills,
            None if !self.charter.house().new_passwords && !self.roster[me].organiser => {
                return Err(Refusal::PasswordsOff);
            }
            None if self.accounts.by_id.len() >= MAX_ACCOUNTS => return Err(Refusal::HallFull),
            None => HashMap::new(),
        };
        let nickname = self.roster[me].nickname.clone();
        self.accounts.insert(Account { id: me, nickname, password, tokens: Vec::new(), skills });
        self.roster[me].stored = true;
        self.transfers.remove(&me);
        self.welcome(me, Secret(unguessable()));
        self.lobby.note_change();
        Ok(())
    }

    /// An organiser's reset, for somebody who has forgotten their password.
    pub fn reset_password(
        &mut self,
        me: PlayerId,
        nickname: &Nickname,
        code: Secret,
        hash: PasswordHash,
    ) -> Result<(), Refusal> {
        let id = self.password_of(nickname)?.id;
        if id == me {
            return Err(Refusal::Yourself);
        }
        self.prepare_to_hand_over(me, id)?;
        let account = self.accounts.by_id.get_mut(&id).ok_or(Refusal::NoSuchAccount)?;
        (account.password, account.tokens) = (hash, Vec::new());
        self.post.write(account.to_write());
        let nickname = account.nickname.clone();
        self.throw_out(id, Refusal::PasswordNeeded);
        self.tell(me, &Message::Code { nickname, code });
        Ok(())
    }

    pub(super) fn remember_token(&mut self, me: PlayerId, token: Digest) {
        if let Some(account) =
            self.accounts.by_id.get_mut(&me).filter(|account| !account.tokens.contains(&token))
        {
            account.tokens.push(token);
            account.tokens.drain(..account.tokens.len().saturating_sub(MAX_TOKENS));
            self.post.write(account.to_write());
        }
    }

    pub fn log_out(&mut self, me: PlayerId) -> Result<(), Refusal> {
        self.revoke_tokens(me, |is_this_one| is_this_one)?;
        self.dismiss(me);
        Ok(())
    }

    pub fn log_out_elsewhere(&mut self, me: PlayerId) -> Result<(), Refusal> {
        self.revoke_tokens(me, |is_this_one| !is_this_one)
    }

    fn revoke_tokens(&mut self, me: PlayerId, revoke: fn(bool) -> bool) -> Result<(), Refusal> {
        let account = self.accounts.by_id.get_mut(&me).ok_or(Refusal::AccountNeeded)?;
        account.tokens.retain(|&token| !revoke(Some(token) == self.roster[me].token));
        self.post.write(account.to_write());
        Ok(())
    }

    /// Opponents keep their games against the account, without its name.
    pub fn delete_account(&mut self, me: PlayerId) -> Result<(), Refusal> {
        if self.roster[me].playing.is_some() {
            return Err(Refusal::AlreadyPlaying);
        }
        self.own_password(me)?;
        self.withdraw_from_any_tournament(me);
        self.dismiss(me);
        self.erase_account(me);
        Ok(())
    }

    pub(super) fn erase_account(&mut self, id: PlayerId) {
        let Some(account) = self.accounts.by_id.remove(&id) else { return };
        self.accounts.names.remove(&account.nickname);
        self.post.write(Write::Deletion(id));
        self.forget_entrant(id);
        for room in self.rooms.values_mut() {
            if let Some(seat) = room.game.seat_of(id) {
                room.game.names[seat] = Nickname::deleted();
            }
        }
    }

    /// Leaves the connection open, but nobody's.
    fn dismiss(&mut self, me: PlayerId) {
        self.roster[me].token = None;
        self.disconnect(me);
    }
}
