//! The two players: names, colours, tallies and clocks.

use egui::{Color32, FontId, Frame, Margin, RichText, Ui};
use stonehall_rules::Colour;
use stonehall_table::{Face, Millis, Seat};

use super::Sitting;
use crate::theme::{DANGER_FILL, palette};
use crate::widgets::layout::{card_frame, cells, is_compact, panel, repaint_for, row, stone, two_lines};
use crate::words;

const HEIGHT: f32 = 52.0;
/// The height of the two cards side by side.
pub const STRIP: f32 = 50.0;
pub const LOW_TIME: Millis = Millis::seconds(10);

pub fn show(ui: &mut Ui, sitting: &Sitting<'_>) {
    for seat in seats(sitting) {
        panel(ui, HEIGHT, frame(ui, sitting, seat), |ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            let player = |ui: &mut Ui| {
                stone(ui, sitting.colour(seat), 28.0);
                match about(ui, sitting, seat) {
                    (name, details) if details.is_empty() => drop(ui.label(name)),
                    (name, details) => two_lines(ui, name, details),
                }
            };
            row(ui, ui.available_height(), player, |ui| clock(ui, sitting, seat, 22.0))
        });
    }
}

/// For a phone.
pub fn strip(ui: &mut Ui, sitting: &Sitting<'_>) {
    cells(ui, 1.0, seats(sitting), |ui, seat| {
        panel(ui, STRIP, frame(ui, sitting, seat), |ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (0.0, 0.0);
            let (name, details) = about(ui, sitting, seat);
            let half = ui.available_height() / 2.0;
            row(ui, half, |ui| (stone(ui, sitting.colour(seat), 15.0), ui.label(name)), |_| ());
            row(ui, half, |ui| ui.label(details.size(12.0)), |ui| clock(ui, sitting, seat, 16.0));
        });
        None::<()>
    });
}

fn seats(sitting: &Sitting<'_>) -> [Seat; 2] {
    let by_colour = Colour::BOTH.map(|colour| sitting.table.history().seat_of(colour));
    sitting.me().map_or(by_colour, |me| [me.other(), me])
}

fn frame(ui: &Ui, sitting: &Sitting<'_>, seat: Seat) -> Frame {
    match sitting.table.turn() == Some(seat) {
        true => card_frame(ui).fill(palette(ui).tint).stroke((1.0, palette(ui).accent)),
        false => card_frame(ui),
    }
}

/// A player's name, and what else there is to say.
fn about(ui: &Ui, sitting: &Sitting<'_>, seat: Seat) -> (String, RichText) {
    let (table, colour) = (sitting.table, sitting.colour(seat));
    let rating = sitting.game.and_then(|game| game.ratings.as_ref()).map(|ratings| {
        let change = ratings[seat].change.map(|change| format!(" {change:+}")).unwrap_or_default();
        words::rating(ratings[seat].before) + &change
    });
    let name = sitting.name(seat);
    let is_crowded =
        is_compact(ui) && table.terms().clock.is_some() && words::tally(table.position(), colour).is_some();
    let details = words::list([
        (sitting.game.is_some() && sitting.me() == Some(seat) && !is_crowded).then(|| tr!("you")),
        Some(words::colour(colour)).filter(|colour| *colour != name && !is_compact(ui)),
        words::tally(table.position(), colour),
        (sitting.earlier_games() > 0).then(|| tr!("series-wins", count = table.series().wins[colour])),
    ]);
    let name = words::list([Some(name), rating]);
    if table.is_away(seat) {
        let away = if table.result().is_some() { tr!("has-left") } else { tr!("disconnected") };
        return (name, RichText::new(away).color(palette(ui).danger));
    }
    (name, RichText::new(details).color(palette(ui).weak))
}

fn clock(ui: &mut Ui, sitting: &Sitting<'_>, seat: Seat, size: f32) {
    let Some(Face { left, periods, in_period }) = sitting.table.face(seat, sitting.now) else { return };
    let is_running = sitting.table.running() == Some(seat);
    let is_low = is_running && left <= LOW_TIME;
    if is_running {
        repaint_for(ui, left, 1000);
    }
    let (fill, colour) = match (is_low, is_running) {
        (true, _) => (DANGER_FILL, Color32::WHITE),
        (false, true) => (Color32::TRANSPARENT, palette(ui).text),
        (false, false) => (Color32::TRANSPARENT, palette(ui).weak),
    };
    Frame::new().fill(fill).corner_radius(6).inner_margin(Margin::symmetric((size / 4.0) as i8, 0)).show(
        ui,
        |ui| {
            let time = words::time(left);
            let (name, spoken) = (sitting.name(seat), time.clone());
            let spoken = if is_low {
                tr!("clock-low", name = name, time = spoken)
            } else {
                tr!("clock-of", name = name, time = spoken)
            };
            ui.label(RichText::new(time).font(FontId::monospace(size)).color(colour)).accessible_name(spoken);
        },
    );
    if periods > 0 {
        let colour = if in_period { palette(ui).warning } else { palette(ui).weak };
        let long = tr!("periods-left", count = periods);
        let text = if is_compact(ui) { format!("({periods})") } else { long.clone() };
        ui.label(RichText::new(text).small().color(colour)).accessible_name(long);
    }
}
