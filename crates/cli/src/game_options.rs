//! The options that choose a game and its rules.

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::Serialize;
use serde_json::Value;
use stonehall_rules::{GameKind, Rules};
use strum::IntoEnumIterator as _;

#[derive(Args, Serialize)]
#[command(next_help_heading = "The game")]
pub struct GameOptions {
    #[arg(long, default_value = "gomoku", value_parser = PossibleValuesParser::new(GameKind::iter().map(<&str>::from)))]
    game: String,
    /// 9 to 20 in Gomoku [default: 15]; 5 to 19 in Go [default: 19]
    #[arg(long)]
    size: Option<u8>,
    /// Gomoku [default: freestyle]
    #[arg(long, value_parser = ["freestyle", "standard", "renju"])]
    variant: Option<String>,
    /// Gomoku [default: free]
    #[arg(long, value_parser = ["free", "swap2", "taraguchi10"])]
    opening: Option<String>,
    /// Go [default: area]
    #[arg(long, value_parser = ["area", "territory"])]
    scoring: Option<String>,
    /// Go [default: 7.5 by area, 6.5 by territory, 0.5 with a handicap]
    #[arg(long, allow_negative_numbers = true, value_parser = finite)]
    komi: Option<f64>,
    /// Go: 2 to 9 stones
    #[arg(long)]
    handicap: Option<u8>,
}

impl GameOptions {
    /// Read as the wire protocol reads them, so the defaults and limits are the same.
    pub fn rules(&self) -> Result<Rules> {
        let given = serde_json::to_value(self)?;
        let rules: Rules = serde_json::from_value(given.clone()).context("these rules can't be played")?;
        let used = serde_json::to_value(rules)?;
        let is_stray = |(name, value): &(&String, &Value)| !value.is_null() && used.get(name).is_none();
        if let Some((name, _)) = given.as_object().into_iter().flatten().find(is_stray) {
            bail!("--{name} does not apply to {}", self.game);
        }
        Ok(rules)
    }
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("expected a number")
}
