//! The standings, with the crosstable beside them.

use egui::{Grid, RichText, ScrollArea, Ui};
use stonehall_protocol::Direction;
use stonehall_tournament::{Cell, Entrant, Format, Score, Standing, Verdict};

use super::Sheet;
use crate::app::Intent;
use crate::theme::palette;
use crate::widgets::buttons;
use crate::widgets::layout::{control_height, is_narrow, skip_row, stone};

/// A long round robin shows its latest rounds. The export has them all.
const ROUNDS_SHOWN: usize = 24;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>) -> Option<Intent> {
    let mut rows: Vec<(Standing, usize)> = sheet.state.state.standings().rows.into_iter().zip(1..).collect();
    rows.retain(|(row, _)| !sheet.state.state.never_took_part(row) || can_change(sheet, row.entrant));
    if rows.is_empty() {
        ui.weak(tr!("standings-none"));
        return None;
    }
    let rounds = sheet.state.summary.round;
    let first = rounds.saturating_sub(ROUNDS_SHOWN);
    let mut chosen = None;
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("standings")
            .striped(true)
            .spacing([if is_narrow(ui) { 8.0 } else { 16.0 }, 2.0])
            .min_col_width(24.0)
            .min_row_height(control_height(ui))
            .show(ui, |ui| {
                let headings = [
                    tr!("line-number"),
                    tr!("place"),
                    tr!("player"),
                    tr!("score"),
                    tr!("buchholz"),
                    tr!("sonneborn-berger"),
                ];
                for heading in
                    headings.into_iter().chain((first..rounds).map(|round| tr!("round", round = round + 1)))
                {
                    ui.label(RichText::new(heading).small().weak());
                }
                ui.end_row();
                for (Standing { place, entrant, score, buchholz, sonneborn_berger, cells }, line) in &rows {
                    if skip_row(ui, rows.len()) {
                        continue;
                    }
                    ui.weak(line.to_string());
                    ui.label(place.to_string());
                    chosen = ui.horizontal(|ui| name(ui, sheet, *entrant)).inner.or(chosen.take());
                    ui.label(RichText::new(score.to_string()).size(18.0));
                    ui.weak(buchholz.to_string());
                    ui.weak(sonneborn_berger.to_string());
                    cells.iter().skip(first).for_each(|&it| drop(ui.horizontal(|ui| cell(ui, sheet, it))));
                    ui.end_row();
                }
            })
    });
    if sheet.is_organiser && !sheet.state.summary.finished {
        ui.label(RichText::new(tr!("standings-how")).small().weak());
    }
    if rounds > 0 {
        ui.label(RichText::new(tr!("crosstable-key")).small().weak());
    }
    chosen
}

fn can_change(sheet: &Sheet<'_>, entrant: Entrant) -> bool {
    sheet.is_organiser
        && (!sheet.state.summary.finished || sheet.is_withdrawn(entrant) && sheet.state.state.can_re_enter())
}

fn name(ui: &mut Ui, sheet: &Sheet<'_>, entrant: Entrant) -> Option<Intent> {
    let colour = if sheet.me == Some(entrant) { palette(ui).accent } else { palette(ui).text };
    let name = RichText::new(sheet.name(entrant)).color(colour);
    let direction = if can_change(sheet, entrant) {
        ui.spacing_mut().button_padding.x = 0.0;
        let button = ui.add(
            egui::Button::new((name, egui::Atom::grow()))
                .frame_when_inactive(false)
                .min_size(ui.spacing().interact_size),
        );
        buttons::menu(&button, |ui| menu(ui, sheet, entrant))
    } else {
        ui.label(name);
        None
    };
    let tournament = &sheet.state.state;
    if let (Format::McMahon { .. }, Ok(entry)) = (tournament.format(), tournament.entry(entrant)) {
        ui.label(
            RichText::new(tr!("started-on", score = entry.starting_score(tournament.format()).to_string()))
                .small()
                .weak(),
        );
    }
    sheet.whereabouts(entrant).map(|note| ui.label(RichText::new(note).small().color(palette(ui).warning)));
    direction.map(|direction| sheet.direct(direction))
}

fn menu(ui: &mut Ui, sheet: &Sheet<'_>, entrant: Entrant) -> Option<Direction> {
    let tournament = &sheet.state.state;
    let changed = match sheet.is_withdrawn(entrant) {
        true => ui.button(tr!("re-enter")).clicked().then_some(Direction::ReEnter { entrant }),
        false => ui.button(tr!("withdraw-them")).clicked().then_some(Direction::Withdraw { entrant }),
    };
    let nickname = sheet.name(entrant).parse().ok().filter(|_| sheet.state.wooden.contains(&entrant));
    let changed = nickname
        .filter(|_| ui.button(tr!("is-here-now")).clicked())
        .map(|nickname| Direction::Enter { nickname })
        .or(changed);
    if !matches!(tournament.format(), Format::McMahon { .. }) {
        return changed;
    }
    let start = tournament.entry(entrant).ok()?.starting_score(tournament.format());
    let points = (start.0 / 2) as u16;
    let scores = ui.menu_button(tr!("starting-score", score = start.to_string()), |ui| {
        let each = |ui: &mut Ui, score: Score| {
            ui.selectable_label(score == start, score.to_string()).clicked().then_some(score)
        };
        (points.saturating_sub(5)..=points + 5)
            .rev()
            .map(Score::points)
            .fold(None, |chosen, score| each(ui, score).or(chosen))
    });
    scores.inner.flatten().map(|halves| Direction::SetStartingScore { entrant, halves }).or(changed)
}

fn cell(ui: &mut Ui, sheet: &Sheet<'_>, cell: Cell) {
    let Cell::Game { opponent, opponent_line, colour, verdict } = cell else {
        ui.weak(if cell == Cell::Bye { tr!("bye") } else { "–".to_owned() });
        return;
    };
    let (sign, tint) = match verdict {
        Some(Verdict::Win) => ("+", palette(ui).accent),
        Some(Verdict::ForfeitWin) => ("+*", palette(ui).accent),
        Some(Verdict::Loss) => ("−", palette(ui).danger),
        Some(Verdict::ForfeitLoss) => ("−*", palette(ui).danger),
        Some(Verdict::Draw) => ("=", palette(ui).text),
        None => ("", palette(ui).weak),
    };
    ui.spacing_mut().item_spacing.x = 3.0;
    stone(ui, colour, 12.0);
    ui.colored_label(tint, format!("{opponent_line}{sign}")).on_hover_text(sheet.name(opponent));
}
