//! The Smart Game Format: its syntax (tokenizer, parser, writer) apart from the meaning of its values.

pub mod gist;
pub mod info;
mod komi;
pub mod parser;
pub mod point;
pub mod property;
pub mod rules;
pub mod text;
mod tokenizer;
pub mod tree;
pub mod writer;
