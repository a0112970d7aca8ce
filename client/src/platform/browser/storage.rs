//! What a browser remembers: preferences for all of its tabs, and for each tab the visit that it is on.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use stonehall_protocol::{Nickname, Secret};
use stonehall_sdk::Keyring;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::{document, window};
use crate::services::preferences::Preferences;

const RETURN: &str = "stonehall.visit";

/// What takes a tab back to its seat after a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Return {
    pub nickname: Nickname,
    pub organiser: Option<Secret>,
    pub stay_logged_in: bool,
    pub keyring: Keyring,
    /// It is not for the next person at this computer, who may come by Back or by reopening a closed tab.
    pub is_private: bool,
}

/// Each preference has a key of its own, so that a tab overwrites only what was changed in it.
pub struct Shelf {
    saved: Preferences,
    has_complained: bool,
    pub visit: Option<Return>,
}

impl Shelf {
    pub fn open() -> (Self, Preferences) {
        let visit = tab().and_then(|tab| serde_json::from_str(&tab.get_item(RETURN).ok()??).ok());
        let visit = visit.filter(|visit: &Return| !visit.is_private || was_reloaded());
        if visit.is_none() {
            tab().map(|tab| tab.remove_item(RETURN));
        }
        let saved = Self::stored();
        (Self { saved: saved.clone(), has_complained: false, visit }, saved)
    }

    /// With whatever other tabs have added.
    pub fn stored() -> Preferences {
        let read = |name: String| {
            let value: Value = serde_json::from_str(&shared()?.get_item(&key(&name)).ok()??).ok()?;
            Some((name, value))
        };
        Preferences::salvage(
            fields(&Preferences::default()).into_iter().filter_map(|(name, _)| read(name)).collect(),
        )
    }

    pub fn keep(&mut self, preferences: &Preferences) -> Option<String> {
        if self.saved == *preferences {
            return None;
        }
        let before = fields(&std::mem::replace(&mut self.saved, preferences.clone()));
        let mut merged = preferences.clone();
        merged.keyring.adopt(&Self::stored().keyring, |owner| owner.as_str() != preferences.nickname);
        let mut changed = fields(&merged).into_iter().filter(|(name, value)| before.get(name) != Some(value));
        let written =
            changed.try_for_each(|(name, value)| shared()?.set_item(&key(&name), &value.to_string()).ok());
        (written.is_none() && !std::mem::replace(&mut self.has_complained, true)).then(|| tr!("no-storage"))
    }

    pub fn keep_visit(&mut self, visit: Option<Return>) {
        if self.visit != visit {
            self.visit = visit;
            tab().zip(serde_json::to_string(&self.visit).ok()).map(|(tab, text)| tab.set_item(RETURN, &text));
        }
    }
}

fn fields(preferences: &Preferences) -> Map<String, Value> {
    match serde_json::to_value(preferences) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

fn was_reloaded() -> bool {
    let navigation =
        window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    let ask = |object: &JsValue, name: &str| js_sys::Reflect::get(object, &name.into()).unwrap_or_default();
    navigation.is_some_and(|entry| ask(&entry, "type") == "reload")
        || ask(&document(), "wasDiscarded").is_truthy()
}

fn key(name: &str) -> String {
    format!("stonehall.{name}")
}

pub(super) fn shared() -> Option<Storage> {
    window().local_storage().ok()?
}

fn tab() -> Option<Storage> {
    window().session_storage().ok()?
}
