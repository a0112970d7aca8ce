//! Controls and layouts that more than one screen uses.

pub mod answer;
pub mod arming;
pub mod buttons;
pub mod chat;
pub mod confirm;
pub mod fields;
pub mod icons;
pub mod layout;
pub mod moves;
pub mod qr;
pub mod speech;
pub mod stage;
pub mod terms;
pub mod toasts;
