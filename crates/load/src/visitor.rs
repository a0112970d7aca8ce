//! One player: a session that runs only while its owner waits on it, and for which any mishap is an error.

use std::time::Duration;

use futures_util::FutureExt as _;
use stonehall_protocol::{Message, Request};
use stonehall_sdk::{Keyring, Login, Phase, Session, Trouble};
use stonehall_table::Millis;
use tokio::time::{Instant, timeout_at};

use crate::Target;
use crate::link::Link;

/// A hall that keeps a player waiting this long has failed.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Visitor {
    pub session: Session,
    link: Option<Link>,
    target: Target,
    started: Instant,
}

impl Visitor {
    /// A guest who has not connected yet. `adjust` may give them a password or a code.
    pub fn new(target: &Target, nickname: &str, adjust: impl FnOnce(&mut Login)) -> Self {
        let mut login = Login::guest(target.address.clone(), nickname.parse().expect("a valid nickname"));
        login.invitation.clone_from(&target.invitation);
        adjust(&mut login);
        let session = Session::new(login, Keyring::default());
        Self { session, link: None, target: target.clone(), started: Instant::now() }
    }

    pub async fn join(target: &Target, nickname: &str) -> Result<Self, Trouble> {
        let mut guest = Self::new(target, nickname, |_| {});
        guest.connect().await.map(|()| guest)
    }

    /// Connects, in place of any connection that there is, and waits to be let in.
    pub async fn connect(&mut self) -> Result<(), Trouble> {
        if self.link.take().is_some() {
            self.session.disconnected(Trouble::Lost);
        }
        let (link, key) = Link::open(&self.target).await?;
        self.link = Some(link);
        self.session.connected(key, self.now());
        self.until(|session| *session.phase() == Phase::Online).await
    }

    pub fn now(&self) -> Millis {
        self.started.elapsed().into()
    }

    /// Returns the message that answers the request, if it has one.
    pub async fn ask(&mut self, request: Request) -> Result<Option<Message>, Trouble> {
        let (id, mut answer) = (self.session.ask(request), None);
        self.until(|session| {
            answer = session.take_answer(id);
            answer.is_some()
        })
        .await?;
        answer.unwrap_or(Ok(None))
    }

    pub async fn until(&mut self, mut holds: impl FnMut(&mut Session) -> bool) -> Result<(), Trouble> {
        let limit = Instant::now() + PATIENCE;
        while !holds(&mut self.session) {
            if Instant::now() >= limit {
                return Err(Trouble::TimedOut);
            }
            self.step(limit).await?;
        }
        self.send().await
    }

    /// Stays connected, and does nothing else.
    pub async fn idle_until(&mut self, end: Instant) -> Result<(), Trouble> {
        while Instant::now() < end {
            self.step(end).await?;
        }
        Ok(())
    }

    async fn send(&mut self) -> Result<(), Trouble> {
        for request in self.session.take_outgoing() {
            self.link.as_mut().ok_or(Trouble::Lost)?.send(&request).await.ok_or(Trouble::Lost)?;
        }
        match (self.session.take_notice(), self.session.phase()) {
            (Some(failure), _) => Err(Trouble::Denied(failure)),
            (None, Phase::Ended(trouble)) => Err(trouble.clone()),
            (None, _) if self.session.is_connected() => Ok(()),
            (None, _) => Err(Trouble::Lost),
        }
    }

    /// Sends what is queued, then takes in all that arrives together, unless `end` comes first.
    async fn step(&mut self, end: Instant) -> Result<(), Trouble> {
        self.send().await?;
        let tick = self.started + self.session.next_tick().unwrap_or_default().to_duration();
        let link = self.link.as_mut().ok_or(Trouble::Lost)?;
        let mut arrived = timeout_at(tick.min(end), link.receive()).await.ok();
        while let Some(line) = arrived {
            self.session.receive(&line.ok_or(Trouble::Lost)?, self.started.elapsed().into());
            if !self.session.is_connected() {
                break;
            }
            arrived = link.receive().now_or_never();
        }
        self.session.tick(self.now());
        Ok(())
    }
}
