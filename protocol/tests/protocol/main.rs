//! The wire's JSON, its reference page, and the text that travels in it.

mod chat;
mod codec;
mod golden;
mod nicknames;
mod reading;
mod reference;
mod schema;
mod secrets;
