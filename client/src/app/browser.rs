//! What the app does only in a browser: following links and the Back button, and surviving a reload.

use egui::{Context, Popup};
use stonehall_sdk::{Keyring, Login};

use super::App;
use crate::platform::{Return, Shelf, Step};
use crate::screens::{GameScreen, Join, Screen};
use crate::services::link::Link;

impl App {
    pub(super) fn begin(&mut self, context: &Context) {
        self.navigate(context);
        if std::mem::take(&mut self.world.link.here) && self.world.local.is_some() {
            self.screens = vec![Screen::Home, Screen::Local(GameScreen::default())];
            return;
        }
        let platform = &self.world.platform;
        let (Some(visit), Some(hall)) = (platform.shelf.visit.clone(), platform.only_hall()) else { return };
        let Return { nickname, organiser, stay_logged_in, .. } = visit;
        let invitation = self.world.link.invitation.clone();
        let login = Login { organiser, invitation, ..Login::guest(hall, nickname) };
        self.open(Screen::Join(Join::again(&login)));
        self.join(context, login, stay_logged_in, true);
        self.world.visit.iter_mut().for_each(|visit| visit.memory.stay_logged_in = stay_logged_in);
    }

    pub(super) fn attend(&mut self, context: &Context) {
        self.navigate(context);
        let here = matches!(self.screen(), Screen::Local(_)) && self.world.visit.is_none();
        let waiting = self.world.link.clone();
        let (link, can_go_back) =
            (Link { place: self.place().or(waiting.place), here, ..waiting }, self.way_back().is_some());
        self.world.platform.navigation.show(link, can_go_back);
        let has_unsaved_work = self.has_unsaved_work();
        self.world.platform.navigation.ask_before_leaving(has_unsaved_work);
        match &self.world.visit {
            Some(visit) if visit.is_welcomed() => {
                let (Login { nickname, organiser, .. }, stay_logged_in) =
                    (visit.login(), visit.memory.stay_logged_in);
                let (keyring, is_account) =
                    visit.client.with(|session, _| (session.keyring().clone(), session.is_account()));
                let is_private = organiser.is_some() || is_account && !stay_logged_in;
                self.world.platform.shelf.keep_visit(Some(Return {
                    nickname,
                    organiser,
                    stay_logged_in,
                    keyring,
                    is_private,
                }));
            }
            Some(_) => {}
            None => self.world.platform.shelf.keep_visit(None),
        }
    }

    /// Other tabs may have added to the keyring, and this one may hold a token that must be kept nowhere else.
    pub(super) fn prepare_to_join(&mut self, _: &mut Login) -> Keyring {
        self.world.preferences.keyring = Shelf::stored().keyring;
        let mut keyring = self.world.preferences.keyring.clone();
        if let Some(visit) = &self.world.platform.shelf.visit {
            keyring.adopt(&visit.keyring, |owner| *owner == visit.nickname);
        }
        keyring
    }

    fn navigate(&mut self, context: &Context) {
        match self.world.platform.navigation.take_step() {
            Some(Step::Back) if Popup::is_any_open(context) => Popup::close_all(context),
            Some(Step::Back) if self.question.is_some() => self.question = None,
            Some(Step::Back) => {
                self.way_back().into_iter().for_each(|(_, intent)| self.follow(context, intent));
            }
            Some(Step::Follow(link)) => {
                self.world.link = link;
                self.follow_link();
                if self.world.visit.is_none() && !matches!(self.screen(), Screen::Join(_)) {
                    self.open(Screen::Join(Join::new(&self.world)));
                }
            }
            None => {}
        }
    }
}
