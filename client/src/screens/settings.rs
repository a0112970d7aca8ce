//! Language, looks, sound, and how a move is made.

use egui::{Checkbox, RichText, Slider, Ui};
use stonehall_rules::GameKind;
use strum::IntoEnumIterator as _;

use super::rules;
use crate::app::Intent;
use crate::board::BoardTheme;
use crate::language::Language;
use crate::services::comfort::{Comfort, SCALES};
use crate::services::preferences::Preferences;
use crate::sound::Sound;
use crate::theme::Look;
use crate::widgets::buttons::choice;
use crate::widgets::layout::{card, page};
use crate::widgets::terms::setting;

pub fn show(ui: &mut Ui, preferences: &mut Preferences) -> Option<Intent> {
    let before = (preferences.language, preferences.dark, preferences.comfort);
    let tried = page(ui, 600.0, |ui| {
        card(ui, |ui| looks(ui, preferences));
        let tried = card(ui, |ui| sound(ui, &mut preferences.comfort));
        card(ui, |ui| play(ui, &mut preferences.comfort));
        ui.label(RichText::new(concat!("Stonehall ", env!("CARGO_PKG_VERSION"))).small().weak());
        tried
    });
    if before != (preferences.language, preferences.dark, preferences.comfort) {
        ui.ctx().request_repaint();
    }
    tried.then_some(Intent::Sound(Sound::Stone))
}

fn looks(ui: &mut Ui, Preferences { language, dark, comfort, .. }: &mut Preferences) {
    // Each in its own words, for somebody who cannot read the other.
    let (mut spoken, languages) =
        (Language::current(), [(Language::English, "English"), (Language::Chinese, "中文")]);
    if setting(ui, tr!("language"), |ui| {
        choice(ui, &mut spoken, languages.map(|(it, name)| (it, name.to_owned())))
    }) {
        *language = Some(spoken);
    }
    let themes =
        [(None, tr!("theme-system")), (Some(false), tr!("theme-light")), (Some(true), tr!("theme-dark"))];
    setting(ui, tr!("theme"), |ui| choice(ui, dark, themes));
    setting(ui, tr!("scale"), |ui| {
        choice(ui, &mut comfort.scale, SCALES.map(|scale| (scale, format!("{scale}%"))))
    });
    let boards = BoardTheme::iter().rev().map(|theme| (theme, tr!(format!("board-{}", <&str>::from(theme)))));
    setting(ui, tr!("board"), |ui| choice(ui, &mut comfort.board, boards));
    setting(ui, String::new(), |ui| {
        let (games, gap) = (GameKind::iter().len() as f32, ui.spacing().item_spacing.x);
        let side = ((ui.available_width() + gap) / games - gap).min(120.0).floor();
        GameKind::iter().for_each(|kind| rules::emblem(ui, kind, side));
    });
}

/// True if the user should hear how loud it is now.
fn sound(ui: &mut Ui, comfort: &mut Comfort) -> bool {
    let mut is_on = !comfort.muted;
    let switched = ui.checkbox(&mut is_on, tr!("sound")).changed();
    comfort.muted = !is_on;
    let slider = setting(ui, tr!("volume"), |ui| {
        ui.spacing_mut().slider_width = ui.available_width().min(300.0);
        let slider = Slider::new(&mut comfort.volume, 0..=100).step_by(5.0).show_value(false);
        ui.add_enabled(is_on, slider).accessible_name(tr!("volume"))
    });
    ui.add_enabled(is_on, Checkbox::new(&mut comfort.music, tr!("music")));
    switched || slider.drag_stopped() || slider.changed() && !slider.dragged()
}

fn play(ui: &mut Ui, comfort: &mut Comfort) {
    ui.checkbox(&mut comfort.confirm_moves, tr!("confirm-moves"));
    let mut still = Look::of(ui.ctx()).still;
    if ui.checkbox(&mut still, tr!("reduced-motion")).changed() {
        comfort.reduced_motion = Some(still);
    }
    ui.label(RichText::new(tr!("keys-about")).small().weak());
}
