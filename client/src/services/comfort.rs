//! The settings for how the app looks, sounds and takes a move.

use serde::{Deserialize, Serialize};

use crate::board::BoardTheme;

/// In percent.
pub const SCALES: [u16; 6] = [85, 100, 115, 130, 150, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Comfort {
    pub board: BoardTheme,
    pub scale: u16,
    /// A touch always needs it.
    pub confirm_moves: bool,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub music: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        let board = BoardTheme::default();
        Self {
            board,
            scale: 100,
            confirm_moves: false,
            reduced_motion: None,
            volume: 70,
            muted: false,
            music: false,
        }
    }
}

impl Comfort {
    /// From 0 to 1. The ear hears a square as an even rise.
    pub fn loudness(self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume.min(100)) / 100.0).powi(2) }
    }

    pub fn zoom(self) -> f32 {
        f32::from(self.scale.max(SCALES[0])) / 100.0
    }

    /// A browser zooms by these keys itself.
    #[cfg(not(target_family = "wasm"))]
    pub fn follow_zoom_keys(&mut self, context: &egui::Context) {
        use egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
        let pressed = |keys| context.input_mut(|input| input.consume_shortcut(&keys));
        let scale = if pressed(ZOOM_IN) || pressed(ZOOM_IN_SECONDARY) {
            SCALES.into_iter().find(|&scale| scale > self.scale)
        } else if pressed(ZOOM_OUT) {
            SCALES.into_iter().rfind(|&scale| scale < self.scale)
        } else {
            pressed(ZOOM_RESET).then_some(100)
        };
        self.scale = scale.inspect(|_| context.request_repaint()).unwrap_or(self.scale);
    }
}
