//! One-time codes that move a guest, with their games and tournament place, to another device.

use std::collections::HashMap;

use stonehall_protocol::{Message, Nickname, Refusal, Secret};
use stonehall_table::Millis;

use super::Hall;
use crate::game::PlayerId;
use crate::secrets::{Digest, digits};

const VALID_FOR: Millis = Millis::seconds(600);
const DIGITS: u32 = 8;

pub struct Transfer {
    nickname: Nickname,
    code: Digest,
    until: Millis,
}

pub type Transfers = HashMap<PlayerId, Transfer>;

impl Hall {
    /// `stored` is the latest guest on the disk with that nickname, for when nobody holds it now.
    pub fn move_guest(
        &mut self,
        me: PlayerId,
        nickname: &Nickname,
        stored: Option<(PlayerId, Nickname)>,
    ) -> Result<(), Refusal> {
        let holder = self.roster.holders(nickname).next().map(|id| (id, self.roster[id].nickname.clone()));
        let guest = holder.or(stored).filter(|_| self.accounts.like(nickname).next().is_none());
        let (guest, nickname) = guest.ok_or(Refusal::NoSuchGuest)?;
        self.prepare_to_hand_over(me, guest)?;
        let code = digits(DIGITS);
        self.transfers.retain(|_, transfer| transfer.until > self.now);
        let transfer = Transfer {
            nickname: nickname.clone(),
            code: Digest::of_code(&code),
            until: self.now + VALID_FOR,
        };
        self.transfers.insert(guest, transfer);
        self.tell(me, &Message::Code { nickname, code });
        Ok(())
    }

    /// The guest that a code is for. It is spent only when they have got in.
    pub fn transferee(&self, nickname: &Nickname, code: &Secret) -> Option<(PlayerId, Nickname)> {
        let code = Digest::of_code(code);
        let fits = |it: &Transfer| it.code == code && it.until > self.now && it.nickname.is_same_as(nickname);
        self.transfers.iter().find(|(_, transfer)| fits(transfer)).map(|(&id, it)| (id, it.nickname.clone()))
    }
}
