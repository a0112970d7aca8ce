//! The address bar, the Back button and the tab's title.

use std::cell::Cell;
use std::rc::Rc;

use egui::Context;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsValue;

use super::{document, page, window};
use crate::language::Language;
use crate::services::link::Link;

pub enum Step {
    Back,
    Follow(Link),
}

/// The app keeps one entry in the tab's history above the one that it came by. Leaving that entry means Back.
pub struct Navigation {
    /// The link by which the page was opened, or one typed since.
    step: Rc<Cell<Option<Step>>>,
    /// What the address bar says, while the app's own entry is the present one.
    shown: Option<Link>,
    language: Option<Language>,
    guard: Option<EventListener>,
    _listeners: [EventListener; 2],
}

fn link_in_bar() -> Link {
    Link::read(&window().location().hash().unwrap_or_default())
}

/// Replaces the present entry, or adds one.
fn write_bar(link: &Link, is_own_entry: bool, add: bool) -> Result<(), JsValue> {
    let (history, url, state) = (window().history()?, link.on(&page()), is_own_entry.into());
    match add {
        true => history.push_state_with_url(&state, "", Some(&url)),
        false => history.replace_state_with_url(&state, "", Some(&url)),
    }
}

fn is_on_own_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

impl Navigation {
    pub fn new(context: &Context) -> Self {
        let step = Rc::new(Cell::new(Some(Step::Follow(link_in_bar()))));
        let (slot, context) = (Rc::clone(&step), context.clone());
        let moved = EventListener::new(&window(), "popstate", move |_| {
            let link = link_in_bar();
            let is_back = window().location().hash().is_ok_and(|hash| hash.is_empty()) && !is_on_own_entry();
            slot.set(Some(if is_back { Step::Back } else { Step::Follow(link) }));
            context.request_repaint();
        });
        let looked_at = EventListener::new(&window(), "focus", |_| document().set_title(&tr!("stonehall")));
        Self { step, shown: None, language: None, guard: None, _listeners: [moved, looked_at] }
    }

    pub fn take_step(&mut self) -> Option<Step> {
        let step = self.step.take()?;
        self.shown = None;
        // An invitation code must not stay in the history.
        write_bar(&Link::default(), is_on_own_entry(), false).ok();
        Some(step)
    }

    /// Call on every frame.
    pub fn show(&mut self, link: Link, can_go_back: bool) {
        if self.shown.as_ref() != Some(&link) && (can_go_back || is_on_own_entry()) {
            write_bar(&link, true, !is_on_own_entry()).ok();
            self.shown = Some(link);
        }
        let language = Language::current();
        if self.language.replace(language) != Some(language) {
            document().set_title(&tr!("stonehall"));
            document().document_element().map(|whole| whole.set_attribute("lang", language.tag()));
        }
    }

    pub fn ask_before_leaving(&mut self, on: bool) {
        if on != self.guard.is_some() {
            let options = EventListenerOptions::enable_prevent_default();
            let guard = || {
                EventListener::new_with_options(
                    &window(),
                    "beforeunload",
                    options,
                    web_sys::Event::prevent_default,
                )
            };
            self.guard = on.then(guard);
        }
    }

    pub fn call(&self, why: &str) {
        if !document().has_focus().unwrap_or(true) {
            document().set_title(&format!("● {why}"));
        }
    }
}
