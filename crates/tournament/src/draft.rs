//! The next round, from its pairing through the organiser's changes to its start.

use serde::{Deserialize, Serialize};

use crate::pairing::{self, History};
use crate::{Entrant, Format, Refusal, Round, Tournament};

/// A field up to this size is paired in about a millisecond.
const QUICK_FIELD: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Draft {
    round: Round,
    by_hand: bool,
}

/// A pairing, with the tournament it was made for. It lets a clone be paired on another thread.
#[derive(Clone, Debug)]
pub struct Proposal {
    basis: Tournament,
    round: Round,
}

impl Tournament {
    /// The next round, if it has been paired and has not started.
    ///
    /// It follows changes to the field and to scores. An untouched draft is paired again. One changed by hand
    /// keeps its other boards, unless the mending would repeat a game or give an unfair bye. If no pairing is
    /// left, the draft is gone.
    pub fn draft(&self) -> Option<&Round> {
        self.draft.as_ref().map(|draft| &draft.round)
    }

    /// Whether a change has overtaken the draft of a big field. Pairing that again is slow, so it is left to the
    /// caller, and there is no draft until then.
    pub fn is_redrafting(&self) -> bool {
        self.redrafting
    }

    /// Pairs the next round as a draft. The same tournament always gives the same pairing.
    pub fn pair(&mut self) -> Result<(), Refusal> {
        self.adopt(self.propose()?)
    }

    /// The slow half of [`Self::pair`].
    pub fn propose(&self) -> Result<Proposal, Refusal> {
        if self.draft.is_some() {
            return Err(Refusal::DraftExists);
        }
        self.check_pairable()?;
        Ok(Proposal { round: pairing::next_round(self)?, basis: self.clone() })
    }

    /// The quick half of [`Self::pair`], refused if anything has changed since the proposal was made.
    pub fn adopt(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        if proposal.basis != *self {
            return Err(Refusal::StaleProposal);
        }
        (self.draft, self.redrafting) = (Some(Draft { round: proposal.round, by_hand: false }), false);
        Ok(())
    }

    /// Puts each of two entrants where the other was: at another board, on the other colour, or on the bye.
    pub fn exchange(&mut self, one: Entrant, other: Entrant) -> Result<(), Refusal> {
        let draft = self.draft.as_mut().ok_or(Refusal::NoDraft)?;
        if ![one, other].iter().all(|&wanted| draft.round.entrants().any(|entrant| entrant == wanted)) {
            return Err(Refusal::NotInDraft);
        }
        draft.round.exchange(one, other);
        draft.by_hand = true;
        Ok(())
    }

    /// The draft's boards whose players have met before. Only changes by hand make one, and it may be played.
    pub fn repeats(&self) -> Vec<usize> {
        let history = History::of(self);
        let boards = self.draft().into_iter().flat_map(|round| &round.boards).enumerate();
        boards
            .filter(|(_, board)| history.have_met(board.players.black, board.players.white))
            .map(|(at, _)| at)
            .collect()
    }

    pub fn discard_draft(&mut self) -> Result<(), Refusal> {
        let was_redrafting = std::mem::take(&mut self.redrafting);
        (self.draft.take().is_some() || was_redrafting).then_some(()).ok_or(Refusal::NoDraft)
    }

    /// Makes the draft the current round, and returns that round's index.
    pub fn start_round(&mut self) -> Result<usize, Refusal> {
        let draft = self.draft.take().ok_or(Refusal::NoDraft)?;
        self.rounds.push(draft.round);
        Ok(self.rounds.len() - 1)
    }

    pub(crate) fn check_pairable(&self) -> Result<(), Refusal> {
        self.check_unfinished()?;
        if !self.is_round_complete() {
            return Err(Refusal::RoundIncomplete);
        }
        self.active().nth(1).map(drop).ok_or(Refusal::TooFewEntrants)
    }

    pub(crate) fn refresh_draft(&mut self) {
        let Some(Draft { round, by_hand }) = self.draft.take() else { return };
        if self.check_pairable().is_err() {
            return;
        }
        self.draft = match by_hand.then(|| self.mend(round)).flatten() {
            Some(round) => Some(Draft { round, by_hand }),
            None if self.active().count() > QUICK_FIELD => {
                self.redrafting = true;
                None
            }
            None => pairing::next_round(self).ok().map(|round| Draft { round, by_hand: false }),
        };
    }

    /// Drops the boards of those who have left, and pairs whoever has no board with each other.
    fn mend(&self, mut round: Round) -> Option<Round> {
        let history = History::of(self);
        let playing = |entrant: Entrant| !self.entries[entrant.index()].withdrawn;
        round.boards.retain(|board| playing(board.players.black) && playing(board.players.white));
        let unseated: Vec<_> = self.active().filter(|&entrant| round.board_of(entrant).is_none()).collect();
        let chosen_byes = std::mem::take(&mut round.byes);
        for entrant in unseated {
            match round.byes.iter().position(|&waiting| !history.have_met(waiting, entrant)) {
                Some(at) => round.boards.push(history.seat(round.byes.remove(at), entrant)),
                None => round.byes.push(entrant),
            }
        }
        let fair = match round.byes[..] {
            _ if self.format == Format::RoundRobin => true,
            [] => true,
            [bye] => chosen_byes.contains(&bye) || history.may_have_bye(bye),
            _ => false,
        };
        (fair && !round.boards.is_empty()).then_some(round)
    }
}
