//! The hall's tournaments: keeping them, showing them, and an organiser's directions.

mod entries;
mod rounds;

use std::collections::{BTreeMap, BTreeSet};

use rounds::Pairing;
use stonehall_protocol::{
    Direction, Message, OpenBoard, Plan, Refusal, TournamentId, TournamentState, TournamentSummary,
};
use stonehall_table::Millis;
use stonehall_tournament::{Entrant, Tournament};

use super::Hall;
use super::audience::Audience;
use super::organiser::check_title;
use crate::contest::Contest;
use crate::game::PlayerId;
use crate::store::Write;

const MAX_TOURNAMENTS: usize = 200;

#[derive(Default)]
pub struct Tournaments {
    by_id: BTreeMap<TournamentId, Fixture>,
    /// Follows the list of them.
    pub listing: Audience,
    last_id: i64,
}

struct Fixture {
    contest: Contest,
    summary: TournamentSummary,
    audience: Audience,
    /// When the wait for the players, or the break after a round, began.
    waiting_since: Millis,
}

impl Tournaments {
    fn get(&mut self, id: TournamentId) -> Result<&mut Fixture, Refusal> {
        self.by_id.get_mut(&id).ok_or(Refusal::UnknownTournament)
    }

    fn unfinished(&self) -> impl Iterator<Item = (TournamentId, &Fixture)> {
        self.by_id.iter().filter(|(_, fixture)| !fixture.summary.finished).map(|(&id, fixture)| (id, fixture))
    }
}

impl Hall {
    pub fn create_tournament(&mut self, me: PlayerId, plan: Plan) -> Result<(), Refusal> {
        check_title(&plan.name)?;
        if plan.terms.rated && !plan.terms.rules.is_even() {
            return Err(Refusal::UnevenRated);
        }
        if self.tournaments.by_id.len() >= MAX_TOURNAMENTS {
            return Err(Refusal::TooManyTournaments);
        }
        let (id, tournament) = (TournamentId(self.tournaments.last_id + 1), Tournament::new(plan.format)?);
        self.take_up_tournament(
            id,
            Contest {
                plan,
                tournament,
                players: BTreeMap::new(),
                barred: BTreeSet::new(),
                games: BTreeMap::new(),
            },
        );
        self.tournament_changed(id);
        self.show_tournament(me, id);
        Ok(())
    }

    pub(super) fn take_up_tournament(&mut self, id: TournamentId, contest: Contest) {
        let (summary, audience) = (contest.summary(id), Audience::default());
        self.tournaments.by_id.insert(id, Fixture { contest, summary, audience, waiting_since: self.now });
        self.tournaments.last_id = self.tournaments.last_id.max(id.0);
        self.tournaments.listing.note_change();
        self.hold_places(id);
    }

    /// A pairing is returned to be worked out, and then given to [`Self::finish_pairing`].
    pub fn direct(
        &mut self,
        me: PlayerId,
        id: TournamentId,
        direction: &Direction,
    ) -> Result<Option<Pairing>, Refusal> {
        let fixture = self.tournaments.get(id)?;
        let Contest { plan, tournament, games, barred, .. } = &mut fixture.contest;
        match *direction {
            Direction::Enter { ref nickname } => self.enter_by_name(id, nickname)?,
            Direction::Withdraw { entrant } => {
                tournament.withdraw(entrant)?;
                barred.insert(entrant);
            }
            Direction::ReEnter { entrant } => self.re_enter(id, entrant)?,
            Direction::SetStartingScore { entrant, halves } => {
                tournament.set_starting_score(entrant, Some(halves))?;
            }
            Direction::Pair => return Ok(Some(Pairing::new(id, fixture))),
            Direction::Exchange { entrants: [one, other] } => tournament.exchange(one, other)?,
            Direction::Discard => tournament.discard_draft()?,
            Direction::Start => fixture.start_round(self.now)?,
            Direction::SetResult { board, result } => self.set_result(id, board, result)?,
            Direction::FollowOn { on } => (plan.follow_on, fixture.waiting_since) = (on, self.now),
            // Games that are being played go on, and count for nothing.
            Direction::Finish => tournament.finish_early().map(|()| games.clear())?,
            Direction::Delete => return self.delete_tournament(id).map(|()| None),
        }
        self.tournament_changed(id);
        self.show_tournament(me, id);
        Ok(None)
    }

    fn delete_tournament(&mut self, id: TournamentId) -> Result<(), Refusal> {
        let Fixture { contest, summary, .. } = self.tournaments.get(id)?;
        if !summary.finished && summary.round > 0 {
            return Err(Refusal::TournamentRunning);
        }
        summary.finished = true;
        contest.games.clear();
        self.hold_places(id);
        self.tournaments.by_id.remove(&id);
        self.tournaments.listing.note_change();
        self.post.write(Write::Tournament(id, None));
        Ok(())
    }

    /// Stores a change, in the same commit as whatever it does to games.
    fn tournament_changed(&mut self, id: TournamentId) {
        let Some(fixture) = self.tournaments.by_id.get_mut(&id) else { return };
        self.post.write(Write::Tournament(id, Some(Box::new(fixture.contest.clone()))));
        fixture.audience.note_change();
        let summary = fixture.contest.summary(id);
        if summary != fixture.summary {
            fixture.summary = summary;
            self.tournaments.listing.note_change();
        }
        self.hold_places(id);
    }

    pub fn follow_tournament(&mut self, me: PlayerId, id: Option<TournamentId>) -> Result<(), Refusal> {
        id.map(|id| self.tournaments.get(id)).transpose()?;
        if let Some(earlier) = std::mem::replace(&mut self.roster[me].following, id)
            && let Ok(fixture) = self.tournaments.get(earlier)
        {
            fixture.audience.remove(me);
        }
        if let (Some(id), Some(outbox)) = (id, self.roster[me].outbox.clone()) {
            self.tournaments.get(id)?.audience.add(me, outbox);
            self.show_tournament(me, id);
        }
        Ok(())
    }

    /// An entrant has come or gone.
    pub(super) fn note_attendance(&mut self, player: PlayerId) {
        if let Some(fixture) = self.roster[player].entered.and_then(|id| self.tournaments.by_id.get_mut(&id))
        {
            fixture.audience.note_change();
        }
    }

    /// Whoever made a change sees it at once.
    fn show_tournament(&mut self, me: PlayerId, id: TournamentId) {
        if let Some(fixture) = self.tournaments.by_id.get(&id) {
            self.tell(me, &self.tournament_message(fixture));
        }
    }

    pub(super) fn tournament_list(&self) -> Message {
        let tournaments =
            self.tournaments.by_id.values().rev().map(|fixture| fixture.summary.clone()).collect();
        Message::Tournaments { tournaments }
    }

    fn tournament_message(&self, Fixture { contest, summary, .. }: &Fixture) -> Message {
        let Contest { tournament, players, games, .. } = contest;
        Message::Tournament(Box::new(TournamentState {
            summary: summary.clone(),
            state: tournament.clone(),
            busy: self.busy_entrants(contest),
            open: games.iter().map(|(&board, game)| OpenBoard { board, game: game.clone() }).collect(),
            wooden: tournament
                .entries()
                .map(|(entrant, _)| entrant)
                .filter(|it| !players.contains_key(it))
                .collect(),
            absent: self.absentees(contest).filter(|_| !summary.finished).collect(),
        }))
    }

    fn absentees(&self, contest: &Contest) -> impl Iterator<Item = Entrant> {
        let is_away = |player: &PlayerId| !self.roster.is_online(*player);
        contest.tournament.active().filter(move |entrant| contest.players.get(entrant).is_some_and(is_away))
    }

    pub(super) fn publish_tournaments(&mut self) {
        if self.tournaments.listing.is_due(self.now) {
            let message = self.tournament_list();
            self.tournaments.listing.publish(&message, &mut self.post, self.now);
        }
        let due = self.tournaments.by_id.iter().filter(|(_, fixture)| fixture.audience.is_due(self.now));
        for (id, message) in
            due.map(|(&id, fixture)| (id, self.tournament_message(fixture))).collect::<Vec<_>>()
        {
            if let Ok(fixture) = self.tournaments.get(id) {
                fixture.audience.publish(&message, &mut self.post, self.now);
            }
        }
    }
}
