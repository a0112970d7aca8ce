//! A round's life: its pairing, games that open by themselves, no-shows, and results.

use stonehall_protocol::{Billing, GameId, Refusal, TournamentId};
use stonehall_rules::Colour;
use stonehall_table::{BySeat, MAX_MOVES, Millis, Reason, Ruling, Seat, Table};
use stonehall_tournament::{
    BoardId, Entrant, GameResult, Proposal, Refusal as TournamentRefusal, Tournament,
};

use super::Fixture;
use crate::contest::Contest;
use crate::game::PlayerId;
use crate::hall::Hall;
use crate::hall::roster::Player;

/// Whoever stays out of the hall for this long while a board waits for them forfeits the game.
const NO_SHOW_AFTER: Millis = Millis::seconds(180);
/// Between rounds that follow on, so that the last players see their result.
const BREAK: Millis = Millis::seconds(20);

/// Pairing a big round takes a while, so it is done on a copy, outside the hall's lock.
pub struct Pairing {
    id: TournamentId,
    tournament: Tournament,
    proposal: Result<Proposal, TournamentRefusal>,
}

impl Pairing {
    pub(super) fn new(id: TournamentId, fixture: &Fixture) -> Self {
        Self { id, tournament: fixture.contest.tournament.clone(), proposal: Err(TournamentRefusal::NoDraft) }
    }

    #[must_use]
    pub fn work(self) -> Self {
        Self { proposal: self.tournament.propose(), ..self }
    }
}

impl Fixture {
    pub(super) fn start_round(&mut self, now: Millis) -> Result<(), TournamentRefusal> {
        self.contest.tournament.start_round().map(|_| self.waiting_since = now)
    }
}

impl Hall {
    pub fn due_pairing(&self) -> Option<Pairing> {
        let due = self.tournaments.unfinished().find(|(_, fixture)| self.is_due(fixture));
        due.map(|(id, fixture)| Pairing::new(id, fixture))
    }

    fn is_due(&self, fixture: &Fixture) -> bool {
        fixture.contest.tournament.is_redrafting() || self.follows_on(fixture)
    }

    /// A draft that the organiser has made waits for the organiser. So does a field that has gone home, which
    /// would otherwise forfeit one round after another.
    fn follows_on(&self, fixture: &Fixture) -> bool {
        let tournament = &fixture.contest.tournament;
        fixture.contest.plan.follow_on
            && !(self.paused || self.charter.held)
            && fixture.summary.round > 0
            && self.now >= fixture.waiting_since + BREAK
            && tournament.draft().is_none()
            && tournament.is_round_complete()
            && 2 * self.absentees(&fixture.contest).count() <= fixture.summary.entrants
    }

    /// `None` if the tournament has changed meanwhile. A round that follows on starts at once.
    pub fn finish_pairing(
        &mut self,
        pairing: Pairing,
        asked_by: Option<PlayerId>,
    ) -> Option<Result<(), Refusal>> {
        let Pairing { id, tournament: basis, proposal } = pairing;
        let is_wanted = asked_by.is_some() || self.is_due(self.tournaments.by_id.get(&id)?);
        let fixture =
            self.tournaments.get(id).ok().filter(|it| is_wanted && it.contest.tournament == basis)?;
        match (proposal.and_then(|proposal| fixture.contest.tournament.adopt(proposal)), asked_by) {
            (Err(why), Some(_)) => return Some(Err(why.into())),
            (Ok(()), Some(_)) => {}
            (Ok(()), None) if basis.is_redrafting() => {}
            (Err(_), None) if basis.is_redrafting() => fixture.contest.tournament.discard_draft().ok()?,
            (Ok(()), None) => fixture.start_round(self.now).ok()?,
            // Whether to end it or to find more players is for the organiser.
            (Err(_), None) => fixture.contest.plan.follow_on = false,
        }
        self.tournament_changed(id);
        if let Some(me) = asked_by {
            self.show_tournament(me, id);
        }
        Some(Ok(()))
    }

    pub(in crate::hall) fn is_called_to_a_board(&self, me: PlayerId) -> bool {
        let fixture = self.roster.get(me).and_then(|player| self.tournaments.by_id.get(&player.entered?));
        fixture
            .is_some_and(|fixture| fixture.contest.waiting_boards().any(|(_, players)| players.contains(&me)))
    }

    pub(in crate::hall) fn tend_rounds(&mut self) {
        for id in self.tournaments.unfinished().map(|(id, _)| id).collect::<Vec<_>>() {
            let Ok(fixture) = self.tournaments.get(id) else { continue };
            if self.charter.held {
                fixture.waiting_since = self.now;
                continue;
            }
            let (called, mut changed) = (fixture.waiting_since, false);
            for (board, players) in fixture.contest.waiting_boards().collect::<Vec<_>>() {
                self.call_away_from_the_computer(players);
                changed |= self.tend_board(id, board, players, called).is_some();
            }
            if changed {
                self.tournament_changed(id);
            }
        }
    }

    /// For somebody who has withdrawn and won't be back. Unlike a round's other business, it ignores a hold.
    pub(super) fn forfeit_waiting_board(&mut self, id: TournamentId, player: PlayerId) -> Option<()> {
        let mut waiting = self.tournaments.get(id).ok()?.contest.waiting_boards();
        let (board, players) = waiting.find(|(_, players)| players.contains(&player))?;
        drop(waiting);
        self.tend_board(id, board, players, self.now)
    }

    /// A game against the computer holds up nobody.
    fn call_away_from_the_computer(&mut self, players: [PlayerId; 2]) {
        for player in players {
            if let Some(game) = self.roster.get(player).and_then(|player| player.playing.clone())
                && let Some(room) = self.rooms.get(&game).filter(|room| room.game.billing.computer.is_some())
                && let Ok(ending) = room.game.table.rule(Ruling::Abort, self.now)
            {
                self.publish(&game, vec![ending]);
            }
        }
    }

    pub(super) fn busy_entrants(&self, contest: &Contest) -> Vec<Entrant> {
        let is_playing =
            |&player: &PlayerId| self.roster.get(player).is_some_and(|player| player.playing.is_some());
        let busy = contest.waiting_boards().flat_map(|(_, players)| players).filter(is_playing);
        busy.filter_map(|player| contest.entrant(player)).collect()
    }

    /// Opens a board's game or gives a forfeit, if it is time. Somebody who is finishing another game is waited for.
    fn tend_board(
        &mut self,
        id: TournamentId,
        board: BoardId,
        players: [PlayerId; 2],
        called: Millis,
    ) -> Option<()> {
        let entered = |player| self.roster.get(player).filter(|player| player.entered == Some(id));
        let is_no_show = |it: &Player| it.outbox.is_none() && self.now >= called.max(it.left) + NO_SHOW_AFTER;
        let forfeits = players.map(|player| entered(player).is_none_or(is_no_show));
        let is_ready = players
            .iter()
            .all(|&it| entered(it).is_some_and(|it| it.outbox.is_some() && it.playing.is_none()));
        let forfeit = match forfeits {
            [true, true] => GameResult::BothForfeit,
            [true, false] => GameResult::BlackForfeits,
            [false, true] => GameResult::WhiteForfeits,
            [false, false] if is_ready => {
                let terms = self.tournaments.get(id).ok()?.contest.plan.terms;
                let billing =
                    Billing { tournament: Some(id), round: Some(board.round + 1), ..Billing::default() };
                let game = self.start_game(Table::new(terms, self.now), BySeat(players), billing);
                self.tournaments.get(id).ok()?.contest.games.insert(board.board, game);
                return Some(());
            }
            [false, false] => return None,
        };
        self.note_result(id, board, Some(forfeit)).ok()
    }

    fn note_result(
        &mut self,
        id: TournamentId,
        board: BoardId,
        result: Option<GameResult>,
    ) -> Result<(), Refusal> {
        let fixture = self.tournaments.get(id)?;
        fixture.contest.tournament.set_result(board, result)?;
        if result.is_none() || fixture.contest.tournament.is_round_complete() {
            fixture.waiting_since = self.now;
        }
        Ok(())
    }

    /// The organiser's word, which also ends the board's game.
    pub(super) fn set_result(
        &mut self,
        id: TournamentId,
        board: BoardId,
        result: Option<GameResult>,
    ) -> Result<(), Refusal> {
        if result.is_none() {
            // A board can't be played again by somebody who has gone on to another tournament.
            let contest = &self.tournaments.get(id)?.contest;
            let paired = contest.tournament.board(board)?.players;
            let players = [paired.black, paired.white].map(|entrant| contest.players.get(&entrant).copied());
            players.into_iter().flatten().try_for_each(|player| self.check_is_in_no_other(id, player))?;
        }
        self.note_result(id, board, result)?;
        let contest = &mut self.tournaments.get(id)?.contest;
        let is_latest = board.round + 1 == contest.tournament.rounds().len();
        let game = is_latest.then(|| contest.games.remove(&board.board)).flatten();
        let Some(room) = game.and_then(|game| self.rooms.get(&game)) else { return Ok(()) };
        let (game, table) = (room.game.id.clone(), &room.game.table);
        let win_for = |seat| Ruling::win_for(table.history().colour_of(seat));
        let ruling = match result {
            Some(GameResult::BlackWins) => win_for(Seat::First),
            Some(GameResult::WhiteWins) => win_for(Seat::Second),
            Some(GameResult::Draw) => Ruling::Draw,
            _ => Ruling::Abort,
        };
        let ending = table.rule(ruling, self.now).into_iter().collect();
        self.publish(&game, ending);
        Ok(())
    }

    /// Takes a game's result to its board. "Black" is whoever was paired as black, whatever an opening has swapped.
    pub(in crate::hall) fn report_to_tournament(&mut self, game: &GameId) -> Option<()> {
        let room = self.rooms.get(game)?;
        let (id, history, outcome) =
            (room.game.billing.tournament?, room.game.table.history(), room.game.table.result()?);
        let result = match (outcome.winner.map(|colour: Colour| history.seat_of(colour)), outcome.reason) {
            (Some(Seat::First), _) => Some(GameResult::BlackWins),
            (Some(Seat::Second), _) => Some(GameResult::WhiteWins),
            // A game that the organiser aborts is played again.
            (None, Reason::Aborted) if outcome.ruled => None,
            (None, Reason::Aborted) if history.ply().0 >= MAX_MOVES => Some(GameResult::Draw),
            (None, Reason::Aborted) if history.actor() == Seat::First => Some(GameResult::BlackForfeits),
            (None, Reason::Aborted) => Some(GameResult::WhiteForfeits),
            (None, Reason::Abandoned) => Some(GameResult::BothForfeit),
            (None, _) => Some(GameResult::Draw),
        };
        let contest = &mut self.tournaments.get(id).ok()?.contest;
        let (board, _) = contest.games.extract_if(.., |_, open| open == game).next()?;
        let round = contest.tournament.rounds().len().checked_sub(1)?;
        self.note_result(id, BoardId { round, board }, result).ok()?;
        self.tournament_changed(id);
        Some(())
    }
}
