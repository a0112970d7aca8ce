//! The computer's seat: its games, and the searches that wait for a free processor.
//!
//! It is not on the roster. It has no connection, is never away, and sits at any number of tables.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use stonehall_engine::{Cancel, Computer, Level, Limits, Question};
use stonehall_protocol::{Billing, GameId, Refusal};
use stonehall_rules::Colour;
use stonehall_table::{Action, CLAIM_AFTER, Countdown, Millis, Ruling, Seat, Table, Terms};
use tokio::sync::Notify;

use super::Hall;
use super::challenges::seating;
use crate::game::PlayerId;

/// Unfinished games whose person is at the table.
const MAX_GAMES: usize = 100;
/// In a game without a clock, the computer claims the win from somebody who has been away this long.
const PATIENCE: Millis = Millis::seconds(1800);
/// The last of the computer's time, which never runs.
const RESERVE: Millis = Millis::seconds(1);
/// Searches that wait share this much time, so that a full queue is soon worked off.
const SHARED_TIME: Duration = Duration::from_secs(1);
const SHORTEST_SEARCH: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct ComputerGames {
    unfinished: BTreeSet<GameId>,
    /// At most one for a game, the oldest first.
    tasks: Vec<Task>,
    asked: Arc<Notify>,
}

struct Task {
    search: Search,
    is_begun: bool,
}

/// One question to the computer, to be answered outside the hall's lock.
#[derive(Clone)]
pub struct Search {
    game: GameId,
    question: Question,
    computer: Computer,
    pub cancel: Cancel,
}

impl Search {
    /// A fault in an engine costs one game, and not the hall.
    pub fn work(&self) -> Option<Action> {
        let answer = || self.question.answer(&mut self.computer.clone(), &self.cancel).ok();
        catch_unwind(AssertUnwindSafe(answer)).ok().flatten()
    }
}

impl Hall {
    pub fn play_computer(
        &mut self,
        me: PlayerId,
        level: u8,
        terms: Terms,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        Level::try_from(level).map_err(|_| Refusal::NoSuchLevel)?;
        if terms.rated {
            return Err(Refusal::ComputerRated);
        }
        self.check_may_play(me, terms)?;
        self.check_computer_is_free()?;
        let billing = Billing { computer: Some(level), ..Billing::default() };
        self.start_game(Table::new(terms, self.now), seating(me, colour, PlayerId::COMPUTER), billing);
        Ok(())
    }

    pub(super) fn check_computer_is_free(&self) -> Result<(), Refusal> {
        let rooms = self.computer.unfinished.iter().filter_map(|game| self.rooms.get(game));
        if rooms.filter(|room| room.has_player()).count() < MAX_GAMES {
            Ok(())
        } else {
            Err(Refusal::ComputerBusy)
        }
    }

    fn computers_seat(&self, game: &GameId) -> Option<(&Table, Seat, Level)> {
        let game = &self.rooms.get(game)?.game;
        Some((&game.table, game.seat_of(PlayerId::COMPUTER)?, game.billing.computer?.try_into().ok()?))
    }

    /// Follows a change at a table: drops the search that it has overtaken, and asks what there is to ask.
    pub(super) fn prompt_computer(&mut self, game: &GameId) {
        let Some((table, seat, level)) = self.computers_seat(game) else { return };
        // A move would start stopped clocks before the person is back.
        let may_think = !(table.is_held() || table.is_stopped());
        let task = self.computer.tasks.iter().position(|task| task.search.game == *game);
        if may_think && task.is_some_and(|task| self.computer.tasks[task].search.question.stands(table)) {
            return;
        }
        let question = Question::at(table, seat, self.now).filter(|it| may_think || it.is_instant());
        if table.result().is_some() {
            self.computer.unfinished.remove(game);
        } else {
            self.computer.unfinished.insert(game.clone());
        }
        if let Some(task) = task {
            self.computer.tasks.remove(task).search.cancel.cancel();
        }
        let Some(question) = question else { return };
        let computer = Computer::new(level, fastrand::u64(..));
        let search = Search { game: game.clone(), question, computer, cancel: Cancel::new() };
        if search.question.is_instant() {
            self.act_for_computer(game, search.work());
        } else {
            self.computer.tasks.push(Task { search, is_begun: false });
            self.computer.asked.notify_one();
        }
    }

    /// Is told whenever [`Self::begin_search`] may have something new.
    pub fn search_signal(&self) -> Arc<Notify> {
        Arc::clone(&self.computer.asked)
    }

    /// The search that has waited longest, for one of `workers`. Its wait is not charged to the computer's clock.
    pub fn begin_search(&mut self, workers: usize) -> Option<Search> {
        let mut waiting = self.computer.tasks.iter_mut().filter(|task| !task.is_begun);
        let task = waiting.next()?;
        task.is_begun = true;
        let mut search = task.search.clone();
        let ahead = u32::try_from(waiting.count().div_ceil(workers)).unwrap_or(u32::MAX);
        let time = SHARED_TIME.checked_div(ahead).map(|share| share.max(SHORTEST_SEARCH));
        // One thread, since the pool decides how many cores the computer gets.
        search.computer = search.computer.with_limits(Limits { time, threads: Some(1), ..Limits::default() });
        self.restart_computers_turn(&search.game, |_| true);
        Some(search)
    }

    /// `None` while the hall cannot save. Offer the answer again later.
    pub fn finish_search(&mut self, search: &Search, answer: Option<Action>) -> Option<()> {
        self.check_not_paused().ok()?;
        self.expire(&search.game);
        self.prompt_computer(&search.game);
        if !search.cancel.is_cancelled() {
            self.computer.tasks.retain(|task| task.search.game != search.game);
            self.act_for_computer(&search.game, answer);
        }
        Some(())
    }

    fn act_for_computer(&mut self, game: &GameId, action: Option<Action>) {
        let Some((table, seat, _)) = self.computers_seat(game) else { return };
        let events = action.and_then(|action| table.decide(seat, &action, self.now).ok()).or_else(|| {
            tracing::error!("the computer found no legal answer, so its game is called off");
            table.rule(Ruling::Abort, self.now).ok().map(|ending| vec![ending])
        });
        if let Some(events) = events {
            self.publish(game, events);
        }
    }

    /// However busy the machine is, the computer's flag does not fall.
    pub(super) fn spare_computer(&mut self, game: &GameId) {
        self.restart_computers_turn(game, |left| left <= RESERVE);
    }

    fn restart_computers_turn(&mut self, game: &GameId, when: impl Fn(Millis) -> bool) {
        if let Some(room) = self.rooms.get_mut(game)
            && let Some((Countdown::Clock(seat) | Countdown::FirstMove(seat), end)) =
                room.game.table.countdown()
            && room.game.players[seat] == PlayerId::COMPUTER
            && when(end.since(self.now))
        {
            room.game.table.postpone_turn(self.now - room.game.table.elapsed(self.now), self.now);
        }
    }

    /// A game that its person has walked out of must not hold their nickname for ever.
    pub(super) fn tend_computer(&mut self) {
        for game in self.computer.unfinished.clone() {
            self.spare_computer(&game);
            let claim = self.computers_seat(&game).and_then(|(table, seat, _)| table.claim_at(seat));
            if claim.is_some_and(|moment| self.now >= moment - CLAIM_AFTER + PATIENCE) {
                self.act_for_computer(&game, Some(Action::Claim));
            }
        }
    }
}
