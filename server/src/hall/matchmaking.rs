//! Pairing players who ask for the same terms.

use std::collections::{BTreeMap, HashMap};

use stonehall_protocol::{Billing, Nickname, Refusal};
use stonehall_table::{BySeat, Millis, Table, Terms};

use super::Hall;
use crate::game::PlayerId;

/// Games that both players have left count for a day, so this is well above the number of connections.
const MAX_UNFINISHED: usize = 50_000;
/// Rated seeks meet if their ratings are this close, and a little further apart for each second of waiting.
const FIRST_REACH: i64 = 200;
const REACH_A_SECOND: i64 = 20;

#[derive(Clone, Copy)]
struct Waiting {
    player: PlayerId,
    since: Millis,
    /// Zero for everybody in an unrated seek.
    rating: i64,
}

/// Seeks for the same terms pair off, so only a few wait for each: those kept apart by rating or by a block.
#[derive(Default)]
pub struct Seeks {
    /// The longest waiting first.
    by_terms: HashMap<Terms, Vec<Waiting>>,
    by_player: BTreeMap<PlayerId, Terms>,
}

impl Seeks {
    pub fn contains(&self, player: PlayerId) -> bool {
        self.by_player.contains_key(&player)
    }

    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, Terms)> {
        self.by_player.iter().map(|(&player, &terms)| (player, terms))
    }

    pub fn remove(&mut self, player: PlayerId) {
        if let Some(terms) = self.by_player.remove(&player)
            && let Some(queue) = self.by_terms.get_mut(&terms)
        {
            queue.retain(|waiting| waiting.player != player);
            if queue.is_empty() {
                self.by_terms.remove(&terms);
            }
        }
    }
}

impl Hall {
    pub fn seek(&mut self, me: PlayerId, terms: Terms) -> Result<(), Refusal> {
        self.check_may_play(me, terms)?;
        self.seeks.remove(me);
        let rating =
            if terms.rated { self.accounts.skill(me, terms.rules.kind()).rating().rating } else { 0 };
        let mine = Waiting { player: me, since: self.now, rating: rating.into() };
        match self.seeks.by_terms.get(&terms).and_then(|queue| self.best_match(queue, mine)) {
            Some(waiting) => self.start_sought(terms, waiting, me),
            None => {
                self.seeks.by_terms.entry(terms).or_default().push(mine);
                self.seeks.by_player.insert(me, terms);
                self.lobby.note_change();
            }
        }
        Ok(())
    }

    pub fn cancel_seek(&mut self, me: PlayerId) -> Result<(), Refusal> {
        self.seeks.remove(me);
        self.lobby.note_change();
        Ok(())
    }

    pub fn take_seek(&mut self, me: PlayerId, nickname: &Nickname, terms: Terms) -> Result<(), Refusal> {
        self.check_may_play(me, terms)?;
        let waiting = self.other_online(me, nickname).ok();
        let waiting =
            waiting.filter(|&id| self.seeks.by_player.get(&id) == Some(&terms) && self.may_meet(me, id));
        self.start_sought(terms, waiting.ok_or(Refusal::NoLongerOffered)?, me);
        Ok(())
    }

    /// Pairs those whose wait has brought them within reach of each other, or whom nothing keeps apart any more.
    pub(super) fn widen_seeks(&mut self) {
        let pair_in = |queue: &[Waiting]| {
            (1..queue.len()).find_map(|later| {
                Some((self.best_match(&queue[..later], queue[later])?, queue[later].player))
            })
        };
        let queues = self.seeks.by_terms.iter();
        let pairs: Vec<_> = queues.filter_map(|(&terms, queue)| Some((terms, pair_in(queue)?))).collect();
        for (terms, (first, second)) in pairs {
            self.start_sought(terms, first, second);
        }
    }

    /// The nearest in rating of those whose reach takes in the newcomer.
    fn best_match(&self, queue: &[Waiting], newcomer: Waiting) -> Option<PlayerId> {
        let gap = |waiting: &&Waiting| (waiting.rating - newcomer.rating).abs();
        let reach = |waiting: &Waiting| FIRST_REACH + REACH_A_SECOND * self.now.since(waiting.since).0 / 1000;
        let willing =
            queue.iter().filter(|it| gap(it) <= reach(it) && self.may_meet(it.player, newcomer.player));
        willing.min_by_key(gap).map(|waiting| waiting.player)
    }

    /// A seek or a challenge can outlast the start of a round, and must not keep its player from their board.
    pub(super) fn may_meet(&self, one: PlayerId, other: PlayerId) -> bool {
        !self.are_apart(one, other) && [one, other].iter().all(|&player| self.check_is_free(player).is_ok())
    }

    fn start_sought(&mut self, terms: Terms, black: PlayerId, white: PlayerId) {
        self.start_game(Table::new(terms, self.now), BySeat([black, white]), Billing::default());
    }

    pub(super) fn check_may_play(&self, me: PlayerId, terms: Terms) -> Result<(), Refusal> {
        self.check_is_free(me)?;
        if terms.rated && !self.accounts.contains(me) {
            return Err(Refusal::AccountNeeded);
        }
        if terms.rated && !terms.rules.is_even() {
            return Err(Refusal::UnevenRated);
        }
        if self.unfinished >= MAX_UNFINISHED { Err(Refusal::HallFull) } else { Ok(()) }
    }

    /// This is also what makes the second click of a double click harmless.
    pub(super) fn check_is_free(&self, me: PlayerId) -> Result<(), Refusal> {
        match self.roster[me].playing {
            Some(_) => Err(Refusal::AlreadyPlaying),
            None if self.is_called_to_a_board(me) => Err(Refusal::TournamentWaiting),
            None => Ok(()),
        }
    }
}
