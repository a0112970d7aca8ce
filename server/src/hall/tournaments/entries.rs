//! Entering and leaving a tournament. A place in one holds its player's nickname, as a game does.

use stonehall_protocol::{Nickname, Refusal, TournamentId};
use stonehall_tournament::{Entrant, Rating, Refusal as TournamentRefusal};

use crate::contest::Contest;
use crate::game::PlayerId;
use crate::hall::Hall;

impl Hall {
    pub fn enter_tournament(&mut self, me: PlayerId, id: TournamentId) -> Result<(), Refusal> {
        let nickname = self.roster[me].nickname.clone();
        let (namesake, contest) = (self.entrant_named(id, &nickname)?, &self.tournaments.get(id)?.contest);
        match (contest.entrant(me), namesake) {
            _ if self.roster[me].entered == Some(id) => {}
            _ if contest.tournament.is_finished() => return Err(TournamentRefusal::TournamentOver.into()),
            (Some(entrant), _) if !contest.barred.contains(&entrant) => self.re_enter(id, entrant)?,
            (None, namesake) if namesake.is_none_or(|it| contest.is_unclaimed(it)) => {
                self.enter_by_name(id, &nickname)?;
            }
            _ => return Err(Refusal::AskOrganiser),
        }
        self.tournament_changed(id);
        self.show_tournament(me, id);
        Ok(())
    }

    pub fn leave_tournament(&mut self, me: PlayerId, id: TournamentId) -> Result<(), Refusal> {
        let contest = &mut self.tournaments.get(id)?.contest;
        contest.tournament.withdraw(contest.entrant(me).ok_or(TournamentRefusal::UnknownEntrant)?)?;
        self.tournament_changed(id);
        self.show_tournament(me, id);
        Ok(())
    }

    pub(in crate::hall) fn withdraw_from_any_tournament(&mut self, player: PlayerId) {
        if let Some(id) = self.roster.get(player).and_then(|player| player.entered) {
            self.leave_tournament(player, id).ok();
        }
    }

    /// A deleted account's results stand, without its name.
    pub(in crate::hall) fn forget_entrant(&mut self, player: PlayerId) {
        let entered =
            self.tournaments.by_id.iter().filter_map(|(&id, it)| Some((id, it.contest.entrant(player)?)));
        for (id, entrant) in entered.collect::<Vec<_>>() {
            self.forfeit_waiting_board(id, player);
            if let Ok(fixture) = self.tournaments.get(id) {
                fixture.contest.tournament.rename(entrant, Nickname::deleted().as_str()).ok();
                fixture.contest.players.remove(&entrant);
            }
            self.tournament_changed(id);
        }
    }

    /// Enters whoever holds a nickname, or somebody at a wooden board. If the name has been entered before, that
    /// place goes to its present holder, and is taken up again if it was withdrawn.
    pub(super) fn enter_by_name(&mut self, id: TournamentId, nickname: &Nickname) -> Result<(), Refusal> {
        let (earlier, player) = (self.entrant_named(id, nickname)?, self.roster.holders(nickname).next());
        let terms = self.tournaments.get(id)?.contest.plan.terms;
        player.map(|player| self.check_may_enter(id, player)).transpose()?;
        let rating =
            player.map(|player| self.accounts.skill(player, terms.rules.kind())).unwrap_or_default().rating();
        let name = player.map_or(nickname, |player| &self.roster[player].nickname).as_str();
        let Contest { tournament, players, barred, .. } = &mut self.tournaments.get(id)?.contest;
        let withdrawn = earlier.filter(|&it| tournament.entry(it).is_ok_and(|entry| entry.withdrawn));
        if let Some(entrant) = withdrawn {
            tournament.re_enter(entrant)?;
            barred.remove(&entrant);
        }
        let entrant = match earlier {
            Some(entrant) if player.is_none() => withdrawn.map(|_| entrant).ok_or(Refusal::NotHere)?,
            Some(entrant) => tournament.rename(entrant, name).map(|()| entrant)?,
            None => tournament.enter(name, Rating(rating.rating.try_into().unwrap_or(0)))?,
        };
        if let Some(player) = player {
            players.insert(entrant, player);
            self.store_guest(player);
        }
        Ok(())
    }

    pub(super) fn re_enter(&mut self, id: TournamentId, entrant: Entrant) -> Result<(), Refusal> {
        if let Some(&player) = self.tournaments.get(id)?.contest.players.get(&entrant) {
            self.check_may_enter(id, player)?;
        }
        let contest = &mut self.tournaments.get(id)?.contest;
        contest.tournament.re_enter(entrant)?;
        contest.barred.remove(&entrant);
        Ok(())
    }

    pub(super) fn check_is_in_no_other(&self, id: TournamentId, player: PlayerId) -> Result<(), Refusal> {
        let entered = self.roster.get(player).and_then(|player| player.entered);
        if entered.is_some_and(|other| other != id) { Err(Refusal::InAnotherTournament) } else { Ok(()) }
    }

    fn check_may_enter(&mut self, id: TournamentId, player: PlayerId) -> Result<(), Refusal> {
        self.check_is_in_no_other(id, player)?;
        let is_rated = self.tournaments.get(id)?.contest.plan.terms.rated;
        if is_rated && !self.accounts.contains(player) { Err(Refusal::AccountNeeded) } else { Ok(()) }
    }

    fn entrant_named(&mut self, id: TournamentId, nickname: &Nickname) -> Result<Option<Entrant>, Refusal> {
        let mut entries = self.tournaments.get(id)?.contest.tournament.entries();
        let is_it = |name: &str| name.parse().is_ok_and(|name| nickname.is_same_as(&name));
        Ok(entries.find(|(_, entry)| is_it(&entry.name)).map(|(entrant, _)| entrant))
    }

    /// Keeps on the roster exactly those who are still to play.
    pub(super) fn hold_places(&mut self, id: TournamentId) {
        let Some(fixture) = self.tournaments.by_id.get(&id) else { return };
        let mut changed = Vec::new();
        for (&entrant, &player) in &fixture.contest.players {
            let entry = fixture.contest.tournament.entry(entrant).ok();
            let playing_on = entry.filter(|entry| !entry.withdrawn && !fixture.summary.finished);
            match (playing_on, self.roster.get(player).map(|player| player.entered)) {
                (Some(_), Some(None)) => self.roster[player].entered = Some(id),
                // Somebody else may have taken the name since. The entrant is then absent.
                (Some(entry), None) => {
                    if let Some(name) =
                        entry.name.parse().ok().filter(|it| self.check_name_is_free(it, player).is_ok())
                    {
                        self.roster.enrol(player, name, true).entered = Some(id);
                    }
                }
                (None, Some(Some(entered))) if entered == id => {
                    self.roster[player].entered = None;
                    self.roster.release(player);
                }
                _ => continue,
            }
            changed.extend(self.lobby.contains(player).then_some(player));
        }
        for player in changed {
            self.tell(player, &self.notices_for(player));
        }
    }
}
