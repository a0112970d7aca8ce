//! The panel that says what the game is waiting for. It never moves or changes size, and never covers the board.

mod ending;
mod turn;

use egui::text::LayoutJob;
use egui::{Button, Color32, Id, Label, RichText, TextStyle, Ui};
use stonehall_rules::{Move, Point};
use stonehall_table::{Action, History, Millis, Seq};

use super::advice::Wish;
use super::{GameScreen, Sitting};
use crate::app::Intent;
use crate::theme::{Look, palette};
use crate::widgets::arming::armed;
use crate::widgets::buttons::primary;
use crate::widgets::layout::{card_frame, control_height, is_compact, panel, paragraph, repaint_for};
use crate::widgets::speech;
use crate::widgets::stage::GAP;

pub fn height(ui: &Ui) -> f32 {
    control_height(ui) + if is_compact(ui) { 68.0 } else { 82.0 }
}

#[derive(Default)]
struct Prompt {
    title: String,
    detail: String,
    /// It asks something out of the ordinary of this player.
    calls: bool,
    /// The first is the one to press, if the prompt calls.
    buttons: Vec<(String, Option<Press>)>,
    /// What the buttons would agree to. A click meant for one thing must not land on another.
    subject: (Option<Seq>, Vec<Point>),
    /// A countdown that the words show.
    left: Option<Millis>,
}

enum Press {
    Follow(Intent),
    Propose(Option<Vec<Point>>),
    Advise(Wish),
    KeepWaiting,
    ToPresent,
}

impl Prompt {
    fn new(title: String, detail: String) -> Self {
        Self { title, detail, ..Self::default() }
    }

    fn calling(self) -> Self {
        Self { calls: true, ..self }
    }

    /// Without a press, the button is greyed out.
    fn button(mut self, name: String, press: impl Into<Option<Press>>) -> Self {
        self.buttons.push((name, press.into()));
        self
    }

    fn show(self, ui: &mut Ui, height: f32) -> Option<Press> {
        repaint_for(ui, self.left.unwrap_or(Millis::ZERO), 1000);
        let frame =
            if self.calls { card_frame(ui).stroke((2.0, palette(ui).accent)) } else { card_frame(ui) };
        panel(ui, height, frame, |ui| {
            let is_tight = is_compact(ui);
            ui.spacing_mut().item_spacing.y = if is_tight { 1.0 } else { 2.0 };
            ui.spacing_mut().button_padding = egui::vec2(if is_tight { 2.0 } else { 9.0 }, 2.0);
            let title = RichText::new(self.title).size(if is_tight { 17.0 } else { 19.0 });
            let title = ui.add(Label::new(title).truncate());
            // A countdown would be read out every second.
            if self.left.is_none() || !self.calls {
                speech::live(&title);
            }
            // More lines would push the buttons out of the panel.
            let room = ui.available_height() - control_height(ui) - 2.0;
            let mut detail = LayoutJob::simple(
                self.detail,
                TextStyle::Small.resolve(ui.style()),
                palette(ui).weak,
                ui.available_width(),
            );
            detail.wrap.max_rows = (((if self.buttons.is_empty() { ui.available_height() } else { room })
                / 16.0) as usize)
                .max(2);
            paragraph(ui, room, ui.painter().layout_job(detail));
            let names: Vec<String> = self.buttons.iter().map(|(name, _)| name.clone()).collect();
            let row = |ui: &mut Ui| ui.horizontal(|ui| buttons(ui, self.buttons, self.calls)).inner;
            armed(ui, "prompt", (names, self.subject), row)
        })
    }
}

/// On a phone they share the row by the length of their names, which take two lines if they must.
fn buttons(ui: &mut Ui, buttons: Vec<(String, Option<Press>)>, calls: bool) -> Option<Press> {
    let font = TextStyle::Button.resolve(ui.style());
    let need = |name: &String| {
        ui.painter().layout_no_wrap(name.clone(), font.clone(), Color32::WHITE).size().x + 12.0
    };
    let needs: Vec<f32> = buttons.iter().map(|(name, _)| need(name).max(control_height(ui))).collect();
    let room = ui.available_width() + GAP - GAP * needs.len() as f32;
    let stretch = (room / needs.iter().sum::<f32>()).min(2.5);
    if is_compact(ui) && stretch < 1.0 {
        ui.style_mut().override_text_style = Some(TextStyle::Small);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
    }
    buttons.into_iter().zip(needs).enumerate().fold(None, |pressed, (place, ((name, press), need))| {
        let button =
            |ui: &mut Ui| if calls && place == 0 { ui.add(primary(name)) } else { ui.add(Button::new(name)) };
        let fitted = |ui: &mut Ui| match is_compact(ui) {
            true => ui.add_sized([(need * stretch).floor(), control_height(ui)], button),
            false => button(ui),
        };
        let clicked = ui.add_enabled(press.is_some(), fitted).clicked();
        pressed.or(press.filter(|_| clicked))
    })
}

impl GameScreen {
    fn prompt(&self, sitting: &Sitting<'_>, past: Option<&History>) -> Prompt {
        let claim_at = sitting.me().and_then(|me| sitting.table.claim_at(me));
        ending::result(sitting)
            .or_else(|| {
                sitting.table.is_held().then(|| Prompt::new(tr!("held-title"), tr!("held")).calling())
            })
            .or_else(|| turn::stuck(sitting))
            .or_else(|| ending::offer(sitting))
            .or_else(|| ending::claim(sitting, claim_at.filter(|_| self.waiting_out != claim_at)?))
            .or_else(|| past.map(|past| turn::past(sitting, past.moves().len())))
            .or_else(|| ending::scoring(sitting))
            .unwrap_or_else(|| turn::turn(sitting, self.proposals.as_deref()))
    }

    /// Names what the prompt has to say that the board and the players' cards do not show.
    pub(super) fn demand(&self, sitting: &Sitting<'_>) -> Option<Id> {
        let (prompt, table) = (self.prompt(sitting, None), sitting.table);
        let is_unusual = table.position().opening_step().is_some()
            || prompt.left.is_some()
            || table.history().moves().last() == Some(&Move::Pass);
        let names: Vec<&String> = prompt.buttons.iter().map(|(name, _)| name).collect();
        (prompt.calls || is_unusual && sitting.is_my_turn())
            .then(|| Id::unique((names, prompt.subject.0, table.history().ply().0)))
    }

    pub(super) fn show_prompt(&mut self, ui: &mut Ui, sitting: &Sitting<'_>, height: f32) -> Option<Intent> {
        let claim_at = sitting.me().and_then(|me| sitting.table.claim_at(me));
        let mut prompt = self.prompt(sitting, self.past.as_deref());
        prompt.detail = self.adviser.words(sitting).filter(|_| self.past.is_none()).unwrap_or(prompt.detail);
        if prompt.buttons.len() < 2 && claim_at.is_some_and(|at| at <= sitting.now) {
            prompt = prompt.button(tr!("claim-win"), Press::Follow(sitting.act(Action::Claim)));
        }
        // Pass is a finger's width from the button that plays the stone.
        if self.board.has_preview() && Look::of(ui.ctx()).fingers {
            prompt.buttons.clear();
            if prompt.left.is_none() {
                prompt.detail = tr!("preview-how");
            }
        }
        match prompt.show(ui, height)? {
            Press::Follow(intent) => return Some(intent),
            Press::Propose(proposals) => self.proposals = proposals,
            Press::Advise(wish) => self.adviser.ask(ui.ctx(), sitting, wish),
            Press::KeepWaiting => self.waiting_out = claim_at,
            Press::ToPresent => self.past = None,
        }
        None
    }
}
