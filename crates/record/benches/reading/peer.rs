//! Reading and replaying a collection, side by side with sgfmill.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use stonehall_record::read;
use stonehall_rules::{Colour, Position};

use crate::{median, timed};

/// Interleaves the two, and insists that they agree on every game's header, length and final board.
pub fn compare(python: &OsStr, file: &Path, bytes: &[u8], rounds: usize) {
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for _ in 0..rounds {
        let ((ours, our_time), (theirs, their_time)) = (ours(bytes), sgfmill(python, file));
        assert_eq!(ours.len(), theirs.len());
        for (ours, theirs) in ours.iter().zip(&theirs) {
            assert_eq!(ours, theirs);
        }
        println!("{} games agree: {our_time:.3} s here, {their_time:.1} s in sgfmill", ours.len());
        our_times.push(our_time);
        their_times.push(their_time);
    }
    println!("Ratio of the medians: {:.0}\n", median(their_times) / median(our_times));
}

/// The same work as `peer.py`, with the same lines as its result.
fn ours(bytes: &[u8]) -> (Vec<String>, f64) {
    let (games, seconds) = timed(|| {
        let replayed = read(bytes).expect("sound games").into_iter().map(|record| {
            let (header, line) = (record.header(), record.main_line());
            let players = header.players.map(Option::unwrap_or_default);
            let (komi, result) = (record.komi().expect("a komi"), header.result.expect("a result"));
            (format!("{}|{}|{komi:?}|{result}|{}", players.black, players.white, line.moves.len()), line.end)
        });
        replayed.collect::<Vec<_>>()
    });
    (games.iter().map(|(facts, end)| format!("{facts}|{}", draw(end))).collect(), seconds)
}

fn draw(position: &Position) -> String {
    let sign = |point| match position.grid().get(point) {
        Some(Colour::Black) => 'b',
        Some(Colour::White) => 'w',
        None => '.',
    };
    position.grid().points().map(sign).collect()
}

fn sgfmill(python: &OsStr, file: &Path) -> (Vec<String>, f64) {
    let mut command = Command::new(python);
    command.args(["-X", "utf8", "-c", include_str!("peer.py")]).arg(file).stderr(Stdio::inherit());
    let output = command.output().expect("SGFMILL_PYTHON names an interpreter");
    assert!(output.status.success(), "sgfmill failed");
    let text = String::from_utf8_lossy(&output.stdout);
    let mut lines = text.lines();
    let seconds = lines.next().and_then(|line| line.parse().ok()).expect("the time comes first");
    (lines.map(str::to_owned).collect(), seconds)
}
