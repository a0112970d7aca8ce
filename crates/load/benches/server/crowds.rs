//! The crowds that disturb other people's games.

use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use serde_json::{Value, json};
use stonehall_load::{Boards, Plan, Target, Visitor, move_at_random};
use stonehall_protocol::{Message, Request};
use stonehall_sdk::Trouble;
use stonehall_table::Terms;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::Bench;
use crate::disturbance::disturb;
use crate::growth::school;

/// Runs `work` for each of the visitors, all at once. Those who are done keep their connections alive.
async fn all_at_once<F: Future<Output = Result<Visitor, Trouble>> + Send + 'static>(
    visitors: impl IntoIterator<Item = Visitor>,
    work: impl Fn(Visitor) -> F,
) -> Result<Vec<Visitor>> {
    let (mut tasks, (working, mut all_done)) = (JoinSet::new(), mpsc::channel::<()>(1));
    let stop = tokio_util::sync::CancellationToken::new();
    for visitor in visitors {
        let (work, working, stop) = (work(visitor), working.clone(), stop.child_token());
        tasks.spawn(async move {
            let mut visitor = work.await?;
            drop(working);
            let stay = visitor.idle_until(Instant::now() + Duration::from_secs(3600));
            stop.run_until_cancelled(stay).await.transpose().map(|_| visitor)
        });
    }
    drop(working);
    all_done.recv().await;
    stop.cancel();
    Ok(tasks.join_all().await.into_iter().collect::<Result<_, _>>()?)
}

fn guests(target: &Target, count: usize) -> Vec<Visitor> {
    (0..count).map(|number| Visitor::new(target, &format!("Guest {number}"), |_| {})).collect()
}

async fn connect(mut visitor: Visitor) -> Result<Visitor, Trouble> {
    visitor.connect().await.map(|()| visitor)
}

async fn stay(mut visitor: Visitor, end: Instant) -> Result<Visitor, Trouble> {
    visitor.idle_until(end).await.map(|()| visitor)
}

fn request(request: Value) -> Request {
    serde_json::from_value(request).expect("a valid request")
}

pub async fn spectators(bench: &Bench) -> Result<()> {
    disturb(bench, async |scene| {
        let _stars = Boards::seat(&scene.target, Plan { boards: 1, moves: 200, ..school(go()) }).await;
        let mut scout = Visitor::join(&scene.target, "Scout").await?;
        scout.ask(Request::FollowLobby).await?;
        let game = scout
            .session
            .lobby()
            .live
            .iter()
            .find(|live| live.terms == go())
            .context("no game")?
            .game
            .clone();
        let crowd = all_at_once(guests(&scene.target, 5000), |visitor| {
            let game = game.clone();
            async move {
                let mut visitor = connect(visitor).await?;
                visitor.session.watch_only(std::slice::from_ref(&game));
                visitor.until(|session| session.watched(&game).is_some()).await.map(|()| visitor)
            }
        });
        let crowd = crowd.await?;
        let plies = |crowd: &[Visitor]| -> Vec<usize> {
            crowd
                .iter()
                .filter_map(|it| Some(it.session.watched(&game)?.table.history().moves().len()))
                .collect()
        };
        let (before, end) = (plies(&crowd), Instant::now() + scene.window);
        let crowd = scene.act("5,000 spectators", all_at_once(crowd, |visitor| stay(visitor, end))).await?;
        ensure!(plies(&crowd).iter().min() > before.iter().max(), "a spectator saw no moves");
        Ok(())
    })
    .await
}

fn go() -> Terms {
    serde_json::from_value(json!({"rules": {"game": "go"}})).expect("valid terms")
}

pub async fn logins(bench: &Bench) -> Result<()> {
    disturb(bench, async |scene| {
        let crowd = scene.act("10,000 logins", all_at_once(guests(&scene.target, 10_000), connect)).await?;
        let crowd = all_at_once(crowd, |mut visitor| async {
            visitor.session.seek(go());
            visitor.until(|session| session.playing().is_some()).await.map(|()| visitor)
        });
        let crowd = crowd.await?;
        let crowd = scene.act("10,000 reconnections to games", all_at_once(crowd, connect)).await?;
        ensure!(crowd.iter().all(|visitor| visitor.session.playing().is_some()), "a seat was lost");
        Ok(())
    })
    .await
}

pub async fn lobby(bench: &Bench) -> Result<()> {
    disturb(bench, async |scene| {
        let follow = |visitor| async {
            let mut visitor = connect(visitor).await?;
            visitor.ask(Request::FollowLobby).await.map(|_| visitor)
        };
        let crowd =
            scene.act("2,000 enter the lobby", all_at_once(guests(&scene.target, 2000), follow)).await?;
        let end = Instant::now() + scene.window;
        scene.act("2,000 follow it", all_at_once(crowd, |visitor| stay(visitor, end))).await.map(drop)
    })
    .await
}

pub async fn computer(bench: &Bench) -> Result<()> {
    disturb(bench, async |scene| {
        let end = Instant::now() + scene.window;
        let play = |visitor| async move {
            let (mut visitor, mut random) = (connect(visitor).await?, fastrand::Rng::with_seed(1));
            visitor.ask(Request::PlayComputer { level: 8, terms: go(), colour: None }).await?;
            while Instant::now() < end {
                visitor
                    .until(|session| session.playing().is_none_or(|game| game.table.turn() == game.seat))
                    .await?;
                let seq = visitor.session.playing().ok_or(Trouble::Lost)?.table.seq();
                move_at_random(&mut visitor, &mut random);
                visitor.until(|session| session.game().is_some_and(|game| game.table.seq() != seq)).await?;
            }
            Ok(visitor)
        };
        scene.act("100 games against level 8", all_at_once(guests(&scene.target, 100), play)).await.map(drop)
    })
    .await
}

pub async fn pairing(bench: &Bench) -> Result<()> {
    disturb(bench, async |scene| {
        let mut organiser =
            Visitor::new(&scene.target, "Olga", |login| login.organiser = Some(scene.organiser.clone()));
        organiser.connect().await?;
        let plan = json!({"type": "organise", "order": "create_tournament", "name": "Open",
            "format": {"swiss": {"rounds": 9}}, "rules": {"game": "gomoku"}});
        organiser.ask(request(plan)).await?;
        for number in 0..500 {
            direct(&mut organiser, "enter", json!({"nickname": format!("Entrant {number}")})).await?;
        }
        let mut slowest = Duration::ZERO;
        let rounds = async {
            for round in 0..9 {
                let began = Instant::now();
                direct(&mut organiser, "pair", json!({})).await?;
                slowest = slowest.max(began.elapsed());
                for direction in ["withdraw", "re_enter"].repeat(3) {
                    direct(&mut organiser, direction, json!({"entrant": round})).await?;
                }
                while direct(&mut organiser, "start", json!({})).await.is_err_and(is_being_paired) {
                    sleep(Duration::from_millis(50)).await;
                }
                for board in 0..250 {
                    let result = ["b", "w"][fastrand::Rng::with_seed(round * 250 + board).usize(..2)];
                    direct(
                        &mut organiser,
                        "set_result",
                        json!({"round": round, "board": board, "result": result}),
                    )
                    .await?;
                }
            }
            anyhow::Ok(())
        };
        scene.act("nine rounds of a 500-player Swiss", rounds).await?;
        println!("the slowest pairing took {slowest:.1?}");
        Ok(())
    })
    .await
}

fn is_being_paired(trouble: Trouble) -> bool {
    matches!(trouble, Trouble::Denied(failure) if failure.cause == "no_draft")
}

async fn direct(
    organiser: &mut Visitor,
    direction: &str,
    mut fields: Value,
) -> Result<Option<Message>, Trouble> {
    (fields["type"], fields["order"]) = (json!("organise"), json!("direct"));
    (fields["tournament"], fields["direction"]) = (json!(1), json!(direction));
    organiser.ask(request(fields)).await
}
