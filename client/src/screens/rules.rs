//! The illustrated rules of each game.

use egui::{Align, Layout, Ui};
use stonehall_rules::{Colour, GameKind, Grid, Illegal, Point, Rules};
use strum::IntoEnumIterator as _;

use crate::app::Intent;
use crate::board::{Mark, diagram};
use crate::widgets::buttons::choice;
use crate::widgets::layout::{card, is_narrow, page};
use crate::words;

/// A rule's key in the translations, and its picture.
///
/// `X` and `O` are stones, `B` a black stone just played, `W` an end of a winning black line, `D` a dead white
/// stone, `*` a point to look at, `!` a forbidden one, and `x` and `o` territory.
type Rule = (&'static str, &'static str);

const GOMOKU: &[Rule] = &[
    ("five", "......... ......... ...O..W.. ...OOX... ..O.XX... ...XO.... ..W...... ......... ........."),
    ("standard", "......... ......... ...O..... ....OO... .XXX*XX.. ...O..O.. ......... ......... ........."),
    ("renju", "......... ......... ....X.... ...OXO... ..XX!.... ...O..... ......O.. ......... ........."),
    ("swap2", "......... ......... ......... .....O... ....X.... ......... .....X... ......... ........."),
    (
        "taraguchi",
        "......... ......... ...*.*X.. ...*O**.. ...*X**.. ...**O... ......... ......... .........",
    ),
];

const GO: &[Rule] = &[
    ("capture", "....... ...X... ..XOX.. ..XO*.. ...XO.. ....O.. ......."),
    ("ko", "....... ....... ..XO... .X!BO.. ..XO... ....... ......."),
    ("count", "xxXOooo xDXOooo xxXXOoo xxxXOoo xxXOOoo xxXOooo xxXOooo"),
    ("komi", "....... ....... ....X.. ....... ..X.... ....... ......."),
];

const REVERSI: &[Rule] = &[
    ("flip", "........ ........ ...*.... ..*OX... ...XO*.. ....*... ........ ........"),
    ("pass", "XXXO*... XXX..... XX...... X....... ........ ........ ........ ........"),
    ("discs", "XXXXXXXO XXOOXXOO XOXXXOXO XOXXOXXO XXXOXOXO XXOXXXOO XOXXOOXO XXXXXOOO"),
];

fn rules_of(kind: GameKind) -> &'static [Rule] {
    match kind {
        GameKind::Gomoku => GOMOKU,
        GameKind::Go => GO,
        GameKind::Reversi => REVERSI,
    }
}

pub fn show(ui: &mut Ui, kind: &mut GameKind) -> Option<Intent> {
    page(ui, 760.0, |ui| {
        ui.horizontal(|ui| choice(ui, kind, GameKind::iter().map(|kind| (kind, words::game(kind)))));
        for (key, picture) in rules_of(*kind) {
            card(ui, |ui| {
                let layout = if is_narrow(ui) {
                    Layout::top_down(Align::Center)
                } else {
                    Layout::left_to_right(Align::Min)
                };
                ui.with_layout(layout, |ui| {
                    ui.spacing_mut().item_spacing.x = 18.0;
                    draw(ui, *kind, picture, 160.0);
                    ui.vertical(|ui| {
                        ui.heading(tr!(format!("rule-{key}-title")));
                        ui.label(tr!(format!("rule-{key}")));
                    });
                });
            });
        }
    });
    None
}

/// The picture that stands for a game.
pub fn emblem(ui: &mut Ui, kind: GameKind, side: f32) {
    draw(ui, kind, rules_of(kind)[0].1, side);
}

fn draw(ui: &mut Ui, kind: GameKind, picture: &str, side: f32) {
    let size = picture.split(' ').count() as u8;
    let rules = Rules::from(kind).with_size(size);
    let (mut grid, mut marks, mut line_start) = (Grid::new(size), Vec::new(), None::<Point>);
    for (point, sign) in grid.points().zip(picture.chars().filter(|&sign| sign != ' ')) {
        let stone = match sign {
            'X' | 'B' | 'W' => Some(Colour::Black),
            'O' | 'D' => Some(Colour::White),
            _ => None,
        };
        grid.set(point, stone);
        match sign {
            'B' => marks.push(Mark::LastMove(point)),
            'W' => marks.extend(line_start.replace(point).map(|start| Mark::WinningLine(start, point))),
            'D' => marks.extend([Mark::Dead(point), Mark::Territory(point, Colour::Black)]),
            '*' => marks.push(Mark::Hint(point)),
            '!' => marks.push(Mark::Forbidden(point, Illegal::Taken)),
            'x' => marks.push(Mark::Territory(point, Colour::Black)),
            'o' => marks.push(Mark::Territory(point, Colour::White)),
            _ => {}
        }
    }
    diagram(ui, side, rules.expect("the pictures have playable sizes"), &grid, &marks);
}

#[cfg(test)]
pub fn keys() -> impl Iterator<Item = String> {
    GameKind::iter()
        .flat_map(rules_of)
        .flat_map(|(key, _)| [format!("rule-{key}"), format!("rule-{key}-title")])
}
