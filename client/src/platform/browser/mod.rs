//! A browser's tab: its storage, its address bar, its downloads and its workers.

mod files;
mod mirror;
mod navigation;
mod speaker;
mod storage;
mod thinker;

use std::cell::OnceCell;
use std::rc::Rc;

use egui::{Context, IMEPurpose, Id, PlatformOutput};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use mirror::Mirror;
use navigation::Navigation;
pub use navigation::Step;
use serde::{Deserialize, Serialize};
use speaker::PageSpeaker;
use stonehall_sdk::Address;
pub use storage::{Return, Shelf};
pub use thinker::{Thinker, Thought};
use wasm_bindgen::prelude::*;
pub use wasm_bindgen_futures::spawn_local as spawn;
use web_sys::{Document, HtmlCanvasElement, Window};

use super::{Errand, Extras, Nearby};
use crate::app::{App, Intent};
use crate::language::Language;
use crate::services::preferences::Preferences;
use crate::services::task::Task;
use crate::sound::Speaker;

/// A page cannot start another program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Program {}

pub struct Surroundings {
    canvas: HtmlCanvasElement,
    context: Context,
}

/// Called by the page, once it has loaded this module.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, on_panic: js_sys::Function) -> Result<(), JsValue> {
    thread_local!(static ON_PANIC: OnceCell<js_sys::Function> = const { OnceCell::new() });
    let runner = eframe::WebRunner::new();
    ON_PANIC.with(|slot| slot.set(on_panic)).ok();
    std::panic::set_hook(Box::new(|panic| {
        ON_PANIC.with(|slot| slot.get().map(|tell| tell.call1(&JsValue::NULL, &panic.to_string().into())));
    }));
    let shown_on = canvas.clone();
    let make: eframe::AppCreator<'static> = Box::new(|new| {
        Ok(Box::new(App::new(&new.egui_ctx, Surroundings { canvas, context: new.egui_ctx.clone() })))
    });
    runner.start(shown_on, eframe::WebOptions::default(), make).await
}

pub struct Platform {
    pub shelf: Shelf,
    pub navigation: Navigation,
    pub mirror: Mirror,
    speaker: PageSpeaker,
    about: Rc<OnceCell<Extras>>,
    focused: Option<Id>,
}

impl Platform {
    pub fn open(Surroundings { canvas, context }: Surroundings) -> (Self, Preferences) {
        let (shelf, preferences) = Shelf::open();
        let about = Rc::new(OnceCell::new());
        let (slot, page) = (Rc::clone(&about), context.clone());
        spawn(async move {
            if let Some(about) = about_the_hall().await {
                slot.get_or_init(|| about);
                page.request_repaint();
            }
        });
        let (navigation, mirror) = (Navigation::new(&context), Mirror::new(&context, canvas));
        (Self { shelf, navigation, mirror, speaker: PageSpeaker::new(), about, focused: None }, preferences)
    }

    pub fn end_frame(&mut self, context: &Context, output: &mut PlatformOutput) {
        let focused = output.ime.and(context.memory(egui::Memory::focused));
        let has_moved = std::mem::replace(&mut self.focused, focused) != focused;
        if let Some(typing) = &mut output.ime {
            // eframe types through one hidden field, whose last text would become the start of a password.
            typing.should_interrupt_composition |= has_moved;
            // Nor does it ask for a frame when a password grows.
            if typing.purpose == IMEPurpose::Password {
                context.request_repaint_after_secs(0.1);
            }
        }
        if let Some(tree) = &output.accesskit_update {
            self.mirror.reflect(tree, context.zoom_factor()).ok();
        }
    }

    pub fn language(&self) -> Language {
        thread_local!(static OF_BROWSER: Language = Language::for_locale(&window().navigator().language().unwrap_or_default()));
        OF_BROWSER.with(|&language| language)
    }

    pub fn speaker(&self) -> &dyn Speaker {
        &self.speaker
    }

    pub fn keep(&mut self, preferences: &Preferences) -> Option<String> {
        self.shelf.keep(preferences)
    }

    pub fn run(&self, context: &Context, errand: Errand) -> Task<Option<Intent>> {
        let (task, report) = Task::awaiting(context);
        files::run(errand, report);
        task
    }

    pub fn only_hall(&self) -> Option<Address> {
        window().location().host().ok()?.parse().ok().or_else(|| "localhost".parse().ok())
    }

    pub fn own_hall(&self) -> Option<Address> {
        None
    }

    pub fn nearby(&self) -> Vec<Nearby> {
        Vec::new()
    }

    pub fn extras(&self) -> Extras {
        let secure_page = page().strip_prefix("http:").map(|rest| format!("https:{rest}"));
        Extras { secure_page, ..self.about.get().cloned().unwrap_or_default() }
    }

    pub fn page_of(&self, _: &Address) -> String {
        page()
    }

    pub fn starts_with_fingers(&self) -> bool {
        media_says("(pointer: coarse)")
    }

    pub fn prefers_stillness(&self) -> bool {
        media_says("(prefers-reduced-motion: reduce)")
    }

    pub fn call(&self, _: &Context, why: &str) {
        self.navigation.call(why);
    }
}

pub fn is_full_screen(_: &Context) -> Option<bool> {
    document().fullscreen_enabled().then(|| document().fullscreen_element().is_some())
}

pub fn set_full_screen(_: &Context, on: bool) {
    match document().document_element().filter(|_| on) {
        Some(whole) => drop(whole.request_fullscreen()),
        None => document().exit_fullscreen(),
    }
}

/// A page gets the clipboard only over HTTPS.
pub fn can_copy() -> bool {
    window().is_secure_context()
}

pub fn time_zone_at(moment: Timestamp) -> TimeZone {
    let minutes_behind = js_sys::Date::new(&(moment.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds(-60 * minutes_behind as i32).unwrap_or(Offset::UTC).to_time_zone()
}

async fn about_the_hall() -> Option<Extras> {
    let hall: serde_json::Value =
        gloo_net::http::Request::get("/hall.json").send().await.ok()?.json().await.ok()?;
    let text = |value: &serde_json::Value| value.as_str().map(str::to_owned);
    Some(Extras {
        hall_name: text(&hall["name"]),
        download_for: text(&hall["download"]["system"]),
        secure_page: None,
    })
}

fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

fn document() -> Document {
    window().document().expect("a page has a document")
}

fn page() -> String {
    format!("{}/", window().origin())
}

fn media_says(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|answer| answer.matches())
}
