//! Setting up a game at this screen: for two people, or against the computer.

use egui::Ui;
use stonehall_rules::{Colour, GameKind, Move, Rules};

use crate::app::{Intent, World};
use crate::services::engines::{Engine, Outside};
use crate::services::local::LocalGame;
use crate::services::preferences::Preferences;
use crate::widgets::buttons::{choice, wide};
use crate::widgets::layout::{card, page};
use crate::widgets::terms::{self, setting};
use crate::words;

pub struct Setup {
    with_computer: bool,
    /// A program in place of the built-in computer.
    outside: Option<Outside>,
    first: Colour,
    own: Option<Colour>,
    /// The moves that a game from a record begins with.
    start: Option<(Rules, Vec<(Colour, Move)>)>,
}

impl Setup {
    pub fn new(with_computer: bool) -> Self {
        Self { with_computer, outside: None, first: Colour::Black, own: Some(Colour::Black), start: None }
    }

    pub fn after(rules: Rules, moves: Vec<(Colour, Move)>, own: Colour) -> Self {
        Self { own: Some(own), start: Some((rules, moves)), ..Self::new(true) }
    }

    pub fn title(&self) -> String {
        if self.with_computer { tr!("home-computer") } else { tr!("home-local") }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        let preferences = &mut world.preferences;
        let (started, opened) = page(ui, 560.0, |ui| {
            card(ui, |ui| {
                let opened = self.edit(ui, preferences);
                (ui.add(wide(tr!("start-game"))).clicked(), opened)
            })
        });
        if !started {
            return opened;
        }
        let start = Intent::NewLocalGame(Box::new(self.game(preferences)?));
        Some(match world.local.as_ref().is_some_and(LocalGame::is_in_progress) {
            true => start.after_asking(tr!("ask-new-game"), tr!("new-game")),
            false => start,
        })
    }

    fn edit(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Intent> {
        let rules = match &self.start {
            Some((rules, moves)) => {
                ui.label(tr!("setup-from", number = moves.len(), game = words::rules(*rules)));
                *rules
            }
            None => {
                let opponents = [(false, tr!("opponent-person")), (true, tr!("computer"))];
                setting(ui, tr!("opponent"), |ui| choice(ui, &mut self.with_computer, opponents));
                terms::edit(ui, &mut preferences.terms);
                preferences.terms.rules
            }
        };
        if self.with_computer {
            terms::own_colour(ui, &mut self.own);
            return self.choose_engine(ui, rules.kind(), preferences);
        }
        if rules.either_may_start() {
            let colours = Colour::BOTH.map(|colour| (colour, words::colour(colour)));
            setting(ui, tr!("terms-first"), |ui| choice(ui, &mut self.first, colours));
        }
        None
    }

    fn choose_engine(
        &mut self,
        ui: &mut Ui,
        game: GameKind,
        preferences: &mut Preferences,
    ) -> Option<Intent> {
        let programs: Vec<&Outside> =
            preferences.programs.iter().filter(|outside| outside.game == game).collect();
        let mut chosen = programs.iter().copied().find(|&outside| Some(outside) == self.outside.as_ref());
        if !programs.is_empty() {
            let names = programs.iter().map(|&outside| (Some(outside), outside.name.clone()));
            setting(ui, tr!("program"), |ui| {
                choice(ui, &mut chosen, [(None, tr!("built-in"))].into_iter().chain(names))
            });
        }
        self.outside = chosen.cloned();
        if self.outside.is_none() {
            terms::level(ui, &mut preferences.level);
        }
        cfg_select! {
            target_family = "wasm" => None,
            _ => super::programs::way_in(ui, game),
        }
    }

    fn game(&self, preferences: &Preferences) -> Option<LocalGame> {
        let terms = preferences.terms;
        let game = match &self.start {
            Some((rules, moves)) => LocalGame::after(*rules, moves)?,
            None => LocalGame::new(terms, if self.with_computer { Colour::Black } else { self.first }),
        };
        let engine = self.outside.clone().map_or(Engine::BuiltIn(preferences.level), Engine::Outside);
        let own = self.own.or_else(|| fastrand::choice(Colour::BOTH))?;
        Some(if self.with_computer { game.against(engine, own) } else { game })
    }
}
