//! What an organiser's orders do to the hall, its people and its games.

use stonehall_protocol::{
    Announcement, ChatText, Desk, GameId, HouseRules, MAX_TITLE_CHARS, Message, Nickname, Notices, Refusal,
};
use stonehall_table::Ruling;

use super::Hall;
use crate::game::PlayerId;
use crate::store::Write;

pub fn check_title(title: &ChatText) -> Result<(), Refusal> {
    if title.as_str().chars().count() > MAX_TITLE_CHARS { Err(Refusal::TooLong) } else { Ok(()) }
}

impl Hall {
    pub fn check_organiser(&self, me: PlayerId) -> Result<(), Refusal> {
        if self.roster[me].organiser { Ok(()) } else { Err(Refusal::NotOrganiser) }
    }

    /// The hall's name if it has one, and how many are in it.
    pub fn sign(&self) -> (Option<ChatText>, usize) {
        (self.charter.house().name.clone(), self.roster.online().len())
    }

    pub(super) fn notices_for(&self, me: PlayerId) -> Message {
        let (charter, is_organiser) = (&self.charter, self.roster[me].organiser);
        let HouseRules { name, welcome, class_list, chat, whispers, new_passwords } = charter.house();
        Message::Notices(Notices {
            house: HouseRules {
                name: name.clone(),
                welcome: welcome.clone(),
                class_list: if is_organiser { class_list.clone() } else { Vec::new() },
                chat: *chat,
                whispers: *whispers,
                new_passwords: *new_passwords,
            },
            announcement: charter.announcement.clone(),
            held: charter.held,
            tournament: self.roster[me].entered,
            silenced: self.check_may_talk(me).is_err(),
            desk: is_organiser
                .then(|| Desk { muted: charter.muted.nicknames(), banned: charter.banned.nicknames() }),
        })
    }

    fn charter_changed(&mut self) {
        self.post.write(Write::Charter(Box::new(self.charter.clone())));
        for player in self.lobby.members().map(|(player, _)| player).collect::<Vec<_>>() {
            self.tell(player, &self.notices_for(player));
        }
    }

    pub fn set_house_rules(&mut self, rules: HouseRules) -> Result<(), Refusal> {
        rules.name.iter().try_for_each(check_title)?;
        if rules.class_list.len() > HouseRules::MAX_CLASS {
            return Err(Refusal::TooLong);
        }
        self.charter.set_house(rules);
        self.charter_changed();
        Ok(())
    }

    pub fn make_announcement(&mut self, text: Option<ChatText>) {
        self.charter.announcements += 1;
        self.charter.announcement =
            text.map(|text| Announcement { number: self.charter.announcements, text });
        self.charter_changed();
    }

    /// Whoever holds a nickname now, unless they are an organiser.
    fn target(&self, nickname: &Nickname) -> Result<Option<PlayerId>, Refusal> {
        match self.roster.holders(nickname).next() {
            Some(holder) if self.roster[holder].organiser => Err(Refusal::IsOrganiser),
            holder => Ok(holder),
        }
    }

    /// Before an organiser is given the way into somebody's seat. What was said there is not theirs to read.
    pub(super) fn prepare_to_hand_over(&mut self, me: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        if player != me && self.roster.get(player).is_some_and(|player| player.organiser) {
            return Err(Refusal::IsOrganiser);
        }
        self.rooms.values_mut().for_each(|room| room.forget_chat_of(player));
        Ok(())
    }

    pub fn mute(&mut self, nickname: &Nickname, on: bool) -> Result<(), Refusal> {
        let target = if on { self.target(nickname)? } else { None };
        self.charter.muted.set(nickname, target.and_then(|id| self.roster[id].device), on)?;
        if let Some(target) = target {
            self.unsay(target);
        }
        self.charter_changed();
        Ok(())
    }

    /// The player keeps their seat, and may come back.
    pub fn kick(&mut self, nickname: &Nickname) -> Result<(), Refusal> {
        let target = self.target(nickname)?.filter(|&id| self.roster[id].outbox.is_some());
        self.throw_out(target.ok_or(Refusal::NotHere)?, Refusal::Kicked);
        Ok(())
    }

    /// The player also loses their game and their tournament place.
    pub fn ban(&mut self, nickname: &Nickname, on: bool) -> Result<(), Refusal> {
        let target = if on { self.target(nickname)? } else { None };
        self.charter.banned.set(nickname, target.and_then(|id| self.roster[id].device), on)?;
        if let Some(target) = target {
            self.turn_out(target, Refusal::Banned);
        }
        self.charter_changed();
        Ok(())
    }

    pub fn free_nickname(&mut self, nickname: &Nickname) -> Result<(), Refusal> {
        let (target, account) = (self.target(nickname)?, self.accounts.like(nickname).next());
        target.or(account).ok_or(Refusal::NotHere)?;
        if let Some(target) = target {
            self.turn_out(target, Refusal::Kicked);
        }
        if let Some(account) = account {
            self.erase_account(account);
        }
        Ok(())
    }

    /// Ends all that keeps a player on the roster. An opponent is given the win.
    fn turn_out(&mut self, player: PlayerId, why: Refusal) {
        if let Some(game) = self.roster[player].playing.clone()
            && let Ok((room, seat)) = self.seat(player, &game)
            && let winner = room.game.table.history().colour_of(seat.other())
            && let Ok(ending) = room.game.table.rule(Ruling::win_for(winner), self.now)
        {
            self.publish(&game, vec![ending]);
        }
        self.unsay(player);
        self.withdraw_from_any_tournament(player);
        self.throw_out(player, why);
    }

    pub(super) fn throw_out(&mut self, player: PlayerId, why: Refusal) {
        if let Some(outbox) = self.roster.get(player).and_then(|player| player.outbox.clone()) {
            outbox.refuse(why);
            self.disconnect(player);
        }
    }

    pub fn hold_games(&mut self, on: bool) {
        self.charter.held = on;
        for game in self.rooms.keys().cloned().collect::<Vec<_>>() {
            self.expire(&game);
            let event = self.rooms.get(&game).and_then(|room| room.game.table.hold(on, self.now));
            self.publish(&game, event.into_iter().collect());
        }
        self.charter_changed();
    }

    pub fn decide(&mut self, me: PlayerId, game: &GameId, ruling: Ruling) -> Result<(), Refusal> {
        let ending = self.room(me, game)?.game.table.rule(ruling, self.now)?;
        self.publish(game, vec![ending]);
        Ok(())
    }
}
