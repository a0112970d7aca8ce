//! Who gets in: the limits on connections, logins and guesses, and the invitation code.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::time::Duration;

use stonehall_protocol::{Refusal, Secret};
use tokio::time::Instant;

use super::Outbox;
use crate::Limits;
use crate::game::PlayerId;
use crate::rate::{Bucket, Rate};
use crate::secrets::Digest;
use crate::server::Shared;

/// Connections that are being told that there is no room. Any more are closed at once.
const MAX_TURNED_AWAY: usize = 64;
/// Wrong passwords for one account from one address.
const PASSWORD_GUESSES: Rate = Rate { per_second: 1.0 / 12.0, burst: 5.0 };
/// Wrong passwords for one account from everywhere. Looser, so that one prankster cannot lock its owner out.
const PASSWORD_GUESSES_IN_ALL: Rate = Rate { per_second: 1.0 / 3.0, burst: 20.0 };
/// How long a closing connection may take to be told why.
const LINGER: Duration = Duration::from_secs(1);
/// However few connections an address is allowed, a whole class may arrive at once, and each of them may mistype.
const CLASS: u32 = 50;
const FORGET_EVERY: Duration = Duration::from_secs(10);

/// Numbered in order of arrival.
type Number = u64;

pub struct Door {
    limits: Limits,
    invitation: Option<Digest>,
    issued: Number,
    inside: HashMap<Number, (IpAddr, Outbox)>,
    /// Connections that have not logged in. The oldest gives way when room is short.
    strangers: BTreeSet<Number>,
    turned_away: BTreeSet<Number>,
    addresses: HashMap<IpAddr, Address>,
    guesses: BTreeMap<(PlayerId, Option<IpAddr>), Bucket>,
    last_forgotten: Instant,
}

struct Address {
    connections: u32,
    strangers: BTreeSet<Number>,
    logins: Bucket,
    wrong_codes: Bucket,
}

impl Door {
    pub fn new(limits: Limits, invitation: Option<&Secret>) -> Self {
        Self {
            limits,
            invitation: invitation.map(Digest::of_code),
            issued: 0,
            inside: HashMap::new(),
            strangers: BTreeSet::new(),
            turned_away: BTreeSet::new(),
            addresses: HashMap::new(),
            guesses: BTreeMap::new(),
            last_forgotten: Instant::now(),
        }
    }

    pub fn set_invitation(&mut self, code: Option<&Secret>) {
        self.invitation = code.map(Digest::of_code);
    }

    pub fn connections(&self) -> usize {
        self.inside.len()
    }

    /// Sends the oldest stranger away, if there is one.
    pub fn make_room(&mut self) -> bool {
        self.evict(self.strangers.first().copied())
    }

    pub fn close(&mut self) {
        for (_, outbox) in self.inside.values() {
            outbox.refuse(Refusal::ShuttingDown);
        }
    }

    pub fn forget_idle_addresses(&mut self) {
        if self.last_forgotten.elapsed() >= FORGET_EVERY {
            self.last_forgotten = Instant::now();
            self.guesses.retain(|_, bucket| !bucket.is_idle());
            self.addresses.retain(|_, from| {
                from.connections > 0 || !from.logins.is_idle() || !from.wrong_codes.is_idle()
            });
        }
    }

    fn address(&mut self, ip: IpAddr) -> &mut Address {
        let people = f64::from(self.limits.per_address.max(CLASS));
        self.addresses.entry(ip).or_insert_with(|| Address {
            connections: 0,
            strangers: BTreeSet::new(),
            logins: Bucket::new(Rate { per_second: people / 10.0, burst: 2.0 * people }),
            wrong_codes: Bucket::new(Rate { per_second: people / 500.0, burst: people / 5.0 }),
        })
    }

    fn admit(&mut self, number: Number, ip: IpAddr, outbox: &Outbox) -> Result<(), Refusal> {
        let Limits { connections, per_address, .. } = self.limits;
        let from = self.address(ip);
        let (crowded, oldest) = (from.connections >= per_address, from.strangers.first().copied());
        if crowded && !self.evict(oldest) {
            return Err(Refusal::AddressFull);
        }
        let too_many_strangers = self.strangers.len() >= 4 * per_address.max(CLASS) as usize;
        if (too_many_strangers || self.inside.len() >= connections as usize) && !self.make_room() {
            return Err(Refusal::HallFull);
        }
        self.inside.insert(number, (ip, outbox.clone()));
        self.address(ip).connections += 1;
        self.estrange(number, ip);
        Ok(())
    }

    fn evict(&mut self, stranger: Option<Number>) -> bool {
        let Some(number) = stranger else { return false };
        if let Some(outbox) = self.remove(number) {
            self.turn_away(number, &outbox, Refusal::HallFull);
        }
        true
    }

    fn turn_away(&mut self, number: Number, outbox: &Outbox, why: Refusal) {
        if self.turned_away.len() < MAX_TURNED_AWAY {
            self.turned_away.insert(number);
        }
        outbox.refuse(why);
    }

    fn estrange(&mut self, number: Number, ip: IpAddr) {
        self.strangers.insert(number);
        self.address(ip).strangers.insert(number);
    }

    fn recognise(&mut self, number: Number, ip: IpAddr) {
        self.strangers.remove(&number);
        self.address(ip).strangers.remove(&number);
    }

    fn remove(&mut self, number: Number) -> Option<Outbox> {
        self.turned_away.remove(&number);
        let (ip, outbox) = self.inside.remove(&number)?;
        self.recognise(number, ip);
        self.address(ip).connections -= 1;
        Some(outbox)
    }

    fn guesses(&mut self, account: PlayerId, ip: Option<IpAddr>) -> &mut Bucket {
        let rate = if ip.is_some() { PASSWORD_GUESSES } else { PASSWORD_GUESSES_IN_ALL };
        self.guesses.entry((account, ip)).or_insert_with(|| Bucket::new(rate))
    }
}

/// One connection's place, given up when it is dropped.
pub struct Pass<'server> {
    pub shared: &'server Shared,
    pub arrived: Instant,
    number: Number,
    ip: IpAddr,
}

impl<'server> Pass<'server> {
    /// With no room, the pass is only good for delivering the refusal that is then in `outbox`.
    pub fn issue(shared: &'server Shared, ip: IpAddr, outbox: &Outbox) -> Self {
        let mut door = shared.door.lock();
        door.issued += 1;
        let number = door.issued;
        if let Err(why) = door.admit(number, ip, outbox) {
            door.turn_away(number, outbox, why);
        }
        Self { shared, arrived: Instant::now(), number, ip }
    }

    /// How long the connection may take to close. One that no limit counts gets no time.
    pub fn linger(&self) -> Duration {
        let door = self.shared.door.lock();
        let counted = door.inside.contains_key(&self.number) || door.turned_away.contains(&self.number);
        if counted { LINGER } else { Duration::ZERO }
    }

    pub fn logged_in(&self) {
        self.shared.door.lock().recognise(self.number, self.ip);
    }

    pub fn logged_out(&self) {
        self.shared.door.lock().estrange(self.number, self.ip);
    }

    pub fn count_login(&self) -> Result<(), Refusal> {
        if self.shared.door.lock().address(self.ip).logins.take() { Ok(()) } else { Err(Refusal::TooFast) }
    }

    pub fn check_invitation(&self, code: Option<&Secret>) -> Result<(), Refusal> {
        let Some(wanted) = self.shared.door.lock().invitation else { return Ok(()) };
        let code = code.ok_or(Refusal::InvitationNeeded)?;
        self.try_code(|| (Digest::of_code(code) == wanted).then_some(()).ok_or(Refusal::WrongInvitation))
    }

    /// Runs the check of a short code, unless there have been too many wrong ones.
    pub fn try_code<T>(&self, check: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
        if !self.shared.door.lock().address(self.ip).wrong_codes.take() {
            return Err(Refusal::TooManyGuesses);
        }
        check().inspect(|_| self.shared.door.lock().address(self.ip).wrong_codes.give_back())
    }

    /// Runs the check of a password, unless there have been too many wrong ones.
    pub async fn guess(
        &self,
        account: PlayerId,
        is_right: impl Future<Output = bool>,
    ) -> Result<(), Refusal> {
        let take = |ip| self.shared.door.lock().guesses(account, ip).take();
        let give_back = |ip| self.shared.door.lock().guesses(account, ip).give_back();
        if !take(Some(self.ip)) {
            return Err(Refusal::TooManyGuesses);
        }
        if !take(None) {
            give_back(Some(self.ip));
            return Err(Refusal::TooManyGuesses);
        }
        if !is_right.await {
            return Err(Refusal::WrongPassword);
        }
        [Some(self.ip), None].into_iter().for_each(give_back);
        Ok(())
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.shared.door.lock().remove(self.number);
    }
}
