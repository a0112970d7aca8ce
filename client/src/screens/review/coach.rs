//! The coach: going over a line of a record, and showing who was ahead and where it turned.

use std::sync::Arc;

use egui::{
    Color32, Context, Mesh, ProgressBar, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use stonehall_engine::Error;
use stonehall_engine::coach::{Review, TurningPoint};
use stonehall_record::{NodeId, Record};

use crate::platform::{Thinker, Thought};
use crate::services::engines::Engine;
use crate::services::puzzle::{Finding, Line, Puzzle};
use crate::theme::palette;
use crate::widgets::fields::problem;
use crate::widgets::layout::{card_frame, control_height, panel, row, stone};
use crate::words;

/// Longer than any game.
const MAX_POSITIONS: usize = 1000;
const GRAPH_HEIGHT: f32 = 52.0;

pub struct Coach {
    /// The line that it goes over.
    nodes: Vec<NodeId>,
    stage: Stage,
}

enum Stage {
    Working(Thought),
    Done(Review),
    Failed(Error),
}

pub enum Choice {
    GoTo(NodeId),
    Dismiss,
}

impl Coach {
    pub fn begin(
        context: &Context,
        record: &Arc<Record>,
        line: impl Iterator<Item = NodeId>,
        engine: &Engine,
    ) -> Self {
        let nodes: Vec<_> = line.take(MAX_POSITIONS).collect();
        let puzzle = Puzzle::Review(Line::new(record, nodes.iter().copied()));
        Self { nodes, stage: Stage::Working(Thinker::new(engine).begin(context, puzzle)) }
    }

    /// The costly move that was played from this node.
    pub fn turning_point(&self, node: NodeId) -> Option<&TurningPoint> {
        let Stage::Done(review) = &self.stage else { return None };
        review.turning_points.iter().find(|point| self.nodes[point.index] == node)
    }

    /// `name` is the number and name of the move that leads to a node.
    pub fn show(&mut self, ui: &mut Ui, shown: NodeId, name: impl Fn(NodeId) -> String) -> Option<Choice> {
        if let Stage::Working(thought) = &self.stage
            && let Some(outcome) = thought.take()
        {
            self.stage = match outcome {
                Ok(Finding::Review(review)) => Stage::Done(review),
                other => Stage::Failed(other.err().unwrap_or(Error::Unsupported)),
            };
        }
        panel(ui, GRAPH_HEIGHT + 32.0 + control_height(ui), card_frame(ui), |ui| match &self.stage {
            Stage::Working(thought) => {
                let (done, all) = (thought.progress(), self.nodes.len());
                let working = |ui: &mut Ui| ui.label(tr!("coach-working", done = done, all = all));
                let (_, cancel) = row(ui, 40.0, working, |ui| ui.button(tr!("cancel")).clicked());
                ui.add(
                    ProgressBar::new(done as f32 / all as f32)
                        .desired_height(12.0)
                        .fill(crate::theme::ACCENT_FILL),
                )
                .accessible_name(tr!("analyse"));
                cancel.then_some(Choice::Dismiss)
            }
            Stage::Failed(error) => {
                let close = ui.button(tr!("close")).clicked();
                problem(ui, words::engine_error(error));
                close.then_some(Choice::Dismiss)
            }
            Stage::Done(review) => {
                let pointed = graph(ui, review, self.nodes.iter().position(|&node| node == shown));
                let chosen = self.turning_points(ui, review, shown, name);
                pointed.or(chosen).map(|index| Choice::GoTo(self.nodes[index]))
            }
        })
    }

    fn turning_points(
        &self,
        ui: &mut Ui,
        review: &Review,
        shown: NodeId,
        name: impl Fn(NodeId) -> String,
    ) -> Option<usize> {
        if review.turning_points.is_empty() {
            ui.weak(tr!("coach-no-mistakes"));
            return None;
        }
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 3.0;
            review.turning_points.iter().fold(None, |chosen, point| {
                let name = name(self.nodes[point.index + 1]);
                stone(ui, point.by, 14.0);
                let button = egui::Button::new(egui::RichText::new(format!("{name}?")).size(14.0));
                let button = ui.add(button.selected(self.nodes[point.index] == shown));
                button
                    .accessible_name(tr!("turning-point", at = name))
                    .clicked()
                    .then_some(point.index)
                    .or(chosen)
            })
        };
        ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
        ScrollArea::horizontal().show(ui, |ui| ui.horizontal(buttons).inner).inner
    }
}

/// Black's share of the height is its chance of winning. Returns the position that was clicked or dragged to.
fn graph(ui: &mut Ui, review: &Review, shown: Option<usize>) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), GRAPH_HEIGHT), Sense::CLICK | Sense::DRAG);
    let last = review.graph.len().saturating_sub(1).max(1) as f32;
    let at = |index: usize| {
        pos2(
            rect.left() + rect.width() * index as f32 / last,
            rect.bottom() - rect.height() * review.graph[index],
        )
    };
    let (painter, black) = (ui.painter(), Color32::from_gray(12));
    painter.rect_filled(rect, 0, Color32::from_gray(226));
    let mut area = Mesh::default();
    for index in 0..review.graph.len() {
        area.colored_vertex(at(index), black);
        area.colored_vertex(pos2(at(index).x, rect.bottom()), black);
    }
    (2..area.vertices.len() as u32).for_each(|corner| area.add_triangle(corner - 2, corner - 1, corner));
    painter.add(area);
    painter.line((0..review.graph.len()).map(at).collect(), Stroke::new(1.0, black));
    painter.rect_stroke(rect, 0, Stroke::new(1.0, Color32::from_gray(140)), egui::StrokeKind::Outside);
    painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, Color32::from_gray(140)));
    if let Some(shown) = shown {
        painter.rect_filled(
            Rect::from_x_y_ranges(at(shown).x - 1.0..=at(shown).x + 1.0, rect.y_range()),
            0,
            Color32::from_rgb(60, 170, 115),
        );
    }
    for point in &review.turning_points {
        painter.circle(
            at(point.index + 1),
            3.5,
            crate::theme::DANGER_FILL,
            Stroke::new(1.0, palette(ui).card),
        );
    }
    let chance =
        shown.map(|shown| tr!("coach-chance", percent = (review.graph[shown] * 100.0).round() as i32));
    let name = words::list([Some(tr!("coach-graph")), chance]);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    let pointer = response.on_hover_text(&name).interact_pointer_pos()?;
    Some((((pointer.x - rect.left()) / rect.width() * last).round() as usize).min(review.graph.len() - 1))
}
