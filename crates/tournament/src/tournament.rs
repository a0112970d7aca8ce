//! A tournament's state, its entrants and its results.

use serde::{Deserialize, Serialize};

use crate::draft::Draft;
use crate::pairing::round_robin;
use crate::stored::Unchecked;
use crate::{Board, BoardId, Entrant, Entry, Format, GameResult, Rating, Refusal, Round, Score};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Unchecked")]
pub struct Tournament {
    pub(crate) format: Format,
    pub(crate) entries: Vec<Entry>,
    pub(crate) rounds: Vec<Round>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) draft: Option<Draft>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) redrafting: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) finished_early: bool,
}

impl Tournament {
    pub fn new(format: Format) -> Result<Self, Refusal> {
        format.check()?;
        Ok(Self {
            format,
            entries: Vec::new(),
            rounds: Vec::new(),
            draft: None,
            redrafting: false,
            finished_early: false,
        })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn entries(&self) -> impl Iterator<Item = (Entrant, &Entry)> {
        self.entries.iter().zip(0..).map(|(entry, index)| (Entrant(index), entry))
    }

    pub fn entry(&self, entrant: Entrant) -> Result<&Entry, Refusal> {
        self.entries.get(entrant.index()).ok_or(Refusal::UnknownEntrant)
    }

    /// Those who have not withdrawn, in order of entry.
    pub fn active(&self) -> impl Iterator<Item = Entrant> {
        self.entries().filter(|(_, entry)| !entry.withdrawn).map(|(entrant, _)| entrant)
    }

    /// The rounds that have started.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn board(&self, id: BoardId) -> Result<&Board, Refusal> {
        self.rounds.get(id.round).and_then(|round| round.boards.get(id.board)).ok_or(Refusal::UnknownBoard)
    }

    /// How many rounds there will be in all. For a round robin whose field has changed, it is an estimate.
    pub fn planned_rounds(&self) -> usize {
        match self.format {
            _ if self.finished_early => self.rounds.len(),
            Format::RoundRobin => {
                (self.rounds.len() + round_robin::rounds_left(self)).min(self.format.max_rounds())
            }
            Format::Swiss { .. } | Format::McMahon { .. } => self.format.max_rounds(),
        }
    }

    /// Whether every board so far has a result, which is so before the first round too.
    pub fn is_round_complete(&self) -> bool {
        self.rounds.iter().all(Round::is_complete)
    }

    pub fn is_finished(&self) -> bool {
        self.finished_early
            || (!self.rounds.is_empty()
                && self.is_round_complete()
                && self.rounds.len() >= self.planned_rounds())
    }

    /// Adds an entrant, who plays from the next round to start.
    pub fn enter(&mut self, name: &str, rating: Rating) -> Result<Entrant, Refusal> {
        self.check_unfinished()?;
        let entry = Entry { name: name.to_owned(), rating, start: None, withdrawn: false };
        entry.check(self.format)?;
        let index = u16::try_from(self.entries.len()).ok();
        let entrant = index.map(Entrant).filter(|entrant| entrant.index() < self.format.max_entrants());
        let entrant = entrant.ok_or(Refusal::TournamentFull)?;
        self.entries.push(entry);
        self.refresh_draft();
        Ok(entrant)
    }

    pub fn rename(&mut self, entrant: Entrant, name: &str) -> Result<(), Refusal> {
        self.amend(entrant, |entry| name.clone_into(&mut entry.name))
    }

    /// Sets a McMahon starting score, or with `None` returns to the one that follows from the rating.
    pub fn set_starting_score(&mut self, entrant: Entrant, start: Option<Score>) -> Result<(), Refusal> {
        self.amend(entrant, |entry| entry.start = start)?;
        self.refresh_draft();
        Ok(())
    }

    /// Leaves an entrant out of later rounds. A game of theirs that has started still needs its result.
    pub fn withdraw(&mut self, entrant: Entrant) -> Result<(), Refusal> {
        self.set_withdrawn(entrant, true)
    }

    /// A withdrawal can end a round robin, so there it can be undone even after the end.
    pub fn can_re_enter(&self) -> bool {
        !self.is_finished() || self.format == Format::RoundRobin && !self.finished_early
    }

    pub fn re_enter(&mut self, entrant: Entrant) -> Result<(), Refusal> {
        self.set_withdrawn(entrant, false)
    }

    /// Sets, corrects or clears a result in any round, even after the end. Clearing discards the draft.
    pub fn set_result(&mut self, id: BoardId, result: Option<GameResult>) -> Result<(), Refusal> {
        self.board(id)?;
        self.rounds[id.round].boards[id.board].result = result;
        self.refresh_draft();
        Ok(())
    }

    /// Ends the tournament now. Boards without a result score nothing until they are given one.
    pub fn finish_early(&mut self) -> Result<(), Refusal> {
        self.check_unfinished()?;
        self.finished_early = true;
        (self.draft, self.redrafting) = (None, false);
        Ok(())
    }

    pub(crate) fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.is_finished() { Err(Refusal::TournamentOver) } else { Ok(()) }
    }

    fn set_withdrawn(&mut self, entrant: Entrant, withdrawn: bool) -> Result<(), Refusal> {
        if withdrawn || !self.can_re_enter() {
            self.check_unfinished()?;
        }
        if self.entry(entrant)?.withdrawn == withdrawn {
            return Err(if withdrawn { Refusal::AlreadyWithdrawn } else { Refusal::NotWithdrawn });
        }
        self.amend(entrant, |entry| entry.withdrawn = withdrawn)?;
        self.refresh_draft();
        Ok(())
    }

    fn amend(&mut self, entrant: Entrant, change: impl FnOnce(&mut Entry)) -> Result<(), Refusal> {
        let mut entry = self.entry(entrant)?.clone();
        change(&mut entry);
        entry.check(self.format)?;
        self.entries[entrant.index()] = entry;
        Ok(())
    }
}
