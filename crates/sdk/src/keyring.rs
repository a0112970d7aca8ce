//! What a client remembers about halls. Secrets belong to a hall's key, never to an address.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stonehall_protocol::{HallKey, Hello, Nickname, Secret, VERSION};

use crate::Address;

/// What a user gives to join.
#[derive(Clone, Debug)]
pub struct Login {
    pub address: Address,
    pub nickname: Nickname,
    pub password: Option<Secret>,
    pub invitation: Option<Secret>,
    pub organiser: Option<Secret>,
    /// A one-time code that moves a guest to this device.
    pub transfer: Option<Secret>,
}

impl Login {
    pub fn guest(address: Address, nickname: Nickname) -> Self {
        Self { address, nickname, password: None, invitation: None, organiser: None, transfer: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keyring {
    /// The hall that was last found at each address.
    addresses: BTreeMap<Address, HallKey>,
    halls: BTreeMap<HallKey, Secrets>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Secrets {
    invitation: Option<Secret>,
    tokens: BTreeMap<Nickname, Secret>,
    /// Different for each hall, so that halls cannot compare their visitors.
    device: Option<Secret>,
    #[serde(default)]
    blocked: Vec<Nickname>,
}

impl Keyring {
    /// Expects this hall at this address from now on.
    pub fn trust(&mut self, address: Address, key: HallKey) {
        self.addresses.insert(address, key);
    }

    pub fn forget_token(&mut self, key: &HallKey, nickname: &Nickname) {
        if let Some(secrets) = self.halls.get_mut(key) {
            secrets.tokens.retain(|owner, _| !owner.is_same_as(nickname));
        }
    }

    /// Takes some players' tokens from another keyring, in place of any that this one has for them.
    pub fn adopt(&mut self, other: &Self, whose: impl Fn(&Nickname) -> bool) {
        for (key, secrets) in &other.halls {
            let own = self.halls.entry(key.clone()).or_insert_with(|| secrets.clone());
            own.tokens.retain(|owner, _| !whose(owner));
            own.tokens.extend(secrets.tokens.clone().into_iter().filter(|(owner, _)| whose(owner)));
        }
    }

    pub(crate) fn blocked(&self, key: &HallKey) -> &[Nickname] {
        self.halls.get(key).map_or(&[], |secrets| &secrets.blocked)
    }

    pub(crate) fn set_blocked(&mut self, key: &HallKey, blocked: Vec<Nickname>) {
        self.halls.entry(key.clone()).or_default().blocked = blocked;
    }

    /// The hello for the hall with this key, or `None` if another hall is expected at the address.
    pub(crate) fn hello(&mut self, login: &Login, key: &HallKey) -> Option<Hello> {
        if self.addresses.get(&login.address).is_some_and(|expected| expected != key) {
            return None;
        }
        let secrets = self.halls.entry(key.clone()).or_default();
        let device = secrets.device.get_or_insert_with(|| Secret(format!("{:032x}", fastrand::u128(..))));
        let token = secrets.tokens.iter().find(|(owner, _)| owner.is_same_as(&login.nickname));
        Some(Hello {
            protocol: VERSION,
            nickname: login.nickname.to_string(),
            token: token.map(|(_, token)| token.clone()),
            password: login.password.clone(),
            invitation: login.invitation.clone().or_else(|| secrets.invitation.clone()),
            organiser: login.organiser.clone(),
            transfer: login.transfer.clone(),
            device: Some(device.clone()),
        })
    }

    pub(crate) fn remember(&mut self, login: &Login, key: &HallKey, token: Secret) {
        self.trust(login.address.clone(), key.clone());
        self.forget_token(key, &login.nickname);
        let secrets = self.halls.entry(key.clone()).or_default();
        secrets.tokens.insert(login.nickname.clone(), token);
        secrets.invitation = login.invitation.clone().or(secrets.invitation.take());
    }
}
