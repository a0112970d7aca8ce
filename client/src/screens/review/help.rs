//! What the computer adds to a review: the coach's findings, Go's territory, and playing on from a position.

use egui::{Button, RichText, Ui};
use stonehall_record::NodeId;
use stonehall_rules::{GameKind, Move, Rules, Status, gomoku};

use super::Review;
use super::coach::{Choice, Coach};
use crate::app::Intent;
use crate::board::{Mark, territory_marks};
use crate::platform::{Thinker, Thought};
use crate::screens::Screen;
use crate::screens::setup::Setup;
use crate::services::engines::{Engine, Outside};
use crate::services::local::LocalGame;
use crate::services::puzzle::{self, Finding, Line, Puzzle};
use crate::widgets::buttons::{self, primary};
use crate::words;

const LINE_SHOWN: usize = 9;

#[derive(Default)]
pub struct Help {
    coach: Option<Coach>,
    survey: Option<Survey>,
}

/// The estimate of territory, which follows the position while it is switched on.
struct Survey {
    of: NodeId,
    thought: Thought,
    estimate: Option<puzzle::Survey>,
}

impl Review {
    pub(super) fn help_buttons(&mut self, ui: &mut Ui, programs: &[Outside]) -> Option<Intent> {
        let kind = self.record().rules().kind();
        if let Some(engine) = choose_coach(ui, programs.iter().filter(|outside| outside.game == kind)) {
            let line = self.view.line.iter().map(|&(node, _)| node);
            self.help.coach = Some(Coach::begin(ui.ctx(), &self.records[self.index], line, &engine));
        }
        let is_on = self.help.survey.is_some();
        let switched =
            kind == GameKind::Go && ui.add(Button::new(tr!("territory")).selected(is_on)).clicked();
        self.survey(ui, is_on != switched);
        let is_over = matches!(self.view.position.status(), Status::Over(_));
        ui.add_enabled(!is_over, Button::new(tr!("try-again-here"))).clicked().then(|| self.play_on())
    }

    fn survey(&mut self, ui: &Ui, is_on: bool) {
        let (node, survey) = (self.view.node(), &mut self.help.survey);
        survey.take_if(|survey| !is_on || survey.of != node);
        if is_on {
            let survey = survey.get_or_insert_with(|| {
                let line = self.view.line[..=self.view.step].iter().map(|&(node, _)| node);
                let puzzle = Puzzle::SurveyLine(Line::new(&self.records[self.index], line));
                Survey {
                    of: node,
                    thought: Thinker::new(&Engine::COACH).begin(ui.ctx(), puzzle),
                    estimate: None,
                }
            });
            if let Some(Ok(Finding::Survey(estimate))) = survey.thought.take() {
                survey.estimate = Some(estimate);
                ui.ctx().request_repaint();
            }
        }
    }

    /// A table holds a game from its first move, so it must be one that the referee would have allowed.
    fn play_on(&self) -> Intent {
        let rules = match self.record().rules() {
            Rules::Gomoku(rules) => gomoku::Rules::new(rules.variant(), rules.size(), gomoku::Opening::Free)
                .map_or(Rules::Gomoku(rules), Rules::Gomoku),
            other => other,
        };
        let moves: Vec<_> = self.view.moves(self.record()).collect();
        match LocalGame::after(rules, &moves)
            .filter(|game| game.table().position().grid() == self.view.position.grid())
        {
            Some(game) => {
                Intent::open(Screen::Setup(Setup::after(rules, moves, game.table().position().to_move())))
            }
            None => Intent::Tell(Err(tr!("cannot-play-on"))),
        }
    }

    pub(super) fn show_coach(&mut self, ui: &mut Ui) {
        let record = &self.records[self.index];
        let name = |node| {
            let number = std::iter::successors(Some(node), |&node| record.parent(node))
                .filter_map(|it| record.move_at(it));
            format!("{}. {}", number.count(), super::move_name(record, node))
        };
        match self.help.coach.as_mut().and_then(|coach| coach.show(ui, self.view.node(), name)) {
            Some(Choice::GoTo(node)) => self.go_to(node),
            Some(Choice::Dismiss) => self.help.coach = None,
            None => {}
        }
    }

    pub(super) fn help_marks(&self) -> Vec<Mark> {
        let estimate = self.help.survey.iter().flat_map(|survey| &survey.estimate);
        let mut marks: Vec<Mark> =
            estimate.flat_map(|it| territory_marks(&it.dead, it.territory.iter().copied())).collect();
        if let Some(point) = self.help.coach.as_ref().and_then(|coach| coach.turning_point(self.view.node()))
        {
            marks.extend(point.played.point().map(Mark::Mistake));
            marks.extend(point.better.point().map(|at| Mark::Advised(at, point.by)));
        }
        marks
    }

    pub(super) fn has_help_notes(&self) -> bool {
        let is_turning_point =
            self.help.coach.as_ref().is_some_and(|coach| coach.turning_point(self.view.node()).is_some());
        is_turning_point || self.help.survey.as_ref().is_some_and(|survey| survey.estimate.is_some())
    }

    /// True if there was something to say.
    pub(super) fn help_notes(&mut self, ui: &mut Ui) -> bool {
        let lead = self.help.survey.as_ref().and_then(|survey| Some(survey.estimate.as_ref()?.lead));
        lead.map(|lead| ui.label(words::lead(lead)));
        let Some(point) = self.help.coach.as_ref().and_then(|coach| coach.turning_point(self.view.node()))
        else {
            return lead.is_some();
        };
        let name = |at: Move| words::a_move(self.record().rules(), at);
        let percent = (point.loss * 100.0).round() as i32;
        ui.label(tr!(
            "coach-mistake",
            colour = words::colour(point.by),
            played = name(point.played),
            percent = percent,
            better = name(point.better)
        ));
        let line: Vec<Move> = point.line.iter().copied().take(LINE_SHOWN).collect();
        let names = line.iter().map(|&at| name(at)).collect::<Vec<_>>().join(" ");
        let (_, add) = crate::widgets::layout::row(
            ui,
            30.0,
            |ui| ui.label(RichText::new(names).small().weak()),
            |ui| ui.button(tr!("coach-line")).clicked(),
        );
        if add {
            self.add_line(&line);
        }
        true
    }

    /// Adds the line as a variation, and stands on its first move with the rest ahead.
    fn add_line(&mut self, line: &[Move]) {
        let step = self.view.step;
        let node = self.add_moves(|record, from| {
            line.iter().fold(from, |node, &at| record.try_move(node, at).unwrap_or(node))
        });
        self.go_to(node);
        self.step_to((step + 1).min(self.view.step));
    }
}

fn choose_coach<'a>(ui: &mut Ui, programs: impl Iterator<Item = &'a Outside>) -> Option<Engine> {
    let others: Vec<Engine> = programs.cloned().map(Engine::Outside).collect();
    let button = ui.add(primary(tr!("analyse")));
    if others.is_empty() {
        return button.clicked().then_some(Engine::COACH);
    }
    let engines =
        [(tr!("built-in"), Engine::COACH)].into_iter().chain(others.into_iter().map(|it| (it.name(), it)));
    let menu = |ui: &mut Ui| {
        engines.fold(None, |chosen, (name, engine)| ui.button(name).clicked().then_some(engine).or(chosen))
    };
    buttons::menu(&button, menu)
}
