//! Joining a hall: one that is found on the network, or one whose address is typed.

mod choices;

pub use choices::download;
use choices::{found, recent, welcome};
use egui::{Response, Ui};
use stonehall_protocol::{HallKey, Nickname, Refusal, Secret};
use stonehall_sdk::{Address, Login, Trouble};

use crate::app::{Intent, World};
use crate::services::link::Link;
use crate::services::preferences::Preferences;
use crate::widgets::arming::armed;
use crate::widgets::buttons::{danger, link, wide};
use crate::widgets::fields::{field, labelled, problem, secret, submitted};
use crate::widgets::layout::{card, cells, page, row};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Nickname,
    Address,
    Password,
    Invitation,
    Transfer,
    Organiser,
}

/// Each is `None` until it is needed.
#[derive(Default)]
struct Secrets {
    password: Option<String>,
    invitation: Option<String>,
    transfer: Option<String>,
    organiser: Option<String>,
    /// The hall that asked for them. They go to no other.
    meant_for: Option<Address>,
}

#[derive(Default)]
pub struct Join {
    nickname: String,
    address: String,
    secrets: Secrets,
    stay_logged_in: bool,
    /// Whether Join has been pressed, after which mistakes in the fields are pointed out.
    tried: bool,
    failure: Option<(Address, Trouble)>,
    focus: Option<Field>,
}

impl Join {
    pub fn new(world: &World) -> Self {
        let preferences = &world.preferences;
        Self {
            nickname: preferences.nickname.clone(),
            address: world
                .platform
                .only_hall()
                .as_ref()
                .or(preferences.recent.first())
                .map(Address::to_string)
                .unwrap_or_default(),
            focus: Some(if preferences.nickname.is_empty() { Field::Nickname } else { Field::Address }),
            ..Self::default()
        }
    }

    /// For somebody whose visit has ended against their will.
    pub fn again(login: &Login) -> Self {
        let secrets =
            Secrets { invitation: login.invitation.clone().map(|code| code.0), ..Secrets::default() };
        Self {
            nickname: login.nickname.to_string(),
            address: login.address.to_string(),
            secrets,
            ..Self::default()
        }
    }

    pub fn failed(&mut self, address: Address, trouble: Trouble) {
        let cause = if let Trouble::Denied(denied) = &trouble { denied.cause.as_str() } else { "" };
        let is = |refusals: &[Refusal]| refusals.iter().any(|refusal| refusal.cause() == cause);
        self.focus = Some(if is(&[Refusal::PasswordNeeded, Refusal::WrongPassword]) {
            self.secrets.password = Some(String::new());
            Field::Password
        } else if is(&[Refusal::InvitationNeeded, Refusal::WrongInvitation]) {
            self.secrets.invitation.get_or_insert_default();
            Field::Invitation
        } else if is(&[Refusal::NicknameTaken, Refusal::NicknameHeld, Refusal::NotOnList]) {
            Field::Nickname
        } else {
            Field::Address
        });
        if self.secrets.password.is_some() || self.secrets.invitation.is_some() {
            self.secrets.meant_for = Some(address.clone());
        }
        self.failure = Some((address, trouble));
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Intent> {
        if world.platform.only_hall().is_some() {
            return page(ui, 440.0, |ui| {
                welcome(ui, world);
                let joined = card(ui, |ui| self.form(ui, world, false));
                let secure = world.platform.extras().secure_page.map(|page| world.link.on(&page));
                let left = secure.and_then(|page| card(ui, |ui| super::account::needs_https(ui, &page)));
                joined.or(left).or(download(ui, world))
            });
        }
        page(ui, 900.0, |ui| {
            cells(ui, 320.0, [true, false], |ui, is_form| {
                if is_form {
                    return card(ui, |ui| self.form(ui, world, true));
                }
                if is_connecting(world) {
                    ui.disable();
                }
                let found = card(ui, |ui| found(ui, &world.platform.nearby()));
                self.address = recent(ui, &world.preferences).or(found)?.to_string();
                self.join(world)
            })
        })
    }

    /// A host joining their own hall needs no address.
    pub fn form(&mut self, ui: &mut Ui, world: &mut World, with_address: bool) -> Option<Intent> {
        // A password must not be typed where anybody on the network could read it.
        if self.secrets.password.take_if(|_| world.platform.extras().secure_page.is_some()).is_some() {
            self.failure =
                self.failure.take().map(|(hall, _)| (hall, Trouble::Denied(Refusal::Unencrypted.into())));
        }
        let entered = ui.add_enabled_ui(!is_connecting(world), |ui| self.fields(ui, with_address)).inner;
        if is_connecting(world) {
            let cancel = |ui: &mut Ui| armed(ui, "connecting", (), |ui| ui.button(tr!("cancel")).clicked());
            return row(ui, 44.0, |ui| ui.weak(tr!("connecting")), cancel).1.then_some(Intent::Leave);
        }
        let pressed = ui.add(wide(tr!("join"))).clicked();
        let trusted = self.trouble(ui, &mut world.preferences);
        if with_address || world.platform.only_hall().is_some() {
            ui.spacing_mut().item_spacing = egui::vec2(20.0, 0.0);
            ui.horizontal_wrapped(|ui| self.rarer_ways(ui, world.platform.extras().secure_page.is_none()));
        }
        (entered || pressed || trusted).then(|| self.join(world)).flatten()
    }

    /// True if Enter was pressed in one.
    fn fields(&mut self, ui: &mut Ui, with_address: bool) -> bool {
        let mut entered = false;
        let focus = self.focus.take_if(|_| ui.is_enabled());
        let mut watch = |which, response: Response| {
            entered |= submitted(&response);
            if focus == Some(which) {
                response.request_focus();
            }
        };
        watch(Field::Nickname, labelled(ui, tr!("nickname"), field(&mut self.nickname)));
        if let (true, Err(bad)) = (self.tried, self.nickname.parse::<Nickname>()) {
            problem(ui, words::refusal(bad));
        }
        if with_address {
            watch(
                Field::Address,
                labelled(ui, tr!("address"), field(&mut self.address).hint_text(tr!("address-hint"))),
            );
        }
        if let (true, Err(bad)) = (self.tried, self.address.parse::<Address>()) {
            problem(ui, words::bad_address(bad));
        }
        let Secrets { password, invitation, transfer, organiser, .. } = &mut self.secrets;
        for (which, label, text) in [
            (Field::Invitation, tr!("invitation"), invitation),
            (Field::Transfer, tr!("transfer-code"), transfer),
            (Field::Organiser, tr!("organiser-code"), organiser),
            (Field::Password, tr!("password"), password),
        ] {
            if let Some(text) = text {
                let is_hidden = matches!(which, Field::Password | Field::Organiser);
                watch(which, secret(ui, label, field(text).password(is_hidden)));
            }
        }
        if self.secrets.password.is_some() {
            ui.checkbox(&mut self.stay_logged_in, tr!("stay-logged-in"));
        }
        entered
    }

    fn rarer_ways(&mut self, ui: &mut Ui, is_secure: bool) {
        let Secrets { transfer, organiser, .. } = &mut self.secrets;
        for (which, name, text) in [
            (Field::Transfer, tr!("have-transfer-code"), transfer),
            (Field::Organiser, tr!("am-organiser"), organiser),
        ] {
            if text.is_none()
                && (is_secure || which != Field::Organiser)
                && link(ui, egui::RichText::new(name).small()).clicked()
            {
                (*text, self.focus) = (Some(String::new()), Some(which));
            }
        }
    }

    /// Says why the last try failed. True if the user chose to trust a new key.
    fn trouble(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> bool {
        let Some((address, trouble)) = &self.failure else { return false };
        problem(ui, words::trouble(trouble));
        let Trouble::KeyChanged(key) = trouble else { return false };
        let trusted = trust(ui, key);
        if trusted {
            preferences.keyring.trust(address.clone(), key.clone());
            // What was typed for the old hall is not for this one.
            self.secrets = Secrets::default();
        }
        trusted
    }

    fn join(&mut self, world: &mut World) -> Option<Intent> {
        (self.tried, self.failure) = (true, None);
        if let ("", [only]) = (self.address.trim(), &world.platform.nearby()[..]) {
            self.address = only.addresses.first()?.to_string();
        }
        let (nickname, address) = (self.nickname.parse().ok(), self.address.parse().ok());
        self.focus =
            nickname.is_none().then_some(Field::Nickname).or(address.is_none().then_some(Field::Address));
        let guest = Login::guest(address?, nickname?);
        if self.secrets.meant_for.as_ref().is_some_and(|hall| *hall != guest.address) {
            self.secrets = Secrets::default();
        }
        let secret =
            |typed: &Option<String>| typed.clone().filter(|typed| !typed.trim().is_empty()).map(Secret);
        let Secrets { password, invitation, transfer, organiser, .. } = &self.secrets;
        let [password, invitation, transfer, organiser] =
            [password, invitation, transfer, organiser].map(secret);
        if world.platform.only_hall().is_none() {
            world.link = Link::read(&self.address);
        }
        let invitation = invitation.or_else(|| world.link.invitation.clone());
        let login = Login { password, invitation, transfer, organiser, ..guest };
        Some(world.after_leaving(Intent::Join { login, stay_logged_in: self.stay_logged_in }))
    }
}

fn is_connecting(world: &World) -> bool {
    world.visit.as_ref().is_some_and(|visit| !visit.is_welcomed())
}

fn trust(ui: &mut Ui, key: &HallKey) -> bool {
    armed(ui, "trust", &key.0, |ui| ui.add(danger(tr!("trust-new-key"))).clicked())
}
