//! Opening, reviewing and saving records.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key};

use crate::driver::{Window, scratch};
use crate::local::start;
use crate::online::BLACK_WINS;

const ANNOTATED: &str =
    r"(;GM[1]SZ[9]PB[小明\]]PW[Bo]XX[kept];B[ee](;W[cc]C[The usual reply.])(;W[gg]C[Bolder.]))";

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn pasted(text: &str) -> Window {
    let mut window = Window::open();
    window.send([Event::Paste(text.into())]);
    window
}

#[test]
fn a_record_is_stepped_through_with_its_variations_and_comments() {
    let mut window = pasted(ANNOTATED);
    window.sees("小明]").keys(&[Key::ArrowRight]).sees("E5 Black").press("Variation G3").sees("Bolder.");
    window.keys(&[Key::ArrowUp]).sees("The usual reply.").sees("C7 White");
    window.keys(&[Key::Home]).loses_sight_of("E5 Black").keys(&[Key::End]).sees("C7 White");
}

#[test]
fn a_tried_move_is_saved_beside_everything_that_was_there() {
    let mut window = pasted(ANNOTATED);
    let file = window.folder().join("棋谱.sgf");
    window
        .press("One move on")
        .play("A1")
        .sees("A1 White")
        .press("Back to the main line")
        .loses_sight_of("A1 White");
    window.next_dialog_chooses(&file).press("Save").sees("Saved");
    let saved = std::fs::read_to_string(&file).expect("it was saved");
    for part in [r"PB[小明\]]", "XX[kept]", "C[Bolder.]", "W[ai]"] {
        assert!(saved.contains(part), "{part} is missing from {saved}");
    }
}

#[test]
fn a_saved_game_opens_by_dialog_by_dropping_and_as_an_argument() {
    let mut window = start(&[]);
    let file = window.folder().join("game.psq");
    window.play(BLACK_WINS).next_dialog_chooses(&file).press("Save").sees("Saved");

    let (mut by_dialog, mut by_dropping) = (Window::open(), Window::open());
    by_dialog.next_dialog_chooses(&file).press("Open a game record");
    by_dropping.harness.input_mut().dropped_files.push(Arc::new(Dropped(file.clone())));
    for mut opened in [by_dialog, by_dropping, Window::open_with(scratch(), "en", Some(file))] {
        opened.press("To the end").sees("L8 Black").sees("A4 White");
    }
}

#[test]
fn a_broken_record_names_the_cause_and_the_place() {
    pasted("(;GM[1]SZ[9]\n;B[ee];W[zz])").sees("“zz” is not a point on the board (line 2");
    Window::open_with(scratch(), "en", Some("no-such-game.sgf".into())).sees("there is no such file");
}

#[test]
fn a_folder_of_games_opens_as_a_list_to_search_although_one_is_broken() {
    let folder = scratch();
    let files = [
        ("a.sgf", ANNOTATED),
        ("职业/b.SGF", "(;GM[1]SZ[9]PB[Shusaku];B[aa])"),
        ("c.sgf", "(;GM[1"),
        ("d.jpg", ""),
    ];
    std::fs::create_dir(folder.path().join("职业")).expect("it is made");
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).expect("it is written");
    }
    let mut window = Window::open_with(scratch(), "en", Some(folder.path().into()));
    window.sees("One file was left out: c.sgf").press("Game 1 of 2").sees("1. 小明]");
    window
        .fill("Search by player, file, date or event", "b.sgf")
        .loses_sight_of("1. 小明]")
        .press("2. Shusaku – White · b.SGF");
    let file = window.folder().join("mine");
    window.press("To the end").sees("A9 Black").next_dialog_chooses(&file).press("Save").sees("mine.sgf");
    let saved = std::fs::read_to_string(file.with_extension("sgf")).expect("it was saved");
    assert!(saved.contains("Shusaku") && !saved.contains("小明"), "{saved}");
}

#[test]
fn leaving_a_review_with_unsaved_work_asks_first() {
    let mut window = pasted(ANNOTATED);
    let file = window.folder().join("work.sgf");
    window.play("A1").press("Back").sees("not saved").press("Cancel");
    window.next_dialog_chooses(&file).press("Save").sees("Saved").press("Back").sees("Open a game record");
}

#[test]
fn a_comment_is_written_and_a_stray_move_undone_before_saving() {
    let mut window = pasted(ANNOTATED);
    let file = window.folder().join("work.sgf");
    window
        .press("To the end")
        .play("A1")
        .press("Undo")
        .loses_sight_of("A1 Black")
        .press("Comment")
        .sees("The comment on this move");
    window.send([Event::Text(" 好[棋]".into())]).press("Back").sees("not saved").press("Cancel");
    window.next_dialog_chooses(&file).press("Save").sees("Saved");
    let saved = std::fs::read_to_string(&file).expect("it was saved");
    assert!(saved.contains(r"(;W[cc]C[The usual reply. 好[棋\]])") && saved.contains("Bolder."), "{saved}");
}

#[test]
fn a_handicap_in_the_second_node_is_on_the_board_from_the_start() {
    pasted("(;GM[1]SZ[9]HA[2];AB[cg][gc];W[ee])").sees("C3 Black");
}
