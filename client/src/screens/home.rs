//! The first screen: the ways to play, and the rules in brief.

use egui::{RichText, TextStyle, Ui, WidgetText};
use stonehall_rules::GameKind;
use strum::IntoEnumIterator as _;

use super::setup::Setup;
use super::{GameScreen, Join, Screen, rules};
use crate::app::{Intent, World};
use crate::platform::Errand;
use crate::services::local::LocalGame;
use crate::theme::Look;
use crate::widgets::buttons::{link, wide};
use crate::widgets::layout::{card, cells, is_compact, is_narrow, page, paragraph};
use crate::words;

/// Its name, what there is to say about it, and where it leads.
type Way = (String, String, Screen);

pub fn show(ui: &mut Ui, world: &World) -> Option<Intent> {
    page(ui, 980.0, |ui| {
        let size = if is_compact(ui) { 18.0 } else { 24.0 };
        ui.vertical_centered(|ui| ui.label(RichText::new(tr!("home-welcome")).size(size)));
        ui.add_space(2.0);
        let ways = ways(world);
        let abouts: Vec<String> = ways.iter().map(|(_, about, _)| about.clone()).collect();
        let screen = cells(ui, 175.0, ways, |ui, way| show_way(ui, way, &abouts));
        let rules =
            cells(ui, 175.0, GameKind::iter(), |ui, kind| in_brief(ui, kind).then_some(Screen::Rules(kind)));
        let open = ui.horizontal_wrapped(|ui| {
            let open = ui.button(tr!("open-record")).clicked();
            if !Look::of(ui.ctx()).fingers {
                ui.weak(tr!("open-record-about"));
            }
            open.then_some(Intent::File(Errand::Open))
        });
        screen.or(rules).map(Intent::open).or(open.inner).or(super::join::download(ui, world))
    })
}

fn ways(world: &World) -> Vec<Way> {
    let local = |with_computer, name, about| {
        let is_kept = |game: &&LocalGame| {
            game.rival().is_some() == with_computer && !game.table().history().moves().is_empty()
        };
        match world.local.as_ref().filter(is_kept) {
            Some(game) if game.is_in_progress() => {
                (name, tr!("home-local-running"), Screen::Local(GameScreen::default()))
            }
            Some(_) => (name, about, Screen::Local(GameScreen::default())),
            None => (name, about, Screen::Setup(Setup::new(with_computer))),
        }
    };
    let is_page = world.platform.only_hall().is_some();
    let about = if is_page { tr!("home-join-page") } else { tr!("home-join-about") };
    let mut ways = vec![(tr!("home-join"), about, Screen::Join(Join::new(world)))];
    #[cfg(not(target_family = "wasm"))]
    {
        let about = if world.platform.own_hall().is_some() {
            tr!("home-host-running")
        } else {
            tr!("home-host-about")
        };
        ways.push((tr!("home-host"), about, Screen::Host(Box::default())));
    }
    ways.push(local(true, tr!("home-computer"), tr!("home-computer-about")));
    ways.push(local(
        false,
        if is_page { tr!("home-local-page") } else { tr!("home-local") },
        tr!("home-local-about"),
    ));
    ways
}

fn show_way(ui: &mut Ui, (name, about, screen): Way, all: &[String]) -> Option<Screen> {
    let is_alone = is_alone(ui);
    card(ui, |ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        let clicked = ui.add(wide(name)).clicked();
        paragraph(ui, if is_alone { 0.0 } else { tallest(ui, all) }, RichText::new(about).weak());
        clicked.then_some(screen)
    })
}

/// Whether a cell has its line to itself.
fn is_alone(ui: &Ui) -> bool {
    is_narrow(ui) && ui.available_width() > ui.ctx().content_rect().width() * 0.6
}

fn in_brief(ui: &mut Ui, kind: GameKind) -> bool {
    let brief = |kind| tr!(format!("brief-{}", <&str>::from(kind)));
    let briefs: Vec<String> = GameKind::iter().filter(|_| !is_alone(ui)).map(brief).collect();
    let about = |ui: &mut Ui| {
        ui.heading(words::game(kind));
        paragraph(ui, tallest(ui, &briefs), brief(kind));
        link(ui, tr!("rules-of", game = words::game(kind))).clicked()
    };
    card(ui, |ui| {
        if briefs.is_empty() {
            let row = ui.horizontal_top(|ui| {
                rules::emblem(ui, kind, 104.0);
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.vertical(about).inner
            });
            return row.inner;
        }
        let side = ui.available_width().min(150.0);
        ui.vertical_centered(|ui| rules::emblem(ui, kind, side));
        about(ui)
    })
}

/// The height of whichever text needs most at this width.
fn tallest(ui: &Ui, texts: &[String]) -> f32 {
    let laid_out = |text| WidgetText::from(text).into_galley(ui, None, ui.available_width(), TextStyle::Body);
    texts.iter().map(|text| laid_out(text).size().y).fold(0.0, f32::max)
}
