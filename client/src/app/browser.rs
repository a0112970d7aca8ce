//! What the app does only in a browser: following links and the Back button, and surviving a reload.

use egui::Context;
use stonehall_sdk::Login;

use super::App;
use crate::platform::{Return, Shelf, Step};
use crate::screens::{Join, Screen};

impl App {
    pub(super) fn begin(&mut self, context: &Context) {
        self.navigate(context);
        self.open(Screen::Join(Join::new(&self.world)));
        let (Some(visit), Some(hall)) =
            (self.world.platform.shelf.visit.clone(), self.world.platform.only_hall())
        else {
            return;
        };
        let Return { nickname, organiser, stay_logged_in, .. } = visit;
        let login = Login {
            organiser,
            invitation: self.world.link.invitation.clone(),
            ..Login::guest(hall, nickname)
        };
        self.open(Screen::Join(Join::again(&login)));
        self.join(context, login, stay_logged_in);
        self.world.visit.iter_mut().for_each(|visit| visit.memory.stay_logged_in = stay_logged_in);
    }

    pub(super) fn attend(&mut self, context: &Context) {
        self.navigate(context);
        let (place, can_go_back) =
            (self.place().or(self.world.link.place.clone()), self.way_back().is_some());
        self.world.platform.navigation.show(place, can_go_back);
        match &self.world.visit {
            Some(visit) if visit.is_welcomed() => {
                let (Login { nickname, organiser, .. }, stay_logged_in) =
                    (visit.login(), visit.memory.stay_logged_in);
                let keyring = visit.client.with(|session, _| session.keyring().clone());
                self.world.platform.shelf.keep_visit(Some(Return {
                    nickname,
                    organiser,
                    stay_logged_in,
                    keyring,
                }));
            }
            Some(_) => {}
            None => self.world.platform.shelf.keep_visit(None),
        }
    }

    /// Other tabs may have added to the keyring, and this one may hold a token that is kept nowhere else.
    pub(super) fn prepare_to_join(&mut self, _: &mut Login) {
        self.world.preferences.keyring = Shelf::stored().keyring;
        self.world
            .platform
            .shelf
            .visit
            .iter()
            .for_each(|visit| self.world.preferences.keyring.adopt(&visit.keyring, &visit.nickname));
    }

    fn navigate(&mut self, context: &Context) {
        match self.world.platform.navigation.take_step() {
            Some(Step::Back) if self.question.is_some() => self.question = None,
            Some(Step::Back) => {
                self.way_back().into_iter().for_each(|(_, intent)| self.follow(context, intent))
            }
            Some(Step::Follow(link)) => {
                self.world.link = link;
                self.follow_link();
            }
            None => {}
        }
    }
}
