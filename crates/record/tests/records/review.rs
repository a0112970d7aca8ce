//! Stepping through a record, reading it and trying moves.

use stonehall_record::{Mark, NodeId, Record};
use stonehall_rules::{Colour, Illegal, Move, Point};

use crate::{at, game, moves, saved};

const BEFORE_PASS: &str = "d3c3b3b2f5a3a1";

fn last(record: &Record) -> NodeId {
    record.line_through(record.root()).pop().expect("a root")
}

#[test]
fn a_line_runs_from_the_root_through_a_node_and_on() {
    let record = game("(;(;B[aa])(;B[bb](;W[cc])(;W[dd])))");
    let side = record.children(record.root()).nth(1).unwrap();
    let line = record.line_through(side);
    let played: Vec<_> = line.iter().map(|&node| record.move_at(node)).collect();
    assert_eq!(played, [None, Some((Colour::Black, at(1, 1))), Some((Colour::White, at(2, 2)))]);
    assert_eq!((record.parent(line[2]), record.parent(line[0])), (Some(side), None));
}

#[test]
fn a_side_line_skips_what_is_impossible() {
    let record = game("(;GM[4];B[hh](;W[ii])(;W[hh];W[zz]AB[??];W[aa]))");
    let side = record.children(record.line_through(record.root())[1]).nth(1).unwrap();
    let end = record.position(*record.line_through(side).last().unwrap());
    let stones: Vec<_> = end.grid().stones().collect();
    assert_eq!(stones, [(Point::new(0, 0), Colour::White), (Point::new(7, 7), Colour::Black)]);
}

#[test]
fn the_turn_after_a_setup_is_stated_or_shown_by_the_next_move_or_the_handicap() {
    for (text, turn) in [
        ("(;AB[aa])", Colour::Black),
        ("(;AB[aa]PL[W];B[cc])", Colour::White),
        ("(;AB[aa];C[Think];W[cc])", Colour::White),
        ("(;HA[2]AB[dd][pp])", Colour::White),
    ] {
        let record = game(text);
        assert_eq!(record.position(record.root()).to_move(), turn, "{text}");
    }
}

#[test]
fn comments_lose_their_escapes_and_soft_line_breaks() {
    let record = game("(;N[Opening]C[one\r\ntwo\\\r\nfold\t\\] \\\\\n\nend\n];B[aa]C[ ])");
    assert_eq!(record.heading(record.root()).unwrap(), "Opening");
    assert_eq!(record.comment(record.root()).unwrap(), "one\ntwofold ] \\\n\nend");
    assert_eq!(record.comment(last(&record)), None);
}

#[test]
fn marks_come_one_to_a_point_and_only_on_the_board() {
    let record = game("(;SZ[9]TR[aa:ba]SQ[ba]CR[ca][zz]MA[da]LB[ea:\\:甲][fa]L[ga][ha])");
    let label = |text: &str| Mark::Label(text.into());
    let expected =
        [Mark::Triangle, Mark::Square, Mark::Circle, Mark::Cross, label(":甲"), label("a"), label("b")];
    let points = [0, 1, 2, 3, 4, 6, 7].map(|x| Point::new(x, 0));
    assert_eq!(record.marks(record.root()), points.into_iter().zip(expected).collect::<Vec<_>>());
}

#[test]
fn trying_the_recorded_move_follows_it_and_another_adds_one_variation() {
    let mut record = game("(;GM[4]SZ[15];B[hh])");
    let root = record.root();
    assert_eq!(record.try_move(root, at(7, 7)), Ok(last(&record)));
    let tried = record.try_move(root, at(0, 0)).unwrap();
    assert_eq!(record.try_move(root, at(0, 0)), Ok(tried));
    record.try_move(tried, at(1, 0)).unwrap();
    assert_eq!(saved(&record), "(;FF[4]CA[UTF-8]GM[4]SZ[15]\n(;B[hh])\n(;B[aa];W[ba]))\n");
}

#[test]
fn tried_moves_come_after_the_recorded_ones_wherever_they_are_added() {
    let mut record = game("(;GM[4]SZ[15](;B[aa](;W[ba])(;W[ca]))(;B[da]))");
    let (root, first) = (record.root(), record.line_through(record.root())[1]);
    let second = record.children(root).nth(1).unwrap();
    for (node, x) in [(second, 4), (first, 5), (root, 6), (second, 7), (last(&record), 8)] {
        record.try_move(node, at(x, 0)).unwrap();
    }
    let tree = "(;B[aa](;W[ba];B[ia])(;W[ca])(;W[fa]))(;B[da](;W[ea])(;W[ha]))(;B[ga])";
    assert_eq!(saved(&record).replace('\n', ""), format!("(;FF[4]CA[UTF-8]GM[4]SZ[15]{tree})"));
}

#[test]
fn a_tried_move_obeys_the_real_rules() {
    for (text, mv, why) in [
        ("(;AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb])", at(1, 1), Illegal::Ko),
        ("(;GM[4]RU[Renju]AB[fh][gh][hf][hg])", at(7, 7), Illegal::DoubleThree),
        ("(;GM[2])", Move::Pass, Illegal::NoPass),
    ] {
        let mut record = game(text);
        assert_eq!(record.try_move(last(&record), mv), Err(why));
        assert_eq!(saved(&record), saved(&game(text)));
    }
}

#[test]
fn a_tried_move_in_reversi_makes_the_pass_that_it_forces() {
    let mut record = game(BEFORE_PASS);
    let before = last(&record);
    let pass = record.try_move(before, at(2, 0)).unwrap();
    assert_eq!(record.move_at(pass), Some((Colour::Black, Move::Pass)));
    assert_eq!(record.try_move(before, at(2, 0)), Ok(pass));
}

#[test]
fn a_record_that_stops_before_a_forced_pass_can_be_played_on() {
    let mut record = game(&format!("{BEFORE_PASS}c1"));
    record.try_move(last(&record), at(4, 2)).unwrap();
    assert_eq!(moves(&record)[8..], [Move::Pass, at(4, 2)]);
}

#[test]
fn following_a_record_that_leaves_its_passes_out_stays_on_its_line() {
    let text = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])";
    let mut record = game(text);
    assert_eq!(moves(&record).len(), 10);
    let mut node = record.root();
    for point in moves(&record).into_iter().filter_map(Move::point) {
        node = record.try_move(node, point.into()).unwrap();
    }
    assert_eq!((node, saved(&record)), (last(&record), saved(&game(text))));
}

#[test]
fn comments_change_and_tried_moves_are_taken_back_without_touching_the_rest() {
    let mut record = game("(;SZ[9]C[old](;B[aa]XX[kept];W[bb]C[gone])(;B[cc]))");
    let (root, end, newest) = (record.root(), last(&record), record.newest_node());
    record.try_move(root, Move::Place([4, 4].into())).unwrap();
    record.set_comment(root, "新的] \\");
    record.set_comment(end, "");
    record.take_back_to(newest);
    assert_eq!(saved(&record), saved(&game("(;SZ[9]C[新的\\] \\\\](;B[aa]XX[kept];W[bb])(;B[cc]))")));
}
