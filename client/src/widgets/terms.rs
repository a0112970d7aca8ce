//! Choosing a game, its rules and its clock.

use std::ops::RangeInclusive;

use egui::{Align, DragValue, Layout, Ui, vec2};
use stonehall_engine::Level;
use stonehall_protocol::Refusal;
use stonehall_rules::gomoku::{self, Opening, Variant};
use stonehall_rules::{Colour, GameKind, Halves, Rules, go};
use stonehall_table::{Pace, Terms, TimeControl};
use strum::IntoEnumIterator as _;

use super::buttons::choice;
use super::layout::{control_height, is_narrow};
use crate::words;

pub const USUAL_PACE: Pace = Pace::Fischer { main: 600, increment: 5 };
const FISCHER: [Pace; 3] =
    [Pace::Fischer { main: 180, increment: 2 }, USUAL_PACE, Pace::Fischer { main: 1200, increment: 15 }];
const BYOYOMI: [Pace; 3] = [
    Pace::Byoyomi { main: 60, periods: 3, period: 15 },
    Pace::Byoyomi { main: 600, periods: 3, period: 30 },
    Pace::Byoyomi { main: 1800, periods: 5, period: 30 },
];
const PER_MOVE: [Pace; 3] =
    [Pace::PerMove { limit: 10 }, Pace::PerMove { limit: 30 }, Pace::PerMove { limit: 60 }];

pub fn edit(ui: &mut Ui, terms: &mut Terms) {
    let mut kind = terms.rules.kind();
    if setting(ui, tr!("terms-game"), |ui| {
        choice(ui, &mut kind, GameKind::iter().map(|kind| (kind, words::game(kind))))
    }) {
        terms.rules = kind.into();
    }
    terms.rules = match terms.rules {
        Rules::Gomoku(rules) => Rules::Gomoku(edit_gomoku(ui, rules)),
        Rules::Go(rules) => Rules::Go(edit_go(ui, rules)),
        Rules::Reversi => Rules::Reversi,
    };
    terms.clock = edit_pace(ui, terms.clock.map(TimeControl::pace))
        .and_then(|pace| pace.try_into().ok().or(terms.clock));
}

/// The box for a rated game, which an obstacle greys out and unticks.
pub fn rated(ui: &mut Ui, terms: &mut Terms, obstacle: Option<Refusal>) {
    let obstacle = obstacle.or((!terms.rules.is_even()).then_some(Refusal::UnevenRated));
    terms.rated &= obstacle.is_none();
    let rated = ui.add_enabled(obstacle.is_none(), egui::Checkbox::new(&mut terms.rated, tr!("terms-rated")));
    if let Some(obstacle) = obstacle {
        rated.on_disabled_hover_text(words::refusal(obstacle));
    }
}

pub fn level(ui: &mut Ui, level: &mut Level) {
    setting(ui, tr!("level"), |ui| {
        choice(ui, level, Level::ALL.map(|level| (level, level.to_string())));
        ui.add_space(6.0);
        ui.weak(match level.get() {
            1..=2 => tr!("level-beginner"),
            3..=4 => tr!("level-casual"),
            5..=6 => tr!("level-practised"),
            _ => tr!("level-strongest"),
        })
    });
}

/// `None` is by lot.
pub fn own_colour(ui: &mut Ui, colour: &mut Option<Colour>) {
    let colours = Colour::BOTH.map(|colour| (Some(colour), words::colour(colour)));
    setting(ui, tr!("terms-you-play"), |ui| {
        choice(ui, colour, colours.into_iter().chain([(None, tr!("by-lot"))]))
    });
}

/// A name, with its controls beside it or, on a phone, beneath it.
pub fn setting<T>(ui: &mut Ui, name: String, controls: impl FnOnce(&mut Ui) -> T) -> T {
    if is_narrow(ui) {
        let stacked = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().button_padding.x = 10.0;
            if !name.is_empty() {
                ui.weak(name);
            }
            ui.horizontal_wrapped(controls).inner
        });
        return stacked.inner;
    }
    let row = ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(
            vec2(76.0, control_height(ui)),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(76.0);
                ui.weak(name);
            },
        );
        ui.vertical(|ui| ui.horizontal_wrapped(controls).inner).inner
    });
    row.inner
}

fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: String,
    value: &mut N,
    range: RangeInclusive<N>,
    unit: &str,
) -> bool {
    let field = DragValue::new(value).range(range).suffix(unit).speed(0.1).update_while_editing(false);
    ui.add(field).accessible_name(&name).on_hover_text(name).changed()
}

fn edit_size(ui: &mut Ui, mut size: u8, usual: &[u8], range: RangeInclusive<u8>) -> u8 {
    setting(ui, tr!("terms-board"), |ui| {
        choice(ui, &mut size, usual.iter().map(|&size| (size, format!("{size}×{size}"))));
        let other = if usual.contains(&size) { tr!("terms-other-size") } else { format!("{size}×{size}") };
        let menu = egui::ComboBox::from_id_salt("size")
            .selected_text(other)
            .width(70.0)
            .height(400.0)
            .show_ui(ui, |ui| {
                for option in range {
                    ui.selectable_value(&mut size, option, format!("{option}×{option}"));
                }
            });
        menu.response.accessible_name(tr!("terms-other-size"));
    });
    size
}

fn edit_gomoku(ui: &mut Ui, rules: gomoku::Rules) -> gomoku::Rules {
    let (mut variant, mut opening) = (rules.variant(), rules.opening());
    setting(ui, tr!("terms-rules"), |ui| {
        choice(ui, &mut variant, Variant::iter().map(|it| (it, words::variant(it))))
    });
    let size = edit_size(ui, rules.size(), &[9, 15, 19], gomoku::Rules::SIZES);
    setting(ui, tr!("terms-opening"), |ui| {
        choice(ui, &mut opening, Opening::iter().map(|it| (it, words::opening(it))))
    });
    // Taraguchi-10 needs a centre point. Whichever of the two was chosen last wins.
    let (size_if_clash, opening_if_clash) =
        if size == rules.size() { (gomoku::Rules::default().size(), opening) } else { (size, Opening::Free) };
    gomoku::Rules::new(variant, size, opening)
        .or_else(|_| gomoku::Rules::new(variant, size_if_clash, opening_if_clash))
        .unwrap_or(rules)
}

fn edit_go(ui: &mut Ui, rules: go::Rules) -> go::Rules {
    let (mut handicap, mut scoring, mut komi) = (rules.handicap(), rules.scoring(), rules.komi().as_f64());
    let size = edit_size(ui, rules.size(), &[9, 13, 19], go::Rules::SIZES);
    let mut usual_komi = setting(ui, tr!("terms-scoring"), |ui| {
        choice(ui, &mut scoring, go::Scoring::iter().map(|it| (it, words::scoring(it))))
    });
    usual_komi |= setting(ui, tr!("terms-handicap-stones"), |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        choice(ui, &mut handicap, [0].into_iter().chain(2..=9).map(|stones: u8| (stones, stones.to_string())))
    });
    setting(ui, tr!("terms-komi-points"), |ui| {
        let most = go::Rules::MAX_KOMI.as_f64();
        number(ui, tr!("terms-komi-points"), &mut komi, -most..=most, "")
    });
    let komi = (!usual_komi).then(|| Halves::new((komi * 2.0).round() as i32));
    go::Rules::new(size, komi, handicap, scoring).unwrap_or(rules)
}

fn edit_pace(ui: &mut Ui, pace: Option<Pace>) -> Option<Pace> {
    let mut presets = pace.map(|pace| match pace {
        Pace::Fischer { .. } => FISCHER,
        Pace::Byoyomi { .. } => BYOYOMI,
        Pace::PerMove { .. } => PER_MOVE,
    });
    let kinds = [
        (None, tr!("clock-none")),
        (Some(FISCHER), tr!("clock-fischer")),
        (Some(BYOYOMI), tr!("clock-byoyomi")),
        (Some(PER_MOVE), tr!("clock-per-move")),
    ];
    let switched = setting(ui, tr!("terms-clock"), |ui| choice(ui, &mut presets, kinds));
    let presets = presets?;
    let mut pace = pace.filter(|_| !switched).unwrap_or(presets[1]);
    setting(ui, String::new(), |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        choice(ui, &mut pace, presets.map(|preset| (preset, words::pace(preset))))
    });
    setting(ui, tr!("clock-custom"), |ui| edit_numbers(ui, &mut pace));
    Some(pace)
}

fn edit_numbers(ui: &mut Ui, pace: &mut Pace) {
    let main_time = |ui: &mut Ui, seconds: &mut u32, least| {
        let mut minutes = *seconds / 60;
        if number(
            ui,
            tr!("clock-main"),
            &mut minutes,
            least..=TimeControl::MAX_MAIN / 60,
            &tr!("unit-minutes"),
        ) {
            *seconds = minutes * 60;
        }
        ui.label("+");
    };
    let seconds = |ui: &mut Ui, name, value: &mut u32, least| {
        number(ui, name, value, least..=TimeControl::MAX_PER_MOVE, &tr!("unit-seconds"));
    };
    match pace {
        Pace::Fischer { main, increment } => {
            main_time(ui, main, 1);
            seconds(ui, tr!("clock-increment"), increment, 0);
        }
        Pace::Byoyomi { main, periods, period } => {
            main_time(ui, main, 0);
            number(ui, tr!("clock-periods"), periods, 1..=TimeControl::MAX_PERIODS, "");
            ui.label("×");
            seconds(ui, tr!("clock-period"), period, 1);
        }
        Pace::PerMove { limit } => seconds(ui, tr!("clock-limit"), limit, 1),
    }
}
