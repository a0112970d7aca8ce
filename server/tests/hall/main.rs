//! The server as its clients and its operator meet it: through real sockets, files and processes.

#![cfg(test)]

mod absence;
mod accounts;
mod backups;
mod challenges;
mod chat;
mod classroom;
mod clocks;
mod command;
mod computer;
#[cfg(target_os = "linux")]
mod crowd;
#[cfg(target_os = "linux")]
mod discovery;
mod encryption;
mod failing_disk;
mod files;
mod games;
mod guesses;
mod harness;
mod history;
mod holding;
mod invitation;
mod limits;
mod lines;
mod lobby;
mod logins;
mod mischief;
mod moderation;
mod monitoring;
mod organisers;
mod private_games;
mod ratings;
mod recovery;
mod seeks;
mod settings;
mod simulation;
mod talk;
mod tournaments;
mod transfers;
mod web;
