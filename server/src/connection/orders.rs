//! An organiser's orders. All of them come through here, past one check of the sender's rights.

use stonehall_protocol::{Nickname, Order, Password, Refusal};

use super::visit::Visit;
use crate::game::PlayerId;
use crate::hall::Hall;
use crate::secrets::digits;
use crate::threads::in_background;

const PASSWORD_DIGITS: u32 = 10;

impl Visit<'_> {
    pub(super) async fn obey(&self, order: Order) -> Result<(), Refusal> {
        self.as_member(|hall, me| hall.check_organiser(me))?;
        let name: &str = (&order).into();
        tracing::info!(order = name, "from an organiser");
        match order {
            Order::SetHouseRules(rules) => self.as_member(|hall, _| hall.set_house_rules(rules)),
            Order::Announce { text } => self.always(|hall, _| hall.make_announcement(text)),
            Order::Mute { nickname, on } => self.as_member(|hall, _| hall.mute(&nickname, on)),
            Order::Kick { nickname } => self.as_member(|hall, _| hall.kick(&nickname)),
            Order::Ban { nickname, on } => self.as_member(|hall, _| hall.ban(&nickname, on)),
            Order::FreeNickname { nickname } => self.as_member(|hall, _| hall.free_nickname(&nickname)),
            Order::ResetPassword { nickname } => self.reset_password(&nickname).await,
            Order::MoveGuest { nickname } => {
                let stored = self.shared.reader.latest_guest(&nickname).await?;
                self.as_member(|hall, me| hall.move_guest(me, &nickname, stored))
            }
            Order::HoldGames { on } => self.always(|hall, _| hall.hold_games(on)),
            Order::Decide { game, ruling } => self.as_member(|hall, me| hall.decide(me, &game, ruling)),
            Order::CreateTournament(plan) => self.as_member(|hall, me| hall.create_tournament(me, plan)),
            Order::Direct { tournament, direction } => loop {
                let pairing = self.as_member(|hall, me| hall.direct(me, tournament, &direction))?;
                let Some(pairing) = pairing else { return Ok(()) };
                let pairing = in_background(|| pairing.work()).await;
                if let Some(done) = self.as_member(|hall, me| Ok(hall.finish_pairing(pairing, Some(me))))? {
                    return done;
                }
            },
        }
    }

    /// For an order that cannot be refused.
    fn always(&self, work: impl FnOnce(&mut Hall, PlayerId)) -> Result<(), Refusal> {
        self.as_member(|hall, me| {
            work(hall, me);
            Ok(())
        })
    }

    async fn reset_password(&self, nickname: &Nickname) -> Result<(), Refusal> {
        let password = digits(PASSWORD_DIGITS);
        let hash = self.shared.hasher.hash(Password::new(&password.0)?).await;
        self.as_member(|hall, me| hall.reset_password(me, nickname, password, hash))
    }
}
