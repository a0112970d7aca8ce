//! Looking for halls on the network, for only as long as somebody needs them.

use egui::Context;
use stonehall_discovery::{Browser, Found};
use stonehall_sdk::Address;

use crate::platform::Nearby;

pub struct Neighbours {
    is_allowed: bool,
    /// The inner `None` is a network on which looking does not work. Typing an address still does.
    browser: Option<Option<Browser>>,
}

impl Neighbours {
    pub fn new(is_allowed: bool) -> Self {
        Self { is_allowed, browser: None }
    }

    pub fn look(&mut self, context: &Context, is_wanted: bool) {
        if !(is_wanted && self.is_allowed) {
            self.browser = None;
        } else if self.browser.is_none() {
            let context = context.clone();
            let browser = Browser::new(move || context.request_repaint());
            self.browser =
                Some(browser.inspect_err(|error| tracing::warn!(%error, "cannot look for halls")).ok());
        }
    }

    pub fn halls(&self) -> Vec<Nearby> {
        let nearby = |Found { name, players, key, addresses }| Nearby {
            name: name.as_str().to_owned(),
            players,
            key,
            addresses: addresses.into_iter().map(Address::from).collect(),
        };
        self.browser.iter().flatten().flat_map(Browser::halls).map(nearby).collect()
    }
}
