//! A game at this screen, between two people or against the computer.

use egui::Context;
use stonehall_rules::{Colour, Move, Rules};
use stonehall_table::{Action, Event, Millis, OfferKind, Ply, Refusal, Seat, Snapshot, Table, Terms, Venue};

use super::engines::Engine;
use super::rival::{Rival, Seating};

/// A longer gap between frames means that the window was hidden or the computer slept.
const LONGEST_GAP: f64 = 2.0;

pub struct LocalGame {
    table: Table,
    rival: Option<Rival>,
    /// Seconds for which the game has been on the screen. Its clocks run only then.
    shown_for: f64,
    last_shown: Option<f64>,
    changed: bool,
}

impl LocalGame {
    pub fn new(terms: Terms, first: Colour) -> Self {
        Self::with(Table::at_one_screen(Terms { rated: false, ..terms }, first, Millis::ZERO))
    }

    /// A game without a clock in which these moves have been made, if the referee allows them.
    pub fn after(rules: Rules, moves: &[(Colour, Move)]) -> Option<Self> {
        let first = moves.first().map_or(Colour::Black, |&(colour, _)| colour);
        let mut game = Self::new(Terms { rules, ..Terms::default() }, first);
        for &(_, at) in moves {
            if game.table.scoring().is_some() {
                game.act(&Action::Resume).ok()?;
            }
            // The table makes Reversi's passes itself.
            if !(rules.forces_passes() && at == Move::Pass) {
                game.play(at).ok()?;
            }
        }
        Some(game)
    }

    pub fn restore(snapshot: Snapshot, seating: Option<Seating>) -> Option<Self> {
        Table::restore(snapshot, Venue::OneScreen, Millis::ZERO)
            .ok()
            .map(|table| Self::with(table).seating(seating))
    }

    fn with(table: Table) -> Self {
        Self { table, rival: None, shown_for: 0.0, last_shown: None, changed: true }
    }

    #[must_use]
    pub fn seating(self, seating: Option<Seating>) -> Self {
        Self { rival: seating.map(Rival::new), ..self }
    }

    /// Seats the computer opposite a person who has this colour.
    #[must_use]
    pub fn against(self, engine: Engine, own: Colour) -> Self {
        let is_first = self.table.history().seat_of(own) == Seat::Second;
        let from = self.table.history().moves().len();
        self.seating(Some(Seating { engine, is_first, from }))
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// The seat of the one person, in a game against the computer.
    pub fn person(&self) -> Option<Seat> {
        self.rival().map(|rival| rival.seat().other())
    }

    pub fn now(&self) -> Millis {
        Millis((self.shown_for * 1000.0) as i64)
    }

    /// Whether starting another game would throw something away.
    pub fn is_in_progress(&self) -> bool {
        self.table.result().is_none() && !self.table.history().moves().is_empty()
    }

    /// Call on every frame in which the game is on the screen.
    pub fn run(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        let is_stuck = self.rival().is_some_and(|rival| rival.trouble.is_some());
        if let Some(last) = self.last_shown.replace(now).filter(|_| !is_stuck) {
            self.shown_for += (now - last).min(LONGEST_GAP);
        }
        self.apply(self.table.expire(self.now()));
        let now = self.now();
        if let Some(rival) = &mut self.rival
            && let Some(action) = rival.think(context, &self.table, now)
            && let Ok(events) = self.table.decide(rival.seat(), &action, now)
        {
            self.apply(events);
        }
    }

    /// Call when it is not. The clocks and the computer stop.
    pub fn rest(&mut self) {
        self.changed |= self.last_shown.take().is_some();
        self.rival.iter_mut().for_each(Rival::stop);
    }

    /// The game as it should be saved, if that has changed.
    pub fn take_change(&mut self) -> Option<(Snapshot, Option<Seating>)> {
        let seating = self.rival().filter(|_| self.changed).map(|rival| rival.seating.clone());
        std::mem::take(&mut self.changed).then(|| (self.table.snapshot(self.now()), seating))
    }

    pub fn play(&mut self, at: Move) -> Result<(), Refusal> {
        self.act(&Action::Move { ply: self.table.history().ply(), at, seq: None, thought: None })
    }

    /// Acts for the one person, or for whichever of two is to move. Between two, one acceptance of the score is enough.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        let actor = [self.person().unwrap_or(self.table.history().actor())];
        let for_both = self.rival.is_none() && matches!(action, Action::AcceptScore { .. });
        for &seat in if for_both { &Seat::BOTH[..] } else { &actor } {
            self.apply(self.table.decide(seat, action, self.now())?);
        }
        Ok(())
    }

    /// The next game of a series, with colours swapped, or another try at a position from a record.
    pub fn rematch(&mut self) -> Result<(), Refusal> {
        if self.rival().is_some_and(|rival| rival.seating.from > 0) {
            self.restart();
            return Ok(());
        }
        let offer = Action::Offer { what: OfferKind::Rematch };
        self.apply(self.table.decide(Seat::First, &offer, self.now())?);
        let answer = Action::Answer { offer: self.table.seq(), accept: true };
        self.apply(self.table.decide(Seat::Second, &answer, self.now())?);
        let seating =
            self.rival().map(|rival| Seating { is_first: !rival.seating.is_first, ..rival.seating.clone() });
        *self = Self::with(self.table.sequel(Millis::ZERO).ok_or(Refusal::GameNotOver)?.0).seating(seating);
        Ok(())
    }

    pub fn restart(&mut self) {
        let seating = self.rival().map(|rival| rival.seating.clone());
        let history = self.table.history().rewound(Ply(seating.as_ref().map_or(0, |seating| seating.from)));
        let moves: Vec<_> =
            history.moves().iter().enumerate().map(|(ply, &at)| (history.colour_at(Ply(ply)), at)).collect();
        let resumed = Self::after(self.table.terms().rules, &moves).filter(|_| !moves.is_empty());
        *self = resumed.unwrap_or_else(|| Self::new(self.table.terms(), history.first())).seating(seating);
    }

    /// Asks a computer that failed again, or another in its place.
    pub fn retry(&mut self, engine: Engine) {
        self.rival = self.rival().map(|rival| Rival::new(Seating { engine, ..rival.seating.clone() }));
        self.changed = true;
    }

    /// The table one move back or, against the computer, back at the person's last turn.
    pub fn undone(&self) -> Option<Table> {
        let mut table = self.table.clone();
        loop {
            table.apply(&table.undo(self.now())?, self.now()).ok()?;
            if self.person().is_none_or(|person| table.turn() == Some(person)) {
                return Some(table);
            }
        }
    }

    pub fn undo(&mut self) {
        if let Some(table) = self.undone() {
            (self.table, self.changed) = (table, true);
            self.rival.iter_mut().for_each(|rival| rival.trouble = None);
        }
    }

    fn apply(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.table.apply(&event, self.now()).expect("a table accepts the events that it decided on");
            self.changed = true;
        }
    }
}
