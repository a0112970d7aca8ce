//! Pairs of players who play one game after another at a steady pace.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use stonehall_protocol::{Challenge, Request, Secret};
use stonehall_rules::{Move, Point};
use stonehall_sdk::{Session, Trouble};
use stonehall_table::{Action, Terms};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio::try_join;
use tokio_util::sync::CancellationToken;

use crate::{Tally, Target, Visitor};

/// Boards that are being seated at once.
const SEATING: u32 = 200;
/// More moves in a rush would run into a hall's default limit on messages.
const LONGEST_HEAD_START: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub boards: usize,
    /// For rated games, the players make accounts.
    pub terms: Terms,
    /// The time between two moves of a game.
    pub pace: Duration,
    /// Whoever is to move after this many resigns.
    pub moves: usize,
}

/// Dropping it hangs up on every game.
pub struct Boards {
    tally: Arc<Mutex<Tally>>,
    playing: JoinSet<()>,
    closing: CancellationToken,
}

impl Boards {
    /// Returns when every board is playing, or has failed. As in a hall that has been open for a while, each is
    /// at a random point of its game.
    pub async fn seat(target: &Target, plan: Plan) -> Self {
        let mut boards =
            Self { tally: Arc::default(), playing: JoinSet::new(), closing: CancellationToken::new() };
        // An earlier crowd's unfinished games still hold its nicknames.
        let (crowd, door) = (fastrand::u32(..1_000_000), Arc::new(Semaphore::new(SEATING as usize)));
        for number in 0..plan.boards {
            let seating = Arc::clone(&door).acquire_owned().await.ok();
            let players =
                ["A", "B"].map(|side| Visitor::new(target, &format!("Load {crowd} {side}{number}"), |_| {}));
            let (tally, closing) = (Arc::clone(&boards.tally), boards.closing.clone());
            let mut board = Board { players, plan, tally, random: fastrand::Rng::with_seed(number as u64) };
            boards.playing.spawn(async move {
                if let Err(trouble) = board.play_on(seating, &closing).await {
                    *board.tally.lock().faults.entry(trouble.to_string()).or_default() += 1;
                }
            });
        }
        drop(door.acquire_many(SEATING).await);
        boards
    }

    /// Times the moves that arrive during `work`. That is cut short if every board has failed.
    pub async fn measure<T>(&mut self, work: impl Future<Output = T>) -> (Tally, Option<T>) {
        self.tally.lock().trips.0.clear();
        let done = tokio::select! {
            done = work => Some(done),
            () = async { while self.playing.join_next().await.is_some() {} } => None,
        };
        (self.tally.lock().clone(), done)
    }

    /// Lets every board finish the game that it is playing.
    pub async fn close(mut self) -> Tally {
        self.closing.cancel();
        self.measure(std::future::pending::<()>()).await.0
    }
}

struct Board {
    players: [Visitor; 2],
    plan: Plan,
    tally: Arc<Mutex<Tally>>,
    random: fastrand::Rng,
}

impl Board {
    async fn play_on(
        &mut self,
        seating: Option<OwnedSemaphorePermit>,
        closing: &CancellationToken,
    ) -> Result<(), Trouble> {
        for player in &mut self.players {
            player.connect().await?;
            if self.plan.terms.rated {
                player
                    .ask(Request::SetPassword { password: Secret("load test".into()), current: None })
                    .await?;
            }
        }
        self.start_game().await?;
        for _ in 0..self.random.usize(..self.plan.moves.min(LONGEST_HEAD_START)) {
            self.take_turn().await?;
        }
        drop(seating);
        let mut due = Instant::now() + self.plan.pace.mul_f64(self.random.f64());
        loop {
            let [one, other] = &mut self.players;
            try_join!(one.idle_until(due), other.idle_until(due))?;
            due = (due + self.plan.pace).max(Instant::now());
            while !self.take_turn().await? {
                self.tally.lock().games += 1;
                if closing.is_cancelled() {
                    return Ok(());
                }
                self.start_game().await?;
            }
        }
    }

    async fn start_game(&mut self) -> Result<(), Trouble> {
        let ([one, other], terms) = (&mut self.players, self.plan.terms);
        let nickname = other.session.nickname().clone();
        one.ask(Request::Challenge(Challenge { nickname, terms, colour: None, private: false })).await?;
        let challenge =
            Challenge { nickname: one.session.nickname().clone(), terms, colour: None, private: false };
        other.ask(Request::AnswerChallenge { challenge, accept: true }).await?;
        one.until(|session| session.playing().is_some()).await
    }

    /// False if the game is over.
    async fn take_turn(&mut self) -> Result<bool, Trouble> {
        let [one, other] = &mut self.players;
        let Some(game) = one.session.playing() else { return Ok(false) };
        let (ply, turn) = (game.table.history().ply(), game.table.turn());
        let goes_on = turn.is_some() && game.table.history().moves().len() < self.plan.moves;
        let (mover, waiter) = if turn == game.seat { (one, other) } else { (other, one) };
        let sent = Instant::now();
        if goes_on {
            move_at_random(mover, &mut self.random);
        } else {
            mover.session.act(Action::Resign, mover.now());
        }
        let has_it =
            |session: &mut Session| session.playing().is_none_or(|game| game.table.history().ply() > ply);
        try_join!(mover.until(has_it), waiter.until(has_it))?;
        self.tally.lock().trips.0.extend(goes_on.then(|| sent.elapsed()));
        Ok(goes_on)
    }
}

/// Queues a legal move, or a pass if there is none.
pub fn move_at_random(player: &mut Visitor, random: &mut fastrand::Rng) {
    let Some(position) = player.session.game().map(|game| game.table.position()) else { return };
    let size = position.grid().size();
    // Listing every legal point would cost the crowd more than the move costs the hall.
    let mut guesses = (0..8).map(|_| Point::new(random.u8(..size), random.u8(..size)));
    let guess = guesses.find(|&point| position.check(point.into()).is_ok());
    let at = guess.or_else(|| random.choice(position.legal_points())).map_or(Move::Pass, Move::from);
    player.session.play(at, player.now());
}
