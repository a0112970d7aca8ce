//! Requests that carry secrets. The slow checks are made here, outside the hall's lock.

use stonehall_protocol::{Hello, Nickname, Password, Refusal, Secret, VERSION};

use super::visit::Visit;
use crate::hall::{Applicant, Hall, Proof, StoredPassword};
use crate::organiser_code::is_organiser_code;
use crate::secrets::Digest;
use crate::threads::off_thread;

impl Visit<'_> {
    pub(super) async fn hello(&mut self, hello: Hello) -> Result<(), Refusal> {
        if self.player.is_some() {
            return Err(Refusal::AlreadyLoggedIn);
        }
        if hello.protocol != VERSION {
            return Err(Refusal::UnsupportedProtocol);
        }
        self.pass.count_login()?;
        let nickname: Nickname = hello.nickname.parse()?;
        let organiser = hello.organiser.is_some();
        let invited = match hello.organiser {
            Some(code) => Ok(self.check_organiser_code(code).await?),
            None => self.pass.check_invitation(hello.invitation.as_ref()),
        };
        let proof = match (hello.password, hello.transfer, hello.token) {
            (Some(password), ..) => {
                self.check_private()?;
                invited.clone()?;
                let account = self.shared.hall().password_of(&nickname)?;
                Proof::Password(self.verify(account, &password).await?)
            }
            (None, Some(code), _) => {
                let guest =
                    || self.shared.hall().transferee(&nickname, &code).ok_or(Refusal::WrongTransferCode);
                self.pass.try_code(guest).map(|(guest, nickname)| Proof::Transfer(guest, nickname))?
            }
            (None, None, Some(token)) => {
                Proof::Token { guest: self.shared.reader.guest(&token).await?, token }
            }
            (None, None, None) => Proof::None,
        };
        let device = hello.device.as_ref().map(Digest::of_token);
        let applicant = Applicant {
            nickname,
            proof,
            invited,
            organiser,
            device,
            private: self.private,
            arrived: self.pass.arrived,
        };
        self.player = Some(self.shared.hall().log_in(applicant, self.outbox)?);
        self.pass.logged_in();
        self.shared.metrics.logins.inc();
        Ok(())
    }

    async fn check_organiser_code(&self, code: Secret) -> Result<(), Refusal> {
        self.check_private()?;
        let (data, is_hosts) =
            (self.shared.data.clone(), Digest::of_token(&code) == Digest::of_token(&self.shared.hosts_code));
        let is_right = is_hosts || off_thread(move || is_organiser_code(&data, &code)).await;
        if is_right { Ok(()) } else { Err(Refusal::WrongOrganiserCode) }
    }

    pub(super) async fn set_password(
        &self,
        password: Secret,
        current: Option<Secret>,
    ) -> Result<(), Refusal> {
        let account = self.as_member(|hall, me| Ok(hall.own_password(me).ok()))?;
        self.check_private()?;
        let password = Password::new(&password.0)?;
        self.pass.count_login()?;
        if let Some(account) = account {
            self.verify(account, &current.ok_or(Refusal::WrongPassword)?).await?;
        }
        let hash = self.shared.hasher.hash(password).await;
        self.as_member(|hall, me| hall.set_password(me, hash))
    }

    pub(super) async fn delete_account(&mut self, password: Secret) -> Result<(), Refusal> {
        let account = self.as_member(|hall, me| hall.own_password(me))?;
        self.pass.count_login()?;
        self.verify(account, &password).await?;
        self.as_member(Hall::delete_account)?;
        self.dismiss();
        Ok(())
    }

    async fn verify(&self, account: StoredPassword, guess: &Secret) -> Result<StoredPassword, Refusal> {
        self.check_private()?;
        let guess = Password::new(&guess.0).map_err(|_| Refusal::WrongPassword)?;
        self.pass.guess(account.id, self.shared.hasher.verify(guess, account.hash.clone())).await?;
        Ok(account)
    }

    fn check_private(&self) -> Result<(), Refusal> {
        if self.private { Ok(()) } else { Err(Refusal::Unencrypted) }
    }
}
