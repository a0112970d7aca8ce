//! The Stonehall app, in a window or a browser: screens, board painting and hosting.

#[macro_use]
mod language;

mod app;
mod board;
mod platform;
mod screens;
mod services;
mod sound;
mod theme;
mod widgets;
mod words;

pub use app::App;
#[cfg(not(target_family = "wasm"))]
pub use platform::{
    Surroundings,
    files::{Chooser, Filter},
    window,
};
pub use sound::{Sound, Speaker};
