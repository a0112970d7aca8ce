//! Files of a chosen size that are built to be slow, each in its own way.

use fastrand::Rng;
use stonehall_rules::Point;

use crate::games::{name, transcripts};

/// Each with its name.
pub fn files(bytes: usize, rng: &mut Rng) -> impl Iterator<Item = (&'static str, String)> {
    let nested = bytes / "(;B[aa])".len() - 1;
    let shapes = [
        ("transcripts", String::new(), transcripts(2000, rng), String::new()),
        ("one-line", "(;".into(), ";B[aa];W[ss]".into(), ")".into()),
        ("side-by-side", "(;".into(), "(;B[aa])".into(), ")".into()),
        ("nested", "(;".into(), "(;B[aa]".into(), ")".repeat(nested + 1)),
        ("one-comment", "(;C[".into(), "Too slow here.\n".into(), "];B[aa])".into()),
        ("marks", "(;TR".into(), "[aa:ss]".into(), ")".into()),
        ("fill-and-clear", "(;".into(), ";AB[aa:ss];AE[aa:ss]".into(), ")".into()),
        ("fill-and-capture", "(;".into(), ";AB[aa:ss]W[jj]".into(), ")".into()),
        ("winding-group", winding_group(), ";B[aa]".into(), ")".into()),
    ];
    shapes.into_iter().map(move |(name, head, part, tail): (_, String, String, String)| {
        let repeats = if name == "nested" { nested } else { (bytes - head.len() - tail.len()) / part.len() };
        (name, head + &part.repeat(repeats) + &tail)
    })
}

/// A black group that winds up and down the whole board between white walls, with its one liberty at the far
/// end. Every move at the near end has to follow it all the way.
fn winding_group() -> String {
    let mut sgf = "(;AB[aa:ss]AE[ss]AW".to_owned();
    for x in (2..18).step_by(2) {
        let top = 1 - x / 2 % 2;
        sgf += &format!("[{}:{}]", name(Point::new(x, top)), name(Point::new(x, top + 17)));
    }
    sgf
}
