//! What a frame of the window costs on its heaviest screens. docs/performance.md says how to run it.

#![allow(dead_code, reason = "the driver is shared with the tests")]

#[path = "../tests/window/driver.rs"]
mod driver;
#[path = "../tests/window/hall.rs"]
mod hall;
#[path = "../tests/window/painter.rs"]
mod painter;

use std::fmt::Write as _;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use driver::{Window, scratch};
use egui::{Event, Key};
use hall::Hall;
use stonehall_server::Limits;

const FRAMES: usize = 200;
const PROJECTOR: [f32; 2] = [1920.0, 1080.0];

fn main() {
    full_board();
    long_chat();
    tournament();
    crowded_hall();
}

/// Logic, layout, a screen reader's tree and tessellation: all but the graphics driver.
fn report(name: &str, window: &mut Window) {
    window.resize(PROJECTOR).harness.run_steps(10);
    let mut frame = || {
        let began = Instant::now();
        window.harness.step();
        window.harness.ctx.tessellate(window.harness.output().shapes.clone(), 1.0);
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..FRAMES).map(|_| frame()).collect();
    times.sort();
    println!("{name}: median {:.2?}, 95th percentile {:.2?}", times[FRAMES / 2], times[FRAMES * 95 / 100]);
}

fn full_board() {
    let mut sgf = String::from("(;GM[1]SZ[19]");
    // Two solid halves, each with an empty edge.
    for (black, white) in ('b'..='i').zip('k'..='r') {
        ('a'..='s').for_each(|row| _ = write!(sgf, ";B[{black}{row}];W[{white}{row}]"));
    }
    let mut window = Window::open();
    window.send([Event::Paste(sgf + ")")]).press("Move numbers").press("To the end");
    report("19×19 with 304 numbered stones", &mut window);

    let (folder, comment) = (scratch(), "这一手很厚。 A thick move. ".repeat(1000));
    let file = folder.path().join("commented.sgf");
    let nodes = ('a'..='s')
        .flat_map(|x| ('a'..='p').map(move |y| (x, y)))
        .map(|(x, y)| format!(";B[{x}{y}]C[{comment}]"));
    std::fs::write(&file, format!("(;GM[1]SZ[19]{})", nodes.collect::<String>())).expect("it is written");
    window.next_dialog_chooses(&file).press("Back").press("Open a game record");
    let (began, mut longest) = (Instant::now(), Duration::ZERO);
    while window.control("To the end").is_none() {
        let frame = Instant::now();
        window.harness.step();
        longest = longest.max(frame.elapsed());
    }
    println!(
        "opening a 10 MB commented record: {:.0?}, with a longest frame of {longest:.1?}",
        began.elapsed()
    );
    report("a comment of 20,000 characters", window.press("To the end"));
}

fn without_limits() -> Hall {
    Hall::with_limits(Limits { per_address: 20_000, rate: 1_000_000, ..Limits::default() })
}

fn long_chat() {
    let hall = without_limits();
    let (mut ada, _bo) = hall.game(&[]);
    ada.press("Chat");
    for line in 0..600 {
        ada.send([Event::Text(format!("Line {line}: {}", "good move, well played. ".repeat(8)))])
            .keys(&[Key::Enter]);
    }
    report("a game with 600 long lines of chat", ada.sees("Line 599"));
}

fn tournament() {
    let hall = without_limits();
    let mut organiser = hall.organiser();
    organiser
        .press("Tournaments")
        .press("New tournament")
        .press("Create the tournament")
        .press("Name of a player to add");
    for number in 0..500 {
        organiser.send([Event::Text(format!("Player {number}"))]).keys(&[Key::Enter]);
        organiser.sees(&format!("· {} player", number + 1));
    }
    report(
        "the pairings of 500 players",
        organiser.press("Pair round 1").press("Start round 1").sees("Enter the result"),
    );
    report("their standings", organiser.press("Standings"));
}

fn crowded_hall() {
    stonehall_load::allow_connections(10_100).expect("the system allows it");
    let hall = without_limits();
    let cli = std::env::var_os("STONEHALL_CLI").expect("STONEHALL_CLI names stonehall-cli");
    let mut load = Command::new(cli);
    load.args([
        "load",
        &hall.address(),
        "--games=5000",
        "--game=go",
        "--moves=200",
        "--seconds=600",
        "--transport=plain",
    ]);
    let mut window = hall.guest("Ada");
    let _crowd = Crowd(load.stdout(Stdio::null()).spawn().expect("it starts"));
    // Seating them outlasts the driver's patience.
    while !window.send([]).shows("Search 10001 players") {
        std::thread::sleep(Duration::from_millis(500));
    }
    report("a lobby of 10,000 players", &mut window);
    let tab = window.texts().into_iter().find(|it| it.starts_with("Watch ·")).expect("a tab");
    report("its list of games", window.press(&tab));
    window.press("Wall view").until("50 boards", |it| {
        (it.texts().iter().filter(|it| it.starts_with("Watch Load")).count() == 50).then_some(())
    });
    report("a wall of 50 boards of 19×19", &mut window);
}

struct Crowd(Child);

impl Drop for Crowd {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
