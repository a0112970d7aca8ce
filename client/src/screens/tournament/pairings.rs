//! Who plays whom in each round, and the next round's draft.

use egui::{Button, Grid, RichText, Ui};
use stonehall_protocol::Direction;
use stonehall_rules::Colour;
use stonehall_tournament::{Board, BoardId, Entrant, GameResult, Round};

use super::Sheet;
use crate::app::Intent;
use crate::theme::palette;
use crate::widgets::buttons;
use crate::widgets::icons::{Icon, icon};
use crate::widgets::layout::{control_height, is_compact, skip_row, stone};

#[derive(Default)]
pub struct Pairings {
    /// An earlier round, from 0. Otherwise the latest is shown.
    round: Option<usize>,
    /// In the draft, who is to change places with the next one clicked.
    picked: Option<Entrant>,
}

impl Pairings {
    pub fn show(&mut self, ui: &mut Ui, sheet: &Sheet<'_>) -> Option<Intent> {
        let tournament = &sheet.state.state;
        let rounds: Vec<&Round> =
            tournament.rounds().iter().chain(tournament.draft().filter(|_| sheet.is_organiser)).collect();
        let Some(latest) = rounds.len().checked_sub(1) else {
            ui.weak(tr!("pairings-none"));
            return None;
        };
        let shown = self.round.unwrap_or(latest).min(latest);
        let (round, is_draft) = (rounds[shown], shown == tournament.rounds().len());
        ui.horizontal_wrapped(|ui| {
            let earlier = ui
                .add_enabled_ui(shown > 0, |ui| icon(ui, Icon::Previous, &tr!("round-previous")))
                .inner
                .clicked();
            ui.label(tr!("round", round = shown + 1));
            let later = ui
                .add_enabled_ui(shown < latest, |ui| icon(ui, Icon::Next, &tr!("round-next")))
                .inner
                .clicked();
            self.round =
                Some(shown + usize::from(later) - usize::from(earlier)).filter(|&round| round != latest);
            if is_draft {
                ui.weak(tr!("draft-how"));
            }
        });
        let repeats = if is_draft { tournament.repeats() } else { Vec::new() };
        let mut chosen = None;
        // Where a board does not fit on a line, it takes three.
        let is_stacked = is_compact(ui) && ui.available_width() < 640.0;
        let wrap = |ui: &mut Ui| {
            if is_stacked {
                ui.end_row();
                ui.label("");
            }
        };
        let grid = Grid::new("boards").striped(!is_stacked).spacing([18.0, 4.0]).min_col_width(16.0);
        grid.min_row_height(control_height(ui)).show(ui, |ui| {
            for (place, board) in round.boards.iter().enumerate() {
                if skip_row(ui, round.boards.len()) {
                    // A stacked board has two more rows, which must keep their room.
                    (0..if is_stacked { 2 } else { 0 }).for_each(|_| ui.end_row());
                    continue;
                }
                ui.weak((place + 1).to_string());
                for colour in Colour::BOTH {
                    chosen = self
                        .player(ui, sheet, board.players[colour], Some(colour), is_draft)
                        .or(chosen.take());
                    wrap(ui);
                }
                if repeats.contains(&place) {
                    ui.colored_label(palette(ui).danger, tr!("draft-repeat"));
                } else if !is_draft {
                    let id = BoardId { round: shown, board: place };
                    chosen = ui.horizontal(|ui| outcome(ui, sheet, id, board)).inner.or(chosen.take());
                }
                ui.end_row();
            }
            for &bye in &round.byes {
                ui.label("");
                chosen = self.player(ui, sheet, bye, None, is_draft).or(chosen.take());
                wrap(ui);
                ui.weak(tr!("bye"));
                ui.end_row();
            }
        });
        chosen
    }

    fn player(
        &mut self,
        ui: &mut Ui,
        sheet: &Sheet<'_>,
        entrant: Entrant,
        colour: Option<Colour>,
        is_draft: bool,
    ) -> Option<Intent> {
        let mut name = RichText::new(sheet.name(entrant));
        if sheet.me == Some(entrant) {
            name = name.color(palette(ui).accent).underline();
        }
        let cell = ui.horizontal(|ui| {
            ui.set_min_width(170.0);
            colour.map(|colour| stone(ui, colour, 16.0));
            let name = if is_draft {
                ui.add(Button::new(name).selected(self.picked == Some(entrant)))
            } else {
                ui.label(name)
            };
            sheet
                .whereabouts(entrant)
                .map(|note| ui.label(RichText::new(note).small().color(palette(ui).warning)));
            name.clicked()
        });
        (is_draft && cell.inner).then_some(())?;
        let Some(first) = self.picked.take() else {
            self.picked = Some(entrant);
            return None;
        };
        (first != entrant).then(|| sheet.direct(Direction::Exchange { entrants: [first, entrant] }))
    }
}

fn outcome(ui: &mut Ui, sheet: &Sheet<'_>, id: BoardId, board: &Board) -> Option<Intent> {
    let is_latest = id.round + 1 == sheet.state.summary.round;
    let game =
        sheet.state.open.iter().find(|open| is_latest && open.board == id.board).map(|open| &open.game);
    let text = match board.result {
        Some(result) => describe(sheet, board, result),
        None if game.is_some() => tr!("activity-playing"),
        None if sheet.is_organiser => tr!("result-enter"),
        None => tr!("board-waiting"),
    };
    let set = if sheet.is_organiser {
        result_menu(ui, sheet, (id, board), text, game.is_some())
    } else {
        ui.label(text);
        None
    };
    game.filter(|_| ui.button(tr!("watch")).clicked()).map(|game| Intent::Watch(game.clone())).or(set)
}

fn result_menu(
    ui: &mut Ui,
    sheet: &Sheet<'_>,
    (id, board): (BoardId, &Board),
    text: String,
    is_live: bool,
) -> Option<Intent> {
    let button = ui.button(text).accessible_name(tr!("result-of-board", board = id.board + 1));
    let result = buttons::menu(&button, |ui| {
        let results =
            <GameResult as strum::IntoEnumIterator>::iter().map(|it| (Some(it), describe(sheet, board, it)));
        let results = results.chain(board.result.map(|_| (None, tr!("result-clear"))));
        results.fold(None, |chosen, (result, name)| ui.button(name).clicked().then_some(result).or(chosen))
    })?;
    let set = sheet.direct(Direction::SetResult { board: id, result });
    let Some(result) = result.filter(|_| is_live) else { return Some(set) };
    let (black, white) = (sheet.name(board.players.black), sheet.name(board.players.white));
    Some(set.after_asking(
        tr!("ask-decide", black = black, white = white, ruling = describe(sheet, board, result)),
        tr!("go-ahead"),
    ))
}

fn describe(sheet: &Sheet<'_>, board: &Board, result: GameResult) -> String {
    let (black, white) = (sheet.name(board.players.black), sheet.name(board.players.white));
    match result {
        GameResult::BlackWins => tr!("result-wins", winner = black),
        GameResult::WhiteWins => tr!("result-wins", winner = white),
        GameResult::Draw => tr!("result-draw"),
        GameResult::BlackForfeits => tr!("result-forfeits", name = black),
        GameResult::WhiteForfeits => tr!("result-forfeits", name = white),
        GameResult::BothForfeit => tr!("result-both-forfeit"),
    }
}
