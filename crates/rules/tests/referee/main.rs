//! The referee's tests, a file to each rule, built as one program so that they link once.

mod diagram;

mod cases;
mod coordinates;
mod fives;
mod formats;
mod go_captures;
mod go_counting;
mod go_handicap;
mod go_ko;
mod go_plain_search;
mod properties;
mod records;
mod renju;
mod reversi;
mod swap2;
mod taraguchi;
