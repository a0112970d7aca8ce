//! A desktop: files, threads, other programs, and hosting a hall.

pub mod files;
pub mod hosting;
mod keeper;
pub mod lan;
mod neighbours;
mod speaker;
mod thinker;
mod threads;
pub mod window;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, UserAttentionType, ViewportCommand};
use files::Chooser;
use hosting::Hosting;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use keeper::Keeper;
use neighbours::Neighbours;
pub use stonehall_engine::external::Program;
use stonehall_sdk::Address;
pub use thinker::{Search, Thinker, Thought};

use super::{Errand, Extras, Nearby};
use crate::app::Intent;
use crate::language::Language;
use crate::services::preferences::Preferences;
use crate::services::task::Task;
use crate::sound::Speaker;

/// What the app takes from the computer that it runs on.
pub struct Surroundings {
    /// Where preferences and a hosted hall are kept.
    pub folder: PathBuf,
    /// The system's locale, such as `zh-CN`.
    pub locale: String,
    /// Files or folders to open at the start.
    pub records: Vec<PathBuf>,
    pub chooser: Arc<dyn Chooser>,
    pub speaker: Arc<dyn Speaker>,
    /// Whether to host for other computers, and look for their halls. Otherwise it keeps to this one.
    pub lan: bool,
}

pub struct Platform {
    pub surroundings: Surroundings,
    pub hosting: Hosting,
    pub neighbours: Neighbours,
    pub may_close: bool,
    keeper: Keeper,
}

impl Platform {
    pub fn open(surroundings: Surroundings) -> (Self, Preferences) {
        let (keeper, preferences) = Keeper::open(&surroundings.folder);
        let neighbours = Neighbours::new(surroundings.lan);
        (
            Self { surroundings, hosting: Hosting::default(), neighbours, may_close: false, keeper },
            preferences,
        )
    }

    pub fn language(&self) -> Language {
        Language::for_locale(&self.surroundings.locale)
    }

    pub fn speaker(&self) -> &dyn Speaker {
        &*self.surroundings.speaker
    }

    /// Stores the preferences if they have changed. Returns what has gone wrong with that, once.
    pub fn keep(&mut self, preferences: &Preferences) -> Option<String> {
        self.keeper.save_if_changed(preferences).map(|complaint| complaint.words())
    }

    pub fn run(&self, context: &Context, errand: Errand) -> Task<Option<Intent>> {
        self.in_background(context, |chooser| files::run(chooser, errand))
    }

    pub fn in_background(
        &self,
        context: &Context,
        job: impl FnOnce(&dyn Chooser) -> Option<Intent> + Send + 'static,
    ) -> Task<Option<Intent>> {
        let chooser = Arc::clone(&self.surroundings.chooser);
        let failure =
            |chooser: &dyn Chooser| chooser.take_failure().then(|| Intent::Tell(Err(tr!("no-dialog"))));
        Task::spawn(context, move || job(&*chooser).or_else(|| failure(&*chooser)))
    }

    /// The only hall that can be joined from here, if there is no choice.
    pub fn only_hall(&self) -> Option<Address> {
        None
    }

    /// The hall that is hosted here.
    pub fn own_hall(&self) -> Option<Address> {
        self.hosting.running().map(hosting::Running::own_address)
    }

    pub fn nearby(&self) -> Vec<Nearby> {
        self.neighbours.halls()
    }

    pub fn extras(&self) -> Extras {
        Extras::default()
    }

    /// Where somebody else's browser finds this hall.
    pub fn page_of(&self, hall: &Address) -> String {
        let own = self.hosting.running().filter(|running| running.own_address() == *hall);
        let outside = own.and_then(|running| Some(running.address_at(running.addresses().first()?.ip)));
        outside.as_ref().unwrap_or(hall).page()
    }

    pub fn starts_with_fingers(&self) -> bool {
        false
    }

    pub fn prefers_stillness(&self) -> bool {
        false
    }

    /// Asks for the attention of somebody who is looking elsewhere.
    pub fn call(&self, context: &Context, _why: &str) {
        context.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
    }
}

/// `None` where the screen cannot be filled.
pub fn is_full_screen(context: &Context) -> Option<bool> {
    Some(context.input(|input| input.viewport().fullscreen == Some(true)))
}

pub fn set_full_screen(context: &Context, on: bool) {
    context.send_viewport_cmd(ViewportCommand::Fullscreen(on));
}

pub fn can_copy() -> bool {
    true
}

pub fn spawn(future: impl Future<Output = ()> + Send + 'static) {
    std::thread::spawn(|| threads::block_on(future));
}

pub fn time_zone_at(_: Timestamp) -> TimeZone {
    TimeZone::system()
}
