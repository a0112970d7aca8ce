//! Processor time to read, replay and step through records that it makes itself.
//!
//! Optional variables: `SGFMILL_PYTHON`, an interpreter that has sgfmill; `STONEHALL_CLI`, a program to time
//! with GNU time; `MIB`, the size of the awkward files (32); `ROUNDS`, the runs behind each median (3).

mod awkward;
mod games;
mod peer;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use cpu_time::ProcessTime;
use fastrand::Rng;
use stonehall_record::{NodeId, Record, read};

fn main() {
    let setting = |name, default| env::var(name).map_or(default, |text| text.parse().expect("a number"));
    let (rounds, mib) = (setting("ROUNDS", 3), setting("MIB", 32));
    let mut rng = Rng::with_seed(1);
    let collection = games::go_games(10_000, &mut rng);
    if let Some(python) = env::var_os("SGFMILL_PYTHON") {
        peer::compare(&python, &save("collection", &collection), collection.as_bytes(), rounds);
    }
    println!(
        "{:<17}{:>6}{:>10}{:>11}{:>10}   record info",
        "File", "MiB", "Read, ms", "Replay, ms", "Step, ms"
    );
    let usual = [("collection", collection), ("commented", games::commented_game(10_000_000, &mut rng))];
    for (name, text) in usual.into_iter().chain(awkward::files(mib << 20, &mut rng)) {
        measure(name, &text, rounds);
    }
}

fn measure(name: &str, text: &str, rounds: usize) {
    let millis = |work: &dyn Fn()| 1000.0 * median((0..rounds).map(|_| timed(work).1).collect());
    let open = || read(text.as_bytes()).expect("a sound file");
    let reading = millis(&|| drop(black_box(open())));
    let records = open();
    let replaying = millis(&|| records.iter().for_each(|record| drop(black_box(record.main_line()))));
    let record = &records[0];
    let stops = [record.root(), deepest(record)];
    let stepping = stops.map(|node| millis(&|| step(record, node))).into_iter().fold(0.0, f64::max);
    let (mib, command) = (text.len() as f64 / f64::from(1 << 20), through_cli(&save(name, text)));
    println!("{name:<17}{mib:>6.1}{reading:>10.0}{replaying:>11.1}{stepping:>10.2}   {command}");
}

/// What a review asks of a record on going to a node.
fn step(record: &Record, node: NodeId) {
    let moves = record.line_through(node).into_iter().filter_map(|node| record.move_at(node)).count();
    let ways_on: Vec<_> = record.children(node).take(26).map(|child| record.move_at(child)).collect();
    black_box((moves, ways_on, record.position(node).forbidden(), record.comment(node), record.marks(node)));
}

fn deepest(record: &Record) -> NodeId {
    let mut level = vec![record.root()];
    loop {
        let next: Vec<_> = level.iter().flat_map(|&node| record.children(node)).collect();
        if next.is_empty() {
            return level[0];
        }
        level = next;
    }
}

/// One run's processor time and peak memory.
fn through_cli(file: &Path) -> String {
    let Some(cli) = env::var_os("STONEHALL_CLI") else { return String::new() };
    let mut command = Command::new("time");
    command.args(["-f", "%U %S %M"]).arg(cli).args(["record", "info", "--json"]).arg(file);
    let output = command.stdout(Stdio::null()).output().expect("GNU time is installed");
    let report = String::from_utf8_lossy(&output.stderr);
    let figures: Vec<f64> = report.split_whitespace().map_while(|word| word.parse().ok()).collect();
    match figures[..] {
        [user, system, kib] if output.status.success() => {
            format!("{:.2} s, {:.0} MiB", user + system, kib / 1024.0)
        }
        _ => panic!("{report}"),
    }
}

/// The files stay in Cargo's folder for scratch data, where a profiler can use them.
fn save(name: &str, text: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&file, text).expect("room for the file");
    file
}

/// With the processor seconds that it took, which other work on the machine disturbs less than the clock.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
