//! Adding a password to a nickname, and looking after the account that it makes.

use egui::Ui;
use stonehall_protocol::{Password, Request, RequestId, Secret};
use stonehall_sdk::Session;

use crate::app::Intent;
use crate::widgets::buttons::{danger, primary};
use crate::widgets::fields::{field, problem, secret, submitted};
use crate::widgets::layout::{card, page};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Password,
    LogOutElsewhere,
    Delete,
}

#[derive(Default)]
pub struct Account {
    current: String,
    new: String,
    repeated: String,
    /// The password that confirms a deletion, once one has been asked for.
    deleting: Option<String>,
    pending: Option<(Change, RequestId)>,
    problem: Option<(Change, String)>,
}

impl Account {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, stay_logged_in: &mut bool) -> Option<Intent> {
        let done = self.collect(session);
        let mut logs_out = false;
        let asked = page(ui, 520.0, |ui| {
            if self.pending.is_some() {
                ui.disable();
            }
            let password = card(ui, |ui| self.password(ui, session, stay_logged_in));
            if !session.is_account() {
                return password;
            }
            let logged_out = card(ui, |ui| self.log_out(ui, &mut logs_out));
            card(ui, |ui| self.delete(ui)).or(logged_out).or(password)
        });
        if let Some((change, request)) = asked {
            (self.pending, self.problem) = (Some((change, session.ask(request))), None);
            ui.ctx().request_repaint();
        }
        let is_playing = session.playing().is_some();
        let log_out = logs_out.then_some(Intent::Send(Request::LogOut));
        done.or(log_out
            .map(|it| if is_playing { it.after_asking(tr!("ask-leave"), tr!("leave-confirm")) } else { it }))
    }

    fn collect(&mut self, session: &mut Session) -> Option<Intent> {
        let (change, id) = self.pending?;
        let answer = session.take_answer(id)?;
        self.pending = None;
        if let Err(trouble) = answer {
            self.problem = Some((change, words::trouble(&trouble)));
            return None;
        }
        *self = Self::default();
        Some(match change {
            Change::Password => Intent::Tell(Ok(tr!("account-password-saved"))),
            Change::LogOutElsewhere => Intent::Tell(Ok(tr!("account-logged-out-elsewhere"))),
            Change::Delete => Intent::Leave,
        })
    }

    fn show_problem(&self, ui: &mut Ui, with: Change) {
        if let Some((_, why)) = self.problem.as_ref().filter(|(change, _)| *change == with) {
            problem(ui, why);
        }
    }

    fn password(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        stay_logged_in: &mut bool,
    ) -> Option<(Change, Request)> {
        let is_account = session.is_account();
        if is_account {
            ui.heading(tr!("account-change"));
            secret(ui, tr!("password-current"), field(&mut self.current).password(true));
        } else {
            ui.heading(tr!("account-add"));
            ui.label(tr!("account-about", nickname = session.nickname().as_str()));
        }
        secret(ui, tr!("password-new"), field(&mut self.new).password(true));
        let entered =
            submitted(&secret(ui, tr!("password-repeat"), field(&mut self.repeated).password(true)));
        ui.checkbox(stay_logged_in, tr!("stay-logged-in"));
        let pressed = ui.add(primary(tr!("account-save"))).clicked();
        self.show_problem(ui, Change::Password);
        if !(pressed || entered) {
            return None;
        }
        let mistake = Password::new(&self.new).err().map(words::refusal);
        if let Some(why) = mistake.or_else(|| (self.new != self.repeated).then(|| tr!("password-mismatch"))) {
            self.problem = Some((Change::Password, why));
            return None;
        }
        let current = is_account.then(|| Secret(self.current.clone()));
        Some((Change::Password, Request::SetPassword { password: Secret(self.new.clone()), current }))
    }

    fn log_out(&self, ui: &mut Ui, here: &mut bool) -> Option<(Change, Request)> {
        let buttons = ui.horizontal_wrapped(|ui| {
            *here = ui.button(tr!("account-log-out")).clicked();
            ui.button(tr!("account-log-out-elsewhere"))
                .clicked()
                .then_some((Change::LogOutElsewhere, Request::LogOutElsewhere))
        });
        self.show_problem(ui, Change::LogOutElsewhere);
        buttons.inner
    }

    fn delete(&mut self, ui: &mut Ui) -> Option<(Change, Request)> {
        let Some(password) = &mut self.deleting else {
            self.deleting = ui.button(tr!("account-delete")).clicked().then(String::new);
            return None;
        };
        ui.label(tr!("account-delete-about"));
        secret(ui, tr!("password"), field(password).password(true));
        let request = Request::DeleteAccount { password: Secret(password.clone()) };
        let buttons = ui.horizontal_wrapped(|ui| {
            let delete = ui.add_enabled(!password.is_empty(), danger(tr!("account-delete-for-good")));
            (delete.clicked(), ui.button(tr!("cancel")).clicked())
        });
        let (delete, cancel) = buttons.inner;
        self.show_problem(ui, Change::Delete);
        self.deleting.take_if(|_| cancel);
        delete.then_some((Change::Delete, request))
    }
}

/// For a page that came over plain HTTP.
pub fn needs_https(ui: &mut Ui, secure_page: &str) -> Option<Intent> {
    ui.weak(tr!("https-needed"));
    let go = ui.button(tr!("https-open")).clicked();
    go.then(|| Intent::Browse(secure_page.to_owned()).after_asking(tr!("https-about"), tr!("go-ahead")))
}
