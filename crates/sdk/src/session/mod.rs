//! One player's stay in a hall, across any number of connections.

mod club;
mod link;
mod receive;
mod resend;
mod watching;

use std::collections::{BTreeMap, VecDeque};

pub use club::{Club, Talk};
use stonehall_protocol::{
    ChatText, Envelope, Failure, GameId, HallKey, Lobby, MAX_REQUEST_BYTES, Message, Nickname, Refusal,
    Request, RequestId, encode,
};
use stonehall_rules::Move;
use stonehall_table::{Action, Millis, Terms};

use crate::{Game, Keyring, Login, Trouble};

/// Unanswered requests, uncollected answers and unread notices are each kept to this many.
const BACKLOG: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Not yet welcomed. Any failure is final, unless the session is [returning](Session::returning).
    Joining,
    Online,
    Reconnecting {
        host_stopped: bool,
    },
    Ended(Trouble),
}

/// The message that answered a question, if it has one.
pub type Answer = Result<Option<Message>, Trouble>;

#[derive(Debug)]
struct Pending {
    id: RequestId,
    request: Request,
    /// Somebody will collect the answer. Other refusals become notices.
    asked: bool,
}

#[derive(Debug)]
pub struct Session {
    login: Login,
    keyring: Keyring,
    key: Option<HallKey>,
    phase: Phase,
    link: link::Link,
    account: bool,
    paused_at: Option<Millis>,
    lobby: Lobby,
    club: Club,
    talk_heard: u64,
    watched: BTreeMap<GameId, watching::Watched>,
    seek: Option<Terms>,
    game: Option<Game>,
    /// Whether `game` has had a snapshot on this connection, with no event missed since.
    in_step: bool,
    last_id: RequestId,
    outgoing: Vec<Envelope>,
    pending: VecDeque<Pending>,
    /// Requests about the game that a lost connection may not have delivered.
    undelivered: Vec<Request>,
    reply: Option<Message>,
    answers: VecDeque<(RequestId, Answer)>,
    notices: VecDeque<Failure>,
    follows_lobby: bool,
    is_returning: bool,
}

impl Session {
    pub fn new(login: Login, keyring: Keyring) -> Self {
        Self {
            login,
            keyring,
            key: None,
            phase: Phase::Joining,
            link: link::Link::default(),
            account: false,
            paused_at: None,
            lobby: Lobby::default(),
            club: Club::default(),
            talk_heard: 0,
            watched: BTreeMap::new(),
            seek: None,
            game: None,
            in_step: false,
            last_id: RequestId::default(),
            outgoing: Vec::new(),
            pending: VecDeque::new(),
            undelivered: Vec::new(),
            reply: None,
            answers: VecDeque::new(),
            notices: VecDeque::new(),
            follows_lobby: false,
            is_returning: false,
        }
    }

    /// Keeps [`Self::lobby`] current. A bot has no need of it.
    #[must_use]
    pub fn following_lobby(self) -> Self {
        Self { follows_lobby: true, ..self }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn login(&self) -> &Login {
        &self.login
    }

    pub fn nickname(&self) -> &Nickname {
        &self.login.nickname
    }

    pub fn is_account(&self) -> bool {
        self.account
    }

    pub fn key(&self) -> Option<&HallKey> {
        self.key.as_ref()
    }

    /// The keyring that the session began with, and what it has learned since.
    pub fn keyring(&self) -> &Keyring {
        &self.keyring
    }

    /// When the hall stopped, or stopped being able to save. Its clocks stand at that moment.
    pub fn paused_at(&self) -> Option<Millis> {
        self.paused_at
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub fn seeking(&self) -> Option<Terms> {
        self.seek
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The player's own game, while it is unfinished.
    pub fn playing(&self) -> Option<&Game> {
        self.game().filter(|game| game.is_being_played())
    }

    /// Our move that the server has not confirmed. Show it at once; it goes away if it is refused.
    pub fn unconfirmed(&self) -> Option<Move> {
        let Game { id, table, .. } = self.playing()?;
        self.pending.iter().map(|pending| &pending.request).chain(&self.undelivered).find_map(|request| {
            match request {
                Request::Act { action: Action::Move { ply, at, .. }, game }
                    if game == id && *ply == table.history().ply() =>
                {
                    Some(*at)
                }
                _ => None,
            }
        })
    }

    /// Our chat at the game that the hall has not yet sent back.
    pub fn unsent_chat(&self) -> impl Iterator<Item = &str> {
        self.undelivered.iter().filter_map(|request| match request {
            Request::Chat { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// The oldest refusal that nobody has been shown.
    pub fn take_notice(&mut self) -> Option<Failure> {
        self.notices.pop_front()
    }

    /// What to write to the connection, in order.
    pub fn take_outgoing(&mut self) -> Vec<Envelope> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn seek(&mut self, terms: Terms) {
        if self.seek != Some(terms) {
            self.seek = Some(terms);
            self.tell(Request::Seek(terms));
        }
    }

    pub fn cancel_seek(&mut self) {
        self.seek = None;
        self.tell(Request::CancelSeek);
    }

    pub fn play(&mut self, at: Move, now: Millis) {
        let Some(Game { table, .. }) = self.game.as_ref().filter(|_| self.unconfirmed().is_none()) else {
            return;
        };
        let thought = table.running().map(|_| table.elapsed(now));
        self.act(Action::Move { ply: table.history().ply(), at, seq: Some(table.seq()), thought }, now);
    }

    /// Sends an action, now or after reconnecting. One that the mirror refuses becomes a notice at once.
    pub fn act(&mut self, action: Action, now: Millis) {
        let Some(game) = &self.game else { return };
        let verdict = game.seat.map(|seat| game.table.decide(seat, &action, now));
        match verdict {
            None => self.notify(Refusal::NotAPlayer.into()),
            // Only the server's clock decides.
            Some(Ok(_) | Err(stonehall_table::Refusal::OutOfTime)) => {
                self.deliver(Request::Act { game: game.id.clone(), action });
            }
            Some(Err(refusal)) => self.notify(Refusal::from(refusal).into()),
        }
    }

    pub fn say(&mut self, text: &ChatText) {
        if let Some(game) = &self.game {
            self.deliver(Request::Chat { game: game.id.clone(), text: text.as_str().to_owned() });
        }
    }

    pub fn leave_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.undelivered.clear();
            self.tell(Request::Leave { game: game.id });
        }
    }

    /// Sends any request. Its answer comes through [`Self::take_answer`].
    pub fn ask(&mut self, request: Request) -> RequestId {
        // The hall would close the connection. The margin is for the request's number.
        let fits = encode(&request).len() + 32 <= MAX_REQUEST_BYTES;
        if fits && self.phase == Phase::Online && self.pending.len() < BACKLOG {
            return self.send(request, true);
        }
        let id = self.new_id();
        self.answer(id, Err(if fits { Trouble::Lost } else { Trouble::Denied(Refusal::TooLong.into()) }));
        id
    }

    pub fn take_answer(&mut self, id: RequestId) -> Option<Answer> {
        let index = self.answers.iter().position(|&(answered, _)| answered == id)?;
        self.answers.remove(index).map(|(_, answer)| answer)
    }

    fn deliver(&mut self, request: Request) {
        if self.pending.len() + self.undelivered.len() >= BACKLOG {
            self.notify(Refusal::TooFast.into());
        } else if self.in_step {
            self.tell(request);
        } else {
            self.undelivered.push(request);
        }
    }

    /// Sends a request if there is a connection. What matters is asked for again on the next one.
    fn tell(&mut self, request: Request) {
        if self.phase == Phase::Online {
            self.send(request, false);
        }
    }

    fn send(&mut self, request: Request, asked: bool) -> RequestId {
        let id = self.new_id();
        self.outgoing.push(Envelope { request: request.clone(), id: Some(id) });
        self.pending.push_back(Pending { id, request, asked });
        id
    }

    fn new_id(&mut self) -> RequestId {
        self.last_id.0 += 1;
        self.last_id
    }

    fn answer(&mut self, id: RequestId, answer: Answer) {
        push_bounded(&mut self.answers, (id, answer));
    }

    fn notify(&mut self, failure: Failure) {
        push_bounded(&mut self.notices, failure);
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() == BACKLOG {
        queue.pop_front();
    }
    queue.push_back(item);
}
