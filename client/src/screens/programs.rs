//! Adding Gomocup and GTP programs, as opponents and coaches.

use std::path::PathBuf;

use egui::{Button, RichText, Ui};
use stonehall_engine::external::{External, Program, Protocol, split_words};
use stonehall_engine::{Error, Game};
use stonehall_rules::{GameKind, Position};
use strum::IntoEnumIterator as _;

use crate::app::{Chore, Intent};
use crate::platform::Search;
use crate::services::engines::Outside;
use crate::widgets::buttons::{choice, link, primary};
use crate::widgets::fields::{field, labelled, problem};
use crate::widgets::layout::{card, page, row, two_lines};
use crate::widgets::terms::setting;
use crate::words;

pub struct Programs {
    game: GameKind,
    pub path: String,
    arguments: String,
    trial: Option<Search<Result<Outside, Error>>>,
    trouble: Option<Error>,
}

impl Programs {
    pub fn for_game(game: GameKind) -> Self {
        Self { game, path: String::new(), arguments: String::new(), trial: None, trouble: None }
    }

    pub fn show(&mut self, ui: &mut Ui, programs: &mut Vec<Outside>) -> Option<Intent> {
        match self.trial.as_ref().and_then(|trial| trial.task.take()) {
            Some(Ok(mut outside)) => {
                programs.retain(|known| (known.game, &known.program) != (outside.game, &outside.program));
                let taken = |name: &String| programs.iter().any(|known| known.name == *name);
                let numbered = (2..).map(|number| format!("{} {number}", outside.name));
                outside.name =
                    [outside.name.clone()].into_iter().chain(numbered).find(|name| !taken(name))?;
                programs.push(outside);
                *self = Self::for_game(self.game);
            }
            Some(Err(error)) => (self.trial, self.trouble) = (None, Some(error)),
            None => {}
        }
        page(ui, 620.0, |ui| {
            let chosen = card(ui, |ui| self.form(ui));
            if !programs.is_empty() {
                card(ui, |ui| programs.retain(|outside| !is_removed(ui, outside)));
            }
            chosen
        })
    }

    fn form(&mut self, ui: &mut Ui) -> Option<Intent> {
        ui.label(tr!("programs-about"));
        ui.horizontal(|ui| {
            choice(ui, &mut self.game, GameKind::iter().map(|kind| (kind, words::game(kind))))
        });
        labelled(ui, tr!("program-path"), field(&mut self.path).char_limit(4000));
        let browse = ui.button(tr!("browse")).clicked();
        labelled(
            ui,
            tr!("program-arguments"),
            field(&mut self.arguments).char_limit(4000).hint_text("--mode gtp"),
        );
        let arguments = split_words(&self.arguments);
        if self.trial.is_some() {
            let (_, cancel) =
                row(ui, 30.0, |ui| ui.weak(tr!("program-trying")), |ui| ui.button(tr!("cancel")).clicked());
            self.trial.take_if(|_| cancel);
        } else if arguments.is_none() {
            problem(ui, tr!("program-quote"));
        } else if ui.add_enabled(!self.path.trim().is_empty(), primary(tr!("program-add"))).clicked() {
            let outside = self.outside(arguments.unwrap_or_default());
            self.trouble = None;
            self.trial = Some(Search::begin(ui.ctx(), move |cancel| {
                let game = Game::new(Position::new(outside.game.into()));
                External::new(outside.program.clone()).check(&game, cancel).map(|()| outside)
            }));
        }
        if let Some(trouble) = &self.trouble {
            problem(ui, words::engine_error(trouble));
        }
        browse.then(|| {
            Intent::background(|chooser| {
                chooser.file_to_open(&[]).map(|path| Intent::Chore(Chore::UseProgram(path)))
            })
        })
    }

    fn outside(&self, arguments: Vec<String>) -> Outside {
        // Windows puts quotes around a path that is copied.
        let path = PathBuf::from(self.path.trim().trim_matches('"'));
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let program = Program { path, arguments, protocol: Protocol::for_game(self.game) };
        Outside { name, game: self.game, program }
    }
}

fn is_removed(ui: &mut Ui, outside: &Outside) -> bool {
    let Program { path, arguments, .. } = &outside.program;
    let name = words::list([Some(outside.name.clone()), Some(words::game(outside.game))]);
    let about = |ui: &mut Ui| two_lines(ui, name, format!("{} {}", path.display(), arguments.join(" ")));
    row(ui, 40.0, about, |ui| ui.add(Button::new(tr!("remove"))).clicked()).1
}

pub fn way_in(ui: &mut Ui, game: GameKind) -> Option<Intent> {
    let link = setting(ui, String::new(), |ui| link(ui, RichText::new(tr!("programs-link")).small()));
    link.clicked().then(|| Intent::open(super::Screen::Programs(Programs::for_game(game))))
}
