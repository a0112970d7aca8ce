//! Opening the window, or saying why it cannot be.

use std::io::IsTerminal as _;
use std::path::PathBuf;
use std::sync::Arc;

use super::Surroundings;
use super::files::SystemChooser;
use super::speaker::SystemSpeaker;
use crate::App;
use crate::language::Language;

const ICON: &[u8] = include_bytes!("../../../../server/web/icon.png");

/// Runs until the window is closed. An error is in the user's language.
pub fn run(folder: Option<PathBuf>, records: Vec<PathBuf>) -> Result<(), String> {
    let locale = sys_locale::get_locale().unwrap_or_default();
    Language::for_locale(&locale).speak();
    let surroundings = Surroundings {
        folder: folder.or_else(stonehall_files::program_folder).ok_or_else(|| tr!("no-data-folder"))?,
        locale,
        records,
        chooser: Arc::new(SystemChooser::default()),
        speaker: Arc::new(SystemSpeaker::new()),
        lan: true,
    };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("stonehall")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([1040.0, 690.0])
        .with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Stonehall",
        options,
        Box::new(|new| Ok(Box::new(App::new(&new.egui_ctx, surroundings)))),
    )
    .inspect_err(|error| tracing::error!(%error, "no window"))
    .map_err(|_| tr!("no-graphics"))
}

/// Says something where the user will see it. A program that was started by a click has no terminal.
pub fn alert(text: &str) {
    eprintln!("{text}");
    if !std::io::stderr().is_terminal() {
        rfd::MessageDialog::new().set_title("Stonehall").set_description(text).show();
    }
}
