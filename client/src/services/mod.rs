//! What the app does besides drawing: the network, records, and the games that it holds.

pub mod comfort;
pub mod duty;
pub mod engines;
pub mod link;
pub mod local;
pub mod past;
pub mod preferences;
pub mod puzzle;
pub mod query;
pub mod records;
pub mod rival;
pub mod task;
pub mod visit;
