//! Hosting: starting the hall, telling others where it is, and looking after its data.

use egui::{CollapsingHeader, DragValue, RichText, Ui};
use stonehall_protocol::Nickname;

use super::Join;
use super::lobby::People;
use crate::app::{Chore, Intent, World};
use crate::platform::hosting::{self, Running};
use crate::platform::lan::LanAddress;
use crate::services::link::Link;
use crate::services::visit::Visit;
use crate::widgets::arming::armed;
use crate::widgets::buttons::{primary, wide};
use crate::widgets::fields::{field, labelled, problem, submitted};
use crate::widgets::layout::{card, cells, page, row, split};
use crate::widgets::qr;
use crate::words;

#[derive(Default)]
pub struct Host {
    /// Why the hall did not start.
    pub problem: Option<String>,
    /// Shown if the host's nickname needs a password, or is somebody else's.
    pub login: Option<Join>,
    people: People,
    has_focused: bool,
    tried: bool,
}

impl Host {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        page(ui, if world.platform.own_hall().is_some() { 900.0 } else { 600.0 }, |ui| {
            let main = match world.platform.hosting.running() {
                Some(running) => {
                    let link = Link { invitation: world.preferences.host.code(), ..Link::default() };
                    let link = link.on(&world.platform.page_of(&running.own_address()));
                    let copied = card(ui, |ui| {
                        cells(ui, 330.0, [true, false], |ui, is_code| {
                            ui.vertical(|ui| {
                                if is_code { for_browsers(ui, &link) } else { addresses(ui, running) }
                            })
                            .inner
                        })
                    });
                    card(ui, |ui| self.guests(ui, world)).or(copied)
                }
                None => card(ui, |ui| self.start(ui, world)),
            };
            let options = card(ui, |ui| {
                let header =
                    CollapsingHeader::new(tr!("host-options")).open(self.problem.is_some().then_some(true));
                header.show_unindented(ui, |ui| options(ui, world));
                ui.separator();
                data(ui, world)
            });
            main.or(options)
        })
    }

    fn start(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        ui.label(tr!("host-about"));
        let nickname = labelled(ui, tr!("nickname"), field(&mut world.preferences.nickname));
        if !std::mem::replace(&mut self.has_focused, true) {
            nickname.request_focus();
        }
        let checked = world.preferences.nickname.parse::<Nickname>();
        if let (true, Err(bad)) = (self.tried, &checked) {
            problem(ui, words::refusal(*bad));
        }
        let pressed = ui.add_enabled(world.platform.hosting.is_stopped(), wide(tr!("host-start"))).clicked();
        if let Some(why) = &self.problem {
            problem(ui, why);
        }
        if !(pressed || submitted(&nickname) && world.platform.hosting.is_stopped()) {
            return None;
        }
        (self.tried, self.problem, self.login) = (true, None, None);
        checked.is_ok().then_some(Intent::Chore(Chore::StartHosting))
    }
}

fn for_browsers(ui: &mut Ui, link: &str) -> Option<Intent> {
    if !stonehall_server::has_web_client() {
        ui.weak(tr!("host-no-web"));
        ui.add(egui::Label::new(RichText::new("cargo xtask web").monospace()).selectable(true));
        return None;
    }
    ui.vertical_centered(|ui| {
        ui.label(tr!("host-scan"));
        qr::show(ui, link, 280.0);
        let page = link.split('#').next().unwrap_or(link);
        ui.label(RichText::new(page).size(20.0));
        ui.button(tr!("copy-link")).clicked().then(|| copy(ui, link.to_owned()))
    })
    .inner
}

fn copy(ui: &Ui, text: String) -> Intent {
    let told = Intent::Tell(Ok(tr!("copied", address = text.as_str())));
    ui.ctx().copy_text(text);
    told
}

fn addresses(ui: &mut Ui, running: &Running) -> Option<Intent> {
    let found = running.addresses();
    match found.first() {
        Some(_) => drop(ui.label(tr!("host-tell"))),
        None => problem(ui, tr!("host-no-network")),
    }
    let mut copied = None;
    for (place, LanAddress { ip, adapter, is_virtual }) in found.into_iter().enumerate() {
        let address = running.in_full(ip);
        let name = |ui: &mut Ui| {
            ui.label(RichText::new(&address).size(if place == 0 && ip.is_ipv4() { 28.0 } else { 15.0 }));
            ui.weak(words::list([Some(adapter), is_virtual.then(|| tr!("host-virtual"))]));
        };
        let button =
            |ui: &mut Ui| ui.button(if place == 0 { tr!("copy") } else { tr!("host-use-address") }).clicked();
        match row(ui, if place == 0 { 44.0 } else { 30.0 }, name, button).1 {
            true if place == 0 => copied = Some(copy(ui, address)),
            true => running.preferred.set(Some(ip)),
            false => {}
        }
    }
    let hint = tr!("host-hint", own = running.own_address().to_string(), key = running.handle.key().short());
    ui.label(RichText::new(hint).small().weak());
    copied
}

impl Host {
    fn guests(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        self.login.take_if(|_| world.own_visit().is_some_and(Visit::is_welcomed));
        let (_, pressed) = split(
            ui,
            30.0,
            |ui| ui.heading(tr!("host-connected")),
            |ui| armed(ui, "hosting", (), |ui| ways_on(ui, world)),
        );
        if let Some(login) = &mut self.login {
            return login.form(ui, world, false).or(pressed);
        }
        let chosen = world.own_visit().and_then(|visit| {
            visit.client.with(|session, _| {
                if session.lobby().online > 1 {
                    return ui
                        .allocate_ui(egui::vec2(ui.available_width(), 170.0), |ui| {
                            self.people.show(ui, session)
                        })
                        .inner;
                }
                ui.label(tr!("host-nobody-yet"));
                ui.weak(tr!("host-firewall"));
                None
            })
        });
        pressed.or(chosen)
    }
}

fn ways_on(ui: &mut Ui, world: &World) -> Option<Intent> {
    let visit = world.own_visit();
    let play = ui.add_enabled(visit.is_none_or(Visit::is_welcomed), primary(tr!("host-play"))).clicked();
    let play = play.then(|| {
        if visit.is_some() { Intent::ToLobby } else { world.after_leaving(Intent::Chore(Chore::JoinOwnHall)) }
    });
    let organise = ui.add_enabled(visit.is_some(), egui::Button::new(tr!("tab-organise"))).clicked();
    let stop = ui.button(tr!("host-stop")).clicked().then(|| match world.platform.hosting.games_in_play() {
        0 => Intent::Chore(Chore::StopHosting),
        games => Intent::Chore(Chore::StopHosting)
            .after_asking(tr!("ask-stop", games = games), tr!("host-stop-confirm")),
    });
    play.or(organise.then_some(Intent::ToTab(super::Tab::Organise))).or(stop)
}

fn options(ui: &mut Ui, world: &mut World) {
    let host = &mut world.preferences.host;
    let code = labelled(ui, tr!("host-invitation"), field(&mut host.invitation).char_limit(64));
    // An empty field on the way to a new code must not open the hall.
    if (code.lost_focus() || code.changed() && host.code().is_some())
        && let Some(running) = world.platform.hosting.running()
    {
        running.handle.set_invitation(host.code().as_ref());
    }
    ui.horizontal(|ui| {
        let label = ui.weak(tr!("host-port"));
        let port = DragValue::new(&mut host.port).speed(0.0);
        ui.add_enabled(world.platform.hosting.is_stopped(), port).labelled_by(label.id);
    });
}

fn data(ui: &mut Ui, world: &World) -> Option<Intent> {
    let (folder, is_stopped) = (world.data_folder(), world.platform.hosting.is_stopped());
    ui.weak(tr!("host-data"));
    ui.add(egui::Label::new(folder.display().to_string()).selectable(true));
    let buttons = ui.horizontal_wrapped(|ui| {
        let mut when_stopped = |name| {
            ui.add_enabled(is_stopped, egui::Button::new(name))
                .on_disabled_hover_text(tr!("host-stop-first"))
                .clicked()
        };
        let other = when_stopped(tr!("host-other-folder")).then(|| {
            Intent::background(|chooser| Some(Intent::Chore(Chore::UseDataFolder(Some(chooser.folder()?)))))
        });
        let usual = (world.preferences.host.data.is_some() && when_stopped(tr!("host-usual-folder")))
            .then_some(Intent::Chore(Chore::UseDataFolder(None)));
        let restore = when_stopped(tr!("host-restore")).then(|| {
            Intent::background(|chooser| {
                let from = hosting::choose_backup(chooser)?;
                let question = tr!("ask-restore", path = from.display().to_string());
                Some(Intent::Chore(Chore::Restore(from)).after_asking(question, tr!("restore")))
            })
        });
        let back_up = ui.button(tr!("host-back-up")).clicked().then(|| {
            Intent::background(move |chooser| hosting::choose_and_back_up(chooser, &folder).map(Intent::Tell))
        });
        other.or(usual).or(restore).or(back_up)
    });
    buttons.inner
}
