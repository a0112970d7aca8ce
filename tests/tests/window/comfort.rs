//! Sounds, settings, the keyboard and a screen reader.

use std::time::Duration;

use egui::{Key, Modifiers, ViewportCommand, ViewportId};
use egui_kittest::kittest::NodeT as _;
use stonehall::Sound;

use crate::driver::{Window, alternate, scratch};
use crate::hall::Hall;

#[test]
fn a_game_is_heard_from_its_match_to_its_result() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&["Go", "9×9"]);
    assert_eq!(ada.heard(), [Sound::Match]);
    assert_eq!(ada.play("A2").heard(), [Sound::Stone]);
    bo.sees("A2 Black");
    alternate(&mut bo, &mut ada, "A1 B1");
    assert_eq!(ada.heard(), [Sound::Stone, Sound::Capture]);
    bo.sees("Black plays B1 and captures 1.").heard();
    ada.fill("Chat", "Sorry").press("Send");
    assert_eq!(bo.sees("Ada says: Sorry").heard(), [Sound::Chat]);
    assert_eq!(bo.press("Resign").press("Yes, resign").sees("You lost").heard(), [Sound::Loss]);
    assert_eq!(ada.sees("You win").heard(), [Sound::Win]);
}

#[test]
fn low_time_is_heard_once() {
    let mut window = Window::open();
    window.press("Play on this computer").press("Per move").press("Start the game").play("H8 J9").heard();
    window.harness.run_steps(150);
    assert_eq!(window.heard(), []);
    window.harness.run_steps(100);
    assert_eq!(window.heard(), [Sound::LowTime]);
}

#[test]
fn music_is_off_until_it_is_asked_for_and_mute_silences_everything() {
    let mut window = Window::open();
    assert_eq!(window.music(), 0.0);
    assert!(window.press("Settings").press("Quiet background music").music() > 0.0);
    let mut window = window.reopen();
    assert!(window.music() > 0.0);
    window
        .press("Turn sound off")
        .press("Play on this computer")
        .press("Start the game")
        .play("H8")
        .sees("H8 Black");
    assert_eq!((window.heard(), window.music()), (vec![], 0.0));
}

#[test]
fn a_window_in_the_background_asks_for_attention_on_its_turn() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&[]);
    bo.harness.input_mut().focused = false;
    ada.press("H8");
    bo.until("a call for attention", |window| {
        let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
        commands.iter().find(|it| matches!(it, ViewportCommand::RequestUserAttention(_))).map(drop)
    });
}

#[test]
fn with_the_setting_a_mouse_confirms_by_a_second_click() {
    let mut window = Window::open();
    window.press("Settings").press("Confirm moves with the mouse too").press("Back");
    window.press("Play on this computer").press("Start the game").press("H8").press("J9").sees("Play J9");
    assert!(!window.shows("H8 Black"));
    window.press("J9").sees("J9 Black");
}

#[test]
fn with_reduced_motion_a_move_needs_no_further_frames() {
    let animates = |window: &mut Window, at| {
        window.harness.run_steps(10);
        window.press(at).harness.run_steps(2);
        window.harness.ctx.repaint_causes().iter().any(|cause| cause.file.contains("board"))
    };
    let mut window = Window::open();
    assert!(animates(window.press("Play on this computer").press("Start the game"), "H8"));
    assert!(!animates(window.press("Settings").press("Reduce motion").press("Back"), "J9"));
}

#[test]
fn the_scale_is_kept_and_never_leaves_less_room_than_a_phone_has() {
    let mut window = Window::open();
    window.press("Settings").press("200%").harness.run_steps(3);
    let mut window = window.reopen();
    window.harness.run_steps(3);
    assert_eq!(window.harness.ctx.zoom_factor(), 2.0);
    window.resize([200.0, 400.0]);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
}

/// Presses Tab until this control has the keyboard, and then Enter.
#[track_caller]
fn by_keyboard(window: &mut Window, name: &str) {
    let is_there =
        |window: &Window| window.control(name).is_some_and(|node| node.accesskit_node().is_focused());
    window.until(name, |window| window.can_press(name).then_some(()));
    assert!(
        (0..60).any(|_| is_there(window) || is_there(window.keys(&[Key::Tab]))),
        "Tab never reaches {name}"
    );
    window.harness.run_steps(5);
    let (rect, screen) =
        (window.control(name).expect("it is there").rect(), window.harness.ctx.content_rect());
    assert!(screen.contains_rect(rect), "{name} has the keyboard out of sight");
    window.keys(&[Key::Enter]);
}

#[test]
fn a_game_is_found_played_and_left_by_keyboard_alone() {
    let hall = Hall::open();
    let (mut ada, mut bo) = (hall.guest("Ada"), hall.guest("Bo"));
    ada.resize([760.0, 500.0]);
    ["Per move", "None", "Find opponent for this game"]
        .into_iter()
        .for_each(|name| by_keyboard(&mut ada, name));
    by_keyboard(&mut bo, "Play Ada");
    bo.sees("Resign");
    ada.sees("Your turn").harness.run_steps(3);
    ada.keys(&[Key::ArrowRight, Key::ArrowRight, Key::Enter]);
    bo.sees("Black plays I8.");
    ["Resign", "Yes, resign"].into_iter().for_each(|name| by_keyboard(&mut bo, name));
    ada.sees("You win").harness.key_press_modifiers(Modifiers::ALT, Key::ArrowLeft);
    ada.sees("Find opponent");
}

#[test]
fn a_screen_reader_plays_by_pressing_a_point() {
    let mut window = Window::open();
    window.press("Play on this computer").press("Start the game").sees("Black to move");
    window.control("K10").expect("a point").click_accesskit();
    window.sees("Black plays K10.").sees("K10 Black");
}

#[test]
fn preferences_in_format_1_open_whole() {
    let folder = scratch();
    std::fs::write(folder.path().join("window-1.json"), include_str!("window-1.json"))
        .expect("it is written");
    let mut window = Window::open_with(folder, "en-GB", None);
    window.press("English").press("Against the computer").sees("H8 Black").sees("I9 White").sees("level 5");
    window.press("Back").press("Join").sees("小林").sees("10.0.0.5");
    let kept = std::fs::read_to_string(window.reopen().folder().join("window-1.json")).expect("it is there");
    assert!(kept.contains("08a4128c") && kept.contains("gnugo") && kept.contains("5600"), "{kept}");
}

/// How long the window would sleep, once it has settled.
fn rest(window: &mut Window) -> Duration {
    let delay = |_| window.send([]).harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    (0..60).map(delay).max().unwrap_or_default()
}

#[test]
fn an_idle_window_asks_for_no_frames_and_a_clock_for_one_a_second() {
    let hall = Hall::open();
    assert_eq!(rest(&mut Window::open()), Duration::MAX);
    assert_eq!(rest(&mut hall.guest("Cy")), Duration::MAX);
    assert_eq!(rest(hall.game(&[]).0.press("H8")), Duration::MAX);
    let mut window = Window::open();
    window.press("Play on this computer").press("Fischer").press("Start the game").play("H8 J9");
    // The window's time is the test's own here.
    let rest = rest(&mut window);
    assert!((700..=1000).contains(&rest.as_millis()), "{rest:?}");
}
