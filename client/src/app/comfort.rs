//! Putting the user's settings into effect.

use egui::{Context, ThemePreference};

use super::App;
use crate::platform::Platform;
use crate::services::preferences::Preferences;
use crate::theme::{self, Look};

/// No scale may leave less room than the smallest phone has, in points.
const LEAST_ROOM: egui::Vec2 = egui::vec2(320.0, 280.0);

pub struct Applied {
    look: Option<Look>,
    fingers: bool,
    system_is_still: bool,
    music: f32,
}

impl Applied {
    pub fn is_touched(&self) -> bool {
        self.fingers
    }

    pub fn new(platform: &Platform) -> Self {
        Self {
            look: None,
            fingers: platform.starts_with_fingers(),
            system_is_still: platform.prefers_stillness(),
            music: 0.0,
        }
    }
}

impl App {
    pub(super) fn apply_preferences(&mut self, context: &Context) {
        let (Preferences { language, dark, comfort, .. }, applied) =
            (&self.world.preferences, &mut self.applied);
        language.unwrap_or(self.world.platform.language()).speak();
        context
            .set_theme(dark.map_or(ThemePreference::System, |dark| egui::Theme::from_dark_mode(dark).into()));

        let look = Look {
            board: comfort.board,
            fingers: applied.fingers,
            confirms: comfort.confirm_moves,
            still: comfort.reduced_motion.unwrap_or(applied.system_is_still),
        };
        if applied.look.replace(look) != Some(look) {
            theme::install(context, look);
            context.request_repaint();
        }
        // Controls grow after the first touch, and not under the finger.
        if !applied.fingers && context.input(|input| input.has_touch_screen() && !input.any_touches()) {
            applied.fingers = true;
            context.request_repaint();
        }

        let room = context.content_rect().size() * context.zoom_factor() / LEAST_ROOM;
        let most = (room.min_elem() * 20.0 + 0.1).floor() / 20.0;
        context.set_zoom_factor(comfort.zoom().min(most.max(1.0)));

        let music = if comfort.music { comfort.loudness() } else { 0.0 };
        if std::mem::replace(&mut applied.music, music) != music {
            self.world.platform.speaker().music(music);
        }
    }
}
