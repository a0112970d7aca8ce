//! The app: a stack of screens over the state that they share.

mod bar;
#[cfg(target_family = "wasm")]
mod browser;
mod comfort;
mod cues;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod intent;
mod news;
mod overlays;
mod visiting;

use std::mem::{Discriminant, discriminant};
use std::task::Poll;

#[cfg(not(target_family = "wasm"))]
pub use desktop::Chore;
use egui::{CentralPanel, Context, Event, Frame, Ui};
pub use intent::Intent;
use stonehall_sdk::Address;

use crate::platform::{Errand, Platform, Surroundings};
use crate::screens::Screen;
use crate::services::duty::Duty;
use crate::services::link::Link;
use crate::services::local::LocalGame;
use crate::services::preferences::Preferences;
use crate::services::task::Task;
use crate::services::visit::Visit;
use crate::theme::palette;
use crate::widgets::confirm::Question;
use crate::widgets::fields::Composition;
use crate::widgets::speech;
use crate::widgets::toasts::Toasts;

/// What outlives a screen.
pub struct World {
    pub preferences: Preferences,
    pub local: Option<LocalGame>,
    /// Before `platform`, so that a host says goodbye before the hall stops.
    pub visit: Option<Visit>,
    /// A link that is followed once the hall has let the user in.
    pub link: Link,
    pub platform: Platform,
}

impl World {
    fn is_own_hall(&self, address: &Address) -> bool {
        self.platform.own_hall().as_ref() == Some(address)
    }

    /// Asks first, if this would walk away from a game or a tournament.
    pub fn after_leaving(&self, intent: Intent) -> Intent {
        let question = match &self.visit {
            Some(visit) if visit.has_unfinished_game() => tr!("ask-leave"),
            Some(visit)
                if visit.memory.duty.as_ref().is_some_and(|duty| !matches!(duty, Duty::Finished { .. })) =>
            {
                tr!("ask-leave-tournament")
            }
            _ => return intent,
        };
        intent.after_asking(question, tr!("leave-confirm"))
    }

    /// The computer gives no help to somebody who is.
    pub fn is_playing_a_person(&self) -> bool {
        self.visit.as_ref().is_some_and(Visit::is_playing_a_person)
    }

    /// The visit, if it is to the hall that this window hosts.
    pub fn own_visit(&self) -> Option<&Visit> {
        self.visit.as_ref().filter(|visit| self.is_own_hall(&visit.login().address))
    }
}

pub struct App {
    world: World,
    /// Home is always at the bottom.
    screens: Vec<Screen>,
    jobs: Vec<Task<Option<Intent>>>,
    question: Option<(Question, Option<Intent>)>,
    toasts: Toasts,
    composition: Composition,
    /// The kind of screen that was on top at the end of the last frame.
    shown: Option<Discriminant<Screen>>,
    shield: Option<overlays::Shield>,
    applied: comfort::Applied,
    heard: cues::Heard,
}

impl App {
    pub fn new(context: &Context, surroundings: Surroundings) -> Self {
        let (platform, preferences) = Platform::open(surroundings);
        let local = preferences
            .local_game
            .clone()
            .and_then(|game| LocalGame::restore(game, preferences.local_rival.clone()));
        let mut app = Self {
            applied: comfort::Applied::new(&platform),
            world: World { preferences, local, visit: None, link: Link::default(), platform },
            screens: vec![Screen::Home],
            jobs: Vec::new(),
            question: None,
            toasts: Toasts::default(),
            composition: Composition::default(),
            shown: None,
            shield: None,
            heard: cues::Heard::default(),
        };
        app.apply_preferences(context);
        app.begin(context);
        app
    }

    fn screen(&self) -> &Screen {
        self.screens.last().unwrap_or(&Screen::Home)
    }

    fn save(&mut self) {
        if let Some((snapshot, rival)) = self.world.local.as_mut().and_then(LocalGame::take_change) {
            (self.world.preferences.local_game, self.world.preferences.local_rival) = (Some(snapshot), rival);
        }
        if let Some(complaint) = self.world.platform.keep(&self.world.preferences) {
            self.toasts.report(Err(complaint));
        }
    }

    fn collect_jobs(&mut self, context: &Context) {
        for job in std::mem::take(&mut self.jobs) {
            match job.poll() {
                Poll::Pending => self.jobs.push(job),
                Poll::Ready(Some(Some(intent))) => self.follow(context, intent),
                Poll::Ready(_) => {}
            }
        }
    }

    /// A record that was dropped on the window, or pasted where no field takes the text.
    fn offered_record(&self, context: &Context) -> Option<Intent> {
        // Elsewhere a paste is more likely a slip.
        let takes_paste =
            matches!(self.screen(), Screen::Home | Screen::Review(_)) && !context.text_edit_focused();
        let errand = context.input(|input| {
            let pasted = |event: &Event| match event {
                Event::Paste(text) if takes_paste => Some(Errand::Pasted(text.clone())),
                _ => None,
            };
            Some(input.raw.dropped_files.clone())
                .filter(|files| !files.is_empty())
                .map(Errand::Dropped)
                .or(input.events.iter().find_map(pasted))
        });
        errand.map(Intent::File)
    }

    fn answer(&mut self, context: &Context) -> Option<Intent> {
        let agreed = self.question.as_mut()?.0.show(context)?;
        self.question.take().filter(|_| agreed)?.1
    }
}

impl eframe::App for App {
    /// Runs even while the window is hidden.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.apply_preferences(context);
        self.collect_jobs(context);
        self.catch_up(context);
        self.attend(context);
        self.subscribe();
        self.give_cues(context);
        self.save();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        ui.set_style(context.global_style());
        self.composition.swallow_enter(&context);
        match (&mut self.world.local, self.screens.last()) {
            (Some(local), Some(Screen::Local(_))) => local.run(&context),
            (Some(local), _) => local.rest(),
            (None, _) => {}
        }
        let offered = self.offered_record(&context);
        ui.painter().rect_filled(ui.max_rect(), 0, palette(ui).page);
        let from_bar = self.bar(ui);
        let from_screen = CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
            let screen = self.screens.last_mut()?;
            ui.push_id(discriminant(screen), |ui| screen.show(ui, &mut self.world)).inner
        });
        self.show_shield(ui);
        self.show_announcement(ui);
        let answered = self.answer(&context);
        for intent in [answered, from_screen.inner, from_bar, offered].into_iter().flatten() {
            self.follow(&context, intent);
        }
        let shown = Some(discriminant(self.screen()));
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.raise_shield(ui);
            speech::say(&context, self.screen().title(&self.world));
        }
        if !self.jobs.is_empty() {
            context.set_cursor_icon(egui::CursorIcon::Progress);
        }
        self.toasts.show(&context);
        speech::show(ui);
        self.save();
    }

    #[cfg(target_family = "wasm")]
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        input.events.extend(self.world.platform.mirror.take_requests());
    }

    #[cfg(target_family = "wasm")]
    fn output_hook(&mut self, context: &Context, output: &mut egui::FullOutput) {
        self.world.platform.end_frame(context, &mut output.platform_output);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if let Some(local) = &mut self.world.local {
            local.rest();
        }
        self.end_visit();
        self.save();
    }
}
