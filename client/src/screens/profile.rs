//! A player's ratings and results, above their past games.

use egui::{RichText, Ui};
use egui_plot::{Line, Plot, PlotPoints};
use stonehall_protocol::{Message, Nickname, Profile, Request, Standing};
use stonehall_sdk::Session;

use super::Screen;
use super::history::History;
use crate::app::Intent;
use crate::services::query::Query;
use crate::theme::palette;
use crate::widgets::answer::answer;
use crate::widgets::layout::{card, cells, page, row};
use crate::words;

const CHART_HEIGHT: f32 = 80.0;

pub struct ProfileScreen {
    /// `None` is the player at this screen.
    nickname: Option<Nickname>,
    profile: Query<Profile>,
    history: History,
}

impl ProfileScreen {
    pub fn of(nickname: Option<Nickname>) -> Screen {
        let history = History::of(nickname.clone());
        Screen::Profile(Box::new(Self { nickname, profile: Query::default(), history }))
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Intent> {
        let request = Request::Profile { nickname: self.nickname.clone() };
        self.profile.follow(ui.ctx(), session, request, |message| match message {
            Message::Profile(profile) => Some(profile),
            _ => None,
        });
        page(ui, 900.0, |ui| {
            let profile = answer(ui, &self.profile)?;
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(profile.nickname.as_str()).size(24.0));
                if !profile.account {
                    ui.weak(tr!("profile-guest"));
                }
            });
            let has_charts = profile.standings.iter().any(|standing| !standing.chart.is_empty());
            cells(ui, 175.0, &profile.standings, |ui, standing| {
                ui.spacing_mut().interact_size.y = 0.0;
                card(ui, |ui| show_standing(ui, standing, has_charts));
                None::<()>
            });
            card(ui, |ui| self.history.show(ui, session))
        })
    }
}

fn show_standing(ui: &mut Ui, standing: &Standing, with_chart: bool) {
    let Standing { kind, wins, draws, losses, rating, chart } = standing;
    let rating = |ui: &mut Ui| {
        rating.map(|rating| ui.heading(RichText::new(words::rating(rating)).color(palette(ui).accent)))
    };
    row(ui, 24.0, |ui| ui.heading(words::game(*kind)), rating);
    ui.add_space(-6.0);
    ui.weak(tr!("profile-results", wins = *wins, draws = *draws, losses = *losses));
    if !with_chart {
        return;
    }
    if chart.is_empty() {
        ui.add_sized(
            [ui.available_width(), CHART_HEIGHT],
            egui::Label::new(RichText::new(tr!("profile-unrated")).weak()),
        );
        return;
    }
    let ratings: Vec<f64> = chart.iter().copied().map(f64::from).collect();
    let points = || PlotPoints::from_ys_f64(&ratings);
    let colour = palette(ui).accent;
    let plot = Plot::new(("chart", <&str>::from(*kind)))
        .height(CHART_HEIGHT)
        .show_axes([false, true])
        .show_grid([false, true])
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .y_grid_spacer(egui_plot::uniform_grid_spacer(|_| [50.0, 100.0, 500.0]))
        .include_y(ratings[0] - 60.0)
        .include_y(ratings[0] + 60.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .allow_boxed_zoom(false);
    let shown = plot.show(ui, |plot| {
        plot.line(Line::new("", points()).color(colour).width(2.0));
        plot.points(egui_plot::Points::new("", points()).color(colour).radius(2.0));
    });
    shown.response.accessible_name(tr!("profile-chart", game = words::game(*kind)));
}
