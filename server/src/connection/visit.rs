//! One connection's requests: their pace, and who answers each.

use std::time::Duration;

use stonehall_protocol::{Envelope, GameId, Message, Refusal, Request};
use tokio::time::Instant;

use super::Outbox;
use super::door::Pass;
use crate::game::PlayerId;
use crate::hall::Hall;
use crate::rate::{Bucket, Rate};
use crate::server::Shared;

/// A connection that has not logged in by then is closed.
const LOGIN_TIME: Duration = Duration::from_secs(60);
/// Even refusing costs something, so a flood is read slowly.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

pub struct Visit<'connection> {
    pub outbox: &'connection Outbox,
    pub(super) pass: &'connection Pass<'connection>,
    pub(super) shared: &'connection Shared,
    /// Whether nobody else can read the connection: it is encrypted, or stays on this machine.
    pub(super) private: bool,
    pub(super) player: Option<PlayerId>,
    stranger_since: Instant,
    messages: Bucket,
    chat: Bucket,
}

impl<'connection> Visit<'connection> {
    pub fn new(pass: &'connection Pass<'connection>, outbox: &'connection Outbox, private: bool) -> Self {
        let rate = f64::from(pass.shared.limits.rate);
        Self {
            outbox,
            pass,
            shared: pass.shared,
            private,
            player: None,
            stranger_since: pass.arrived,
            messages: Bucket::new(Rate { per_second: rate, burst: 4.0 * rate }),
            chat: Bucket::new(Rate { per_second: rate / 50.0, burst: (rate / 5.0).max(1.0) }),
        }
    }

    pub fn has_overstayed(&self) -> bool {
        self.player.is_none() && self.stranger_since.elapsed() >= LOGIN_TIME
    }

    pub fn set_answering(&self, answering: bool) {
        self.while_connected(|hall, me| hall.set_answering(me, answering));
    }

    pub async fn handle(&mut self, line: &[u8]) {
        let (id, request) = match Envelope::decode(line) {
            Ok(Envelope { request, id }) => (id, Ok(request)),
            Err((id, refusal)) => (id, Err(refusal)),
        };
        let result = match request {
            _ if !self.messages.take() => {
                tokio::time::sleep(FLOOD_PAUSE).await;
                Err(Refusal::TooFast)
            }
            Ok(request) => {
                if !matches!(request, Request::Act { .. } | Request::Ping | Request::Pong) {
                    self.shared.chores.wait_for_turn().await;
                }
                self.answer(request).await
            }
            Err(refusal) => Err(refusal),
        };
        match (result, id) {
            (Ok(()), None) => {}
            (Ok(()), Some(id)) => self.reply(&Message::Ok { id }),
            (Err(refusal), id) => {
                self.shared.metrics.count_refusal(&refusal);
                tracing::debug!(cause = refusal.cause(), "refused a request");
                self.shared.hall().reply_or_skip_the_queue(self.outbox, &Message::error(id, refusal));
            }
        }
    }

    // The rare requests that wait for a hash or for the disk are boxed, which keeps the common ones small.
    async fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Ping => {
                self.shared.hall().reply_or_skip_the_queue(self.outbox, &Message::Pong);
                Ok(())
            }
            Request::Pong => Ok(()),
            request if reaches_others(&request) && !self.chat.take() => Err(Refusal::TooFast),
            Request::Hello(hello) => Box::pin(self.hello(hello)).await,

            Request::FollowLobby => self.even_in_a_pause(Hall::follow_lobby),
            Request::Seek(terms) => self.as_member(|hall, me| hall.seek(me, terms)),
            Request::CancelSeek => self.even_in_a_pause(Hall::cancel_seek),
            Request::TakeSeek { nickname, terms } => {
                self.as_member(|hall, me| hall.take_seek(me, &nickname, terms))
            }
            Request::Challenge(challenge) => self.as_member(|hall, me| hall.challenge(me, &challenge)),
            Request::CancelChallenge => self.even_in_a_pause(Hall::cancel_challenge),
            Request::AnswerChallenge { challenge, accept } => {
                self.as_member(|hall, me| hall.answer_challenge(me, &challenge, accept))
            }
            Request::PlayComputer { level, terms, colour } => {
                self.as_member(|hall, me| hall.play_computer(me, level, terms, colour))
            }
            Request::FindPlayers { text } => self.as_member(|hall, me| hall.find_players(me, &text)),
            Request::Block { nicknames } => self.even_in_a_pause(|hall, me| hall.block(me, &nicknames)),
            Request::LobbyChat { text } => self.as_member(|hall, me| hall.lobby_chat(me, text.parse()?)),
            Request::Whisper { to, text } => self.as_member(|hall, me| hall.whisper(me, &to, text.parse()?)),
            Request::Kibitz { game, text } => {
                self.as_member(|hall, me| hall.kibitz(me, &game, text.parse()?))
            }

            Request::FollowTournament { tournament } => {
                self.even_in_a_pause(|hall, me| hall.follow_tournament(me, tournament))
            }
            Request::EnterTournament { tournament } => {
                self.as_member(|hall, me| hall.enter_tournament(me, tournament))
            }
            Request::Withdraw { tournament } => {
                self.as_member(|hall, me| hall.leave_tournament(me, tournament))
            }
            Request::Organise(order) => Box::pin(self.obey(order)).await,

            Request::Act { game, action } => {
                self.in_room(&game, |hall, me| hall.act(me, &game, &action)).await
            }
            Request::Watch { game } => self.in_room(&game, |hall, me| hall.watch(me, &game)).await,
            Request::Leave { game } => self.even_in_a_pause(|hall, me| {
                hall.leave(me, &game);
                Ok(())
            }),
            Request::Chat { game, text } => {
                self.in_room(&game, |hall, me| hall.chat(me, &game, text.parse()?)).await
            }

            Request::SetPassword { password, current } => {
                Box::pin(self.set_password(password, current)).await
            }
            Request::DeleteAccount { password } => Box::pin(self.delete_account(password)).await,
            Request::LogOut => self.as_member(Hall::log_out).map(|()| self.dismiss()),
            Request::LogOutElsewhere => self.as_member(Hall::log_out_elsewhere),

            Request::Profile { nickname } => {
                let subject = self.as_member(|hall, me| hall.subject(me, nickname.as_ref()))?;
                self.reply(&Message::Profile(Box::pin(self.shared.reader.profile(subject)).await?));
                Ok(())
            }
            Request::History(query) => {
                let subject = self.as_member(|hall, me| hall.subject(me, query.nickname.as_ref()))?;
                self.reply(&Message::History(Box::pin(self.shared.reader.history(subject, query)).await?));
                Ok(())
            }
            Request::Leaderboard { kind } => {
                self.as_member(|_, _| Ok(()))?;
                let leaders = Box::pin(self.shared.reader.leaders(kind)).await?;
                self.reply(&Message::Leaderboard { kind, leaders });
                Ok(())
            }
        }
    }

    /// Makes this a stranger's connection again.
    pub(super) fn dismiss(&mut self) {
        (self.player, self.stranger_since) = (None, Instant::now());
        self.pass.logged_out();
    }

    fn reply(&self, message: &Message) {
        self.shared.hall().reply(self.outbox, message);
    }

    /// Does something in the hall, if this connection still speaks for its player.
    pub(super) fn as_member<T>(
        &self,
        work: impl FnOnce(&mut Hall, PlayerId) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.even_in_a_pause(|hall, me| hall.check_not_paused().and_then(|()| work(hall, me)))
    }

    /// For what a client takes as done once it is asked for, and would not ask for again.
    fn even_in_a_pause<T>(
        &self,
        work: impl FnOnce(&mut Hall, PlayerId) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.while_connected(work).unwrap_or(Err(Refusal::NotLoggedIn))
    }

    /// A late word from a connection that was replaced must not touch the player on the new one.
    fn while_connected<T>(&self, work: impl FnOnce(&mut Hall, PlayerId) -> T) -> Option<T> {
        let me = self.player?;
        let mut hall = self.shared.hall();
        hall.is_connected(me, self.outbox).then(|| work(&mut hall, me))
    }

    /// Does something in a game's room. A finished game whose room has emptied is brought back for it.
    async fn in_room(
        &self,
        game: &GameId,
        work: impl Fn(&mut Hall, PlayerId) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        match self.as_member(&work) {
            Err(Refusal::UnknownGame) => {
                let stored = Box::pin(self.shared.reader.finished_game(game.clone())).await?;
                let stored = stored.ok_or(Refusal::UnknownGame)?;
                self.as_member(|hall, me| {
                    hall.reopen(stored);
                    work(hall, me)
                })
            }
            result => result,
        }
    }
}

/// What shows on other people's screens goes at the pace of chat.
fn reaches_others(request: &Request) -> bool {
    use Request::{Challenge, Chat, EnterTournament, Kibitz, LobbyChat, Whisper};
    matches!(
        request,
        Chat { .. }
            | Kibitz { .. }
            | LobbyChat { .. }
            | Whisper { .. }
            | Challenge(_)
            | EnterTournament { .. }
    )
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.while_connected(Hall::disconnect);
    }
}
