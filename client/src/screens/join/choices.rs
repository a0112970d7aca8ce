//! What is offered beside the form: halls that are near, halls joined before, and the program itself.

use egui::{Label, RichText, Ui};
use stonehall_rules::GameKind;
use stonehall_sdk::Address;
use strum::IntoEnumIterator as _;

use crate::app::{Intent, World};
use crate::platform::Nearby;
use crate::screens::rules;
use crate::services::preferences::Preferences;
use crate::theme::Look;
use crate::widgets::arming::armed;
use crate::widgets::buttons::primary;
use crate::widgets::layout::{card, cells, list, row, two_lines};

const HALL_HEIGHT: f32 = 44.0;

pub fn found(ui: &mut Ui, halls: &[Nearby]) -> Option<Address> {
    ui.heading(tr!("found"));
    list(ui, HALL_HEIGHT * 3.5, HALL_HEIGHT, halls, &tr!("found-none"), |ui, place, hall| {
        let (name, address) = (hall.name.as_str(), hall.addresses.first()?);
        let about = |ui: &mut Ui| {
            two_lines(ui, name, tr!("found-about", players = hall.players, address = address.to_string()));
        };
        let join = |ui: &mut Ui| {
            ui.add(primary(tr!("home-join"))).accessible_name(tr!("join-named", name = name)).clicked()
        };
        row(ui, HALL_HEIGHT, about, |ui| armed(ui, ("hall", place), &hall.key.0, join))
            .1
            .then(|| address.clone())
    })
}

pub fn recent(ui: &mut Ui, preferences: &Preferences) -> Option<Address> {
    preferences.recent.first()?;
    card(ui, |ui| {
        ui.weak(tr!("recent"));
        let buttons = ui.horizontal_wrapped(|ui| {
            let each = |chosen, address: &Address| {
                ui.button(address.to_string()).clicked().then(|| address.clone()).or(chosen)
            };
            preferences.recent.iter().fold(None, each)
        });
        buttons.inner
    })
}

/// What a browser shows first. It leaves the form in sight on a low screen.
pub fn welcome(ui: &mut Ui, world: &World) {
    let name = world.platform.extras().hall_name.unwrap_or_default();
    ui.vertical_centered(|ui| ui.add(Label::new(RichText::new(name).size(24.0)).truncate()));
    if ui.ctx().content_rect().height() >= 440.0 {
        cells(ui, 1.0, GameKind::iter(), |ui, kind| {
            rules::emblem(ui, kind, ui.available_width());
            None::<()>
        });
    }
}

/// A phone could not run it.
pub fn download(ui: &mut Ui, world: &World) -> Option<Intent> {
    let system = world.platform.extras().download_for.filter(|_| !Look::of(ui.ctx()).fingers)?;
    let system = match &*system {
        "windows" => "Windows",
        "macos" => "macOS",
        "linux" => "Linux",
        other => other,
    };
    ui.link(tr!("download-program", system = system))
        .clicked()
        .then(|| Intent::Browse("/download".to_owned()))
}
