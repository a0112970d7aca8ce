//! What the app does only in a window: hosting, finding halls, dialogs, and closing.

use std::path::PathBuf;

use egui::{Context, Ui, ViewportCommand};
use stonehall_sdk::{Keyring, Login, Phase};

use super::{App, Intent, World};
use crate::platform::files::{self, Chooser};
use crate::platform::hosting;
use crate::screens::Screen;
use crate::words;

type Job = Box<dyn FnOnce(&dyn Chooser) -> Option<Intent> + Send>;

pub enum Chore {
    /// Work that blocks, such as a dialog.
    Background(Job),
    Close,
    UseProgram(PathBuf),
    StartHosting,
    /// Joins the hall that this window hosts.
    JoinOwnHall,
    StopHosting,
    UseDataFolder(Option<PathBuf>),
    Restore(PathBuf),
}

impl Intent {
    pub fn background(job: impl FnOnce(&dyn Chooser) -> Option<Self> + Send + 'static) -> Self {
        Self::Chore(Chore::Background(Box::new(job)))
    }
}

impl World {
    pub fn data_folder(&self) -> PathBuf {
        self.preferences.host.folder(&self.platform.surroundings.folder)
    }
}

impl App {
    pub(super) fn begin(&mut self, context: &Context) {
        let paths = std::mem::take(&mut self.world.platform.surroundings.records);
        if !paths.is_empty() {
            self.follow(context, Intent::background(move |_| files::open_all(paths)));
        }
        if let Some(size) = self.world.preferences.window_size {
            context.send_viewport_cmd(ViewportCommand::InnerSize(size.map(f32::from).into()));
        }
    }

    pub(super) fn attend(&mut self, context: &Context) {
        match (self.world.platform.hosting.poll(), self.screens.last_mut()) {
            (Some(Ok(())), _) if self.world.visit.is_none() => self.join_own_hall(context),
            (Some(Err(problem)), Some(Screen::Host(host))) => host.problem = Some(problem),
            (Some(Err(problem)), _) => self.toasts.report(Err(problem)),
            _ => {}
        }
        self.look_for_halls(context);
        self.guard_closing(context);
        self.note_size(context);
        self.world.preferences.comfort.follow_zoom_keys(context);
    }

    /// The window knows the key of its own hall, whichever data folder that is in, and is its organiser.
    pub(super) fn prepare_to_join(&mut self, login: &mut Login) -> Keyring {
        if let Some(running) =
            self.world.platform.hosting.running().filter(|it| it.own_address() == login.address)
        {
            self.world.preferences.keyring.trust(login.address.clone(), running.handle.key().clone());
            login.organiser = Some(running.handle.organiser_code().clone());
        }
        self.world.preferences.keyring.clone()
    }

    pub(super) fn do_chore(&mut self, context: &Context, chore: Chore) {
        match chore {
            Chore::Background(job) => self.jobs.push(self.world.platform.in_background(context, job)),
            Chore::Close => {
                self.world.platform.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            Chore::UseProgram(path) => {
                if let Some(Screen::Programs(programs)) = self.screens.last_mut() {
                    programs.path = path.display().to_string();
                }
            }
            Chore::StartHosting => {
                let (data, platform) = (self.world.data_folder(), &mut self.world.platform);
                platform.hosting.start(context, &self.world.preferences, data, platform.surroundings.lan);
            }
            Chore::JoinOwnHall => {
                self.join_own_hall(context);
                self.go_to_lobby();
            }
            Chore::StopHosting => self.stop_hosting(),
            Chore::UseDataFolder(folder) => self.world.preferences.host.data = folder,
            Chore::Restore(from) => {
                self.stop_hosting();
                let data = self.world.data_folder();
                self.jobs.push(self.world.platform.hosting.after_stopping(context, move |report| {
                    report(Some(Intent::Tell(hosting::restore(&data, &from))));
                }));
            }
        }
    }

    /// The bar's way to the hall that is hosted here.
    pub(super) fn hosting_button(&self, ui: &mut Ui) -> Option<Intent> {
        let running =
            self.world.platform.hosting.running().filter(|_| !matches!(self.screen(), Screen::Host(_)))?;
        let label = match running.addresses().first() {
            Some(first) if ui.available_width() > 600.0 => {
                tr!("hosting-at", address = running.in_full(first.ip))
            }
            None if ui.available_width() > 600.0 => tr!("hosting-alone"),
            _ => tr!("hosting-short"),
        };
        ui.button(label).clicked().then(|| Intent::open(Screen::Host(Box::default())))
    }

    fn join_own_hall(&mut self, context: &Context) {
        if let (Some(hall), Ok(nickname)) =
            (self.world.platform.own_hall(), self.world.preferences.nickname.parse())
        {
            self.join(context, Login::guest(hall, nickname), true, false);
        }
    }

    fn stop_hosting(&mut self) {
        if self.world.own_visit().is_some() {
            self.end_visit();
        }
        self.world.platform.hosting.stop();
    }

    /// For the Join screen, and for a visit whose hall may have moved.
    fn look_for_halls(&mut self, context: &Context) {
        let is_lost = self.world.visit.as_ref().is_some_and(|visit| {
            visit.client.with(|session, _| {
                let same =
                    self.world.platform.nearby().into_iter().filter(|hall| Some(&hall.key) == session.key());
                session.set_sightings(same.flat_map(|hall| hall.addresses).collect());
                matches!(session.phase(), Phase::Reconnecting { .. })
            })
        });
        let is_wanted = is_lost || matches!(self.screen(), Screen::Join(_));
        self.world.platform.neighbours.look(context, is_wanted);
    }

    fn guard_closing(&mut self, context: &Context) {
        if !context.input(|input| input.viewport().close_requested()) || self.world.platform.may_close {
            return;
        }
        let games = self.world.platform.hosting.games_in_play();
        let reasons = [
            self.has_unsaved_work().then(|| tr!("ask-drop-variations")),
            (games > 0).then(|| tr!("ask-stop", games = games)),
        ];
        if reasons.iter().any(Option::is_some) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.follow(
                context,
                Intent::Chore(Chore::Close).after_asking(words::lines(reasons), tr!("close")),
            );
        }
    }

    fn note_size(&mut self, context: &Context) {
        let window = context.input(|input| input.viewport().clone());
        let is_usual = window.maximized != Some(true) && window.fullscreen != Some(true);
        if let Some(inside) = window.inner_rect.filter(|_| is_usual && window.close_requested()) {
            let size: [f32; 2] = (inside.size() * context.zoom_factor()).into();
            self.world.preferences.window_size = Some(size.map(|side| side.round() as u16));
        }
    }
}
