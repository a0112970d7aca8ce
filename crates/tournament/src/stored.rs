//! The checks on a tournament read from disk or from the network, after which its indices are safe.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::draft::Draft;
use crate::{Entry, Format, Refusal, Round, Tournament};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Unchecked {
    format: Format,
    entries: Vec<Entry>,
    rounds: Vec<Round>,
    draft: Option<Draft>,
    #[serde(default)]
    redrafting: bool,
    #[serde(default)]
    finished_early: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Corrupt {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("There are more rounds than the format allows.")]
    TooManyRounds,
    #[error("A round has no boards, too many byes, or somebody twice.")]
    BadRound,
    #[error("The draft has results, or is not of those who are playing.")]
    BadDraft,
}

impl TryFrom<Unchecked> for Tournament {
    type Error = Corrupt;

    fn try_from(unchecked: Unchecked) -> Result<Self, Corrupt> {
        let Unchecked { format, entries, rounds, draft, redrafting, finished_early } = unchecked;
        format.check()?;
        if entries.len() > format.max_entrants() {
            return Err(Refusal::TournamentFull.into());
        }
        if rounds.len() > format.max_rounds() {
            return Err(Corrupt::TooManyRounds);
        }
        entries.iter().try_for_each(|entry| entry.check(format))?;
        let tournament = Self { format, entries, rounds, draft, redrafting, finished_early };
        tournament.rounds.iter().try_for_each(|round| tournament.check_round(round))?;
        if let Some(draft) = tournament.draft() {
            tournament.check_round(draft)?;
            tournament.check_pairable()?;
            let everybody = draft.entrants().collect::<BTreeSet<_>>().into_iter().eq(tournament.active());
            if redrafting || !everybody || draft.boards.iter().any(|board| board.result.is_some()) {
                return Err(Corrupt::BadDraft);
            }
        }
        Ok(tournament)
    }
}

impl Tournament {
    fn check_round(&self, round: &Round) -> Result<(), Corrupt> {
        round.entrants().try_for_each(|entrant| self.entry(entrant).map(drop))?;
        let mut seen = BTreeSet::new();
        let sound = !round.boards.is_empty()
            && (round.byes.len() <= 1 || self.format == Format::RoundRobin)
            && round.entrants().all(|entrant| seen.insert(entrant));
        sound.then_some(()).ok_or(Corrupt::BadRound)
    }
}
