//! The real app, driven by its accessible labels, against a real server over real sockets.

mod accounts;
mod browser;
mod club;
mod comfort;
mod computer;
mod driver;
mod games;
mod hall;
mod hosting;
mod joining;
mod language;
mod local;
mod online;
mod organising;
mod painter;
mod phone;
mod records;
mod snapshots;
mod tournaments;
