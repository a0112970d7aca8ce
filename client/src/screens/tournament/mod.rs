//! A tournament: entering it, its pairings and standings, and the organiser's controls.

mod entering;
mod listing;
mod pairings;
mod plan;
mod standings;

use egui::{Button, Label, RichText, Ui};
pub use listing::list;
pub use plan::PlanScreen;
use stonehall_protocol::{
    Direction, HistoryQuery, LobbyPlayer, Order, Request, TournamentId, TournamentState,
};
use stonehall_sdk::Session;
use stonehall_tournament::{Entrant, Format, Headings};

use super::Screen;
use super::wall::Wall;
use crate::app::Intent;
use crate::platform::Errand;
use crate::services::duty::{self, Duty};
use crate::services::past::Export;
use crate::widgets::arming::armed;
use crate::widgets::buttons::{choice, primary};
use crate::widgets::layout::{card, page, split};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Pairings,
    Standings,
}

pub struct TournamentScreen {
    pub id: TournamentId,
    /// Until the user chooses, whichever matters at this stage.
    view: Option<View>,
    pairings: pairings::Pairings,
    newcomers: entering::Newcomers,
    export: Option<Export>,
}

/// A tournament as one reader sees it.
struct Sheet<'a> {
    state: &'a TournamentState,
    me: Option<Entrant>,
    is_organiser: bool,
}

impl Sheet<'_> {
    fn name(&self, entrant: Entrant) -> &str {
        self.state.state.entry(entrant).map_or("", |entry| &entry.name)
    }

    fn is_withdrawn(&self, entrant: Entrant) -> bool {
        self.state.state.entry(entrant).is_ok_and(|entry| entry.withdrawn)
    }

    /// Why somebody might not be at their screen.
    fn whereabouts(&self, entrant: Entrant) -> Option<String> {
        let state = self.state;
        (self.is_withdrawn(entrant).then(|| tr!("withdrawn")))
            .or_else(|| state.wooden.contains(&entrant).then(|| tr!("wooden")))
            .or_else(|| state.absent.contains(&entrant).then(|| tr!("absent")))
            .or_else(|| state.busy.contains(&entrant).then(|| tr!("busy")))
    }

    fn has_rounds_to_come(&self) -> bool {
        let TournamentState { summary, state, .. } = self.state;
        !summary.finished && (state.format() == Format::RoundRobin || summary.round < state.planned_rounds())
    }

    fn direct(&self, direction: Direction) -> Intent {
        Intent::order(Order::Direct { tournament: self.state.summary.tournament, direction })
    }
}

impl TournamentScreen {
    pub fn of(id: TournamentId) -> Screen {
        let pairings = pairings::Pairings::default();
        Screen::Tournament(Box::new(Self {
            id,
            view: None,
            pairings,
            newcomers: Default::default(),
            export: None,
        }))
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Intent> {
        let exported = Export::go_on(&mut self.export, ui.ctx(), session);
        let Some(state) = session.club().tournament.as_deref().filter(|it| it.summary.tournament == self.id)
        else {
            // The list of tournaments comes before the first count of players.
            let is_listed = session.club().tournaments.iter().any(|it| it.tournament == self.id);
            let is_gone = session.lobby().online > 0 && !is_listed;
            page(ui, 900.0, |ui| ui.weak(if is_gone { tr!("tournament-gone") } else { tr!("loading") }));
            return exported;
        };
        let sheet = Sheet {
            state,
            me: duty::entrant(state, session.nickname()),
            is_organiser: session.is_organiser(),
        };
        let chosen = page(ui, 960.0, |ui| {
            let headed = card(ui, |ui| {
                let entered = heading(ui, &sheet, Duty::of(state, session.nickname()));
                sheet
                    .is_organiser
                    .then(|| self.controls(ui, &sheet, &session.lobby().players))
                    .flatten()
                    .or(entered)
            });
            card(ui, |ui| self.body(ui, &sheet)).or(headed)
        });
        chosen.or(exported)
    }

    fn controls(&mut self, ui: &mut Ui, sheet: &Sheet<'_>, present: &[LobbyPlayer]) -> Option<Intent> {
        let (summary, tournament) = (&sheet.state.summary, &sheet.state.state);
        ui.separator();
        let round = summary.round + 1;
        let steps = |ui: &mut Ui| {
            let mut direction = None;
            if tournament.draft().is_some() {
                let start =
                    ui.add(primary(tr!("round-start", round = round))).clicked().then_some(Direction::Start);
                direction = ui.button(tr!("round-discard")).clicked().then_some(Direction::Discard).or(start);
            } else if tournament.is_redrafting() {
                ui.weak(tr!("round-redrafting"));
            } else if sheet.has_rounds_to_come() {
                let pair =
                    ui.add_enabled(tournament.is_round_complete(), primary(tr!("round-pair", round = round)));
                direction =
                    pair.on_disabled_hover_text(tr!("round-unfinished")).clicked().then_some(Direction::Pair);
            }
            let mut on = summary.plan.follow_on;
            if sheet.has_rounds_to_come() && ui.checkbox(&mut on, tr!("follow-on")).changed() {
                direction = Some(Direction::FollowOn { on });
            }
            let (name, question, last) = match summary.finished || summary.round == 0 {
                true => (tr!("tournament-delete"), tr!("ask-delete-tournament"), Direction::Delete),
                false => (tr!("tournament-finish"), tr!("ask-finish-tournament"), Direction::Finish),
            };
            let ended =
                ui.button(name).clicked().then(|| sheet.direct(last).after_asking(question, tr!("go-ahead")));
            if matches!(direction, Some(Direction::Pair | Direction::Start)) {
                (self.view, self.pairings) = (None, pairings::Pairings::default());
            }
            direction.map(|direction| sheet.direct(direction)).or(ended)
        };
        let stage = (round, tournament.draft().is_some(), summary.finished);
        let stepped = armed(ui, "stage", stage, |ui| ui.horizontal_wrapped(steps).inner);
        sheet.has_rounds_to_come().then(|| self.newcomers.show(ui, sheet, present)).flatten().or(stepped)
    }

    fn body(&mut self, ui: &mut Ui, sheet: &Sheet<'_>) -> Option<Intent> {
        let (summary, tournament) = (&sheet.state.summary, &sheet.state.state);
        let is_drafting = sheet.is_organiser && tournament.draft().is_some();
        let is_live = is_drafting || !(summary.finished || tournament.is_round_complete());
        let mut view = self.view.unwrap_or(if is_live { View::Pairings } else { View::Standings });
        let views = [(View::Pairings, tr!("pairings")), (View::Standings, tr!("standings"))];
        let is_exporting = self.export.is_some();
        let (switched, (sgf, intent)) = split(
            ui,
            30.0,
            |ui| choice(ui, &mut view, views),
            |ui| {
                let sgf = ui
                    .add_enabled(summary.round > 0 && !is_exporting, Button::new(tr!("export-games")))
                    .clicked();
                let csv = ui.button(tr!("export-standings")).clicked().then(|| save_standings(sheet.state));
                let wall = ui
                    .button(tr!("wall"))
                    .clicked()
                    .then(|| Screen::Wall(Wall::of(Some(summary.tournament))));
                (sgf, csv.or(wall.map(Intent::open)))
            },
        );
        if switched {
            self.view = Some(view);
        }
        if sgf {
            let search = HistoryQuery { tournament: Some(self.id), ..HistoryQuery::default() };
            self.export = Some(Export::of(search, Some(summary.plan.name.as_str().to_owned())));
            ui.ctx().request_repaint();
        }
        match view {
            View::Pairings => self.pairings.show(ui, sheet).or(intent),
            View::Standings => standings::show(ui, sheet).or(intent),
        }
    }
}

fn heading(ui: &mut Ui, sheet: &Sheet<'_>, duty: Option<Duty>) -> Option<Intent> {
    let (summary, tournament) = (&sheet.state.summary, sheet.state.summary.tournament);
    let is_in = sheet.me.is_some_and(|me| !sheet.is_withdrawn(me));
    let entry = |ui: &mut Ui| match (!sheet.has_rounds_to_come(), is_in) {
        (true, _) => None,
        (_, false) => ui
            .add(primary(tr!("tournament-enter")))
            .clicked()
            .then_some(Intent::Send(Request::EnterTournament { tournament })),
        (_, true) => ui.button(tr!("withdraw")).clicked().then(|| {
            Intent::Send(Request::Withdraw { tournament }).after_asking(tr!("ask-withdraw"), tr!("go-ahead"))
        }),
    };
    let name = |ui: &mut Ui| ui.label(RichText::new(summary.plan.name.as_str()).size(24.0));
    let (_, intent) = split(ui, 32.0, name, |ui| armed(ui, "entry", is_in, entry));
    ui.add(Label::new(
        RichText::new(words::list([Some(words::stage(summary)), Some(words::plan(&summary.plan))])).weak(),
    ));
    if let Some(duty) = duty {
        ui.label(duty.words());
    }
    intent
}

/// The standings alone, for a wall with no games on it.
pub fn show_standings(ui: &mut Ui, state: &TournamentState) {
    page(ui, 960.0, |ui| {
        card(ui, |ui| {
            ui.label(RichText::new(state.summary.plan.name.as_str()).size(30.0));
            ui.weak(words::stage(&state.summary));
            standings::show(ui, &Sheet { state, me: None, is_organiser: false })
        })
    });
}

fn save_standings(state: &TournamentState) -> Intent {
    let words =
        [tr!("place"), tr!("player"), tr!("rating"), tr!("score"), tr!("buchholz"), tr!("sonneborn-berger")];
    let [place, name, rating, score, buchholz, sonneborn_berger] = words.each_ref().map(String::as_str);
    let (round, bye) = (&tr!("round", round = "{n}"), &tr!("bye"));
    let csv = state.state.to_csv(&Headings {
        number: &tr!("line-number"),
        place,
        name,
        rating,
        score,
        buchholz,
        sonneborn_berger,
        round,
        bye,
    });
    Intent::File(Errand::Export { stem: tr!("standings"), extension: "csv", bytes: csv })
}
