//! The app on a small screen, under a finger.

use egui::accesskit::Role;
use egui::{Event, Key, Pos2, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::driver::Window;
use crate::hall::Hall;

/// The smallest phone.
pub const UPRIGHT: [f32; 2] = [320.0, 568.0];
pub const SIDEWAYS: [f32; 2] = [568.0, 320.0];

fn go_on_a_phone(size: &str) -> Window {
    let mut window = Window::open().into_phone(UPRIGHT);
    window
        .press("Play on this computer")
        .press("Go")
        .press(size)
        .press("Start the game")
        .sees("Black to move");
    window
}

fn centre(window: &Window, point: &str) -> Pos2 {
    window.control(point).expect("the point is empty").rect().center()
}

#[test]
fn on_a_dense_board_only_the_button_plays_the_stone_that_a_touch_previews() {
    let mut window = go_on_a_phone("19×19");
    window.press("Q16").press("Q16").press("R16").sees("Play R16");
    assert!(!window.shows("16 Black"));
    window.press("Cancel").loses_sight_of("Play R16").press("D4").press("Play D4").sees("D4 Black");
    assert!(window.control("R16").is_some());
}

#[test]
fn on_a_small_board_a_second_touch_confirms() {
    let mut window = go_on_a_phone("9×9");
    assert!(!window.press("E5").sees("Play E5").shows("E5 Black"));
    window.press("E5").sees("E5 Black");
}

#[test]
fn a_finger_drags_the_previewed_stone_without_covering_it() {
    let mut window = go_on_a_phone("19×19");
    window.press("Q16").sees("Play Q16");
    let (from, step) = (centre(&window, "K4"), centre(&window, "L4") - centre(&window, "K4"));
    let grip = from - step * 2.0;
    window.swipe(&[from, grip, grip - step * 2.0, grip - step * 2.0 + vec2(0.0, step.x)]);
    window.press("Play O15").sees("O15 Black");
}

#[test]
fn a_smeared_touch_moves_the_stone_there_and_a_slip_cannot_pass_or_play() {
    let mut window = go_on_a_phone("9×9");
    let at = centre(window.press("C3").sees("Play C3"), "G7");
    window.swipe(&[at - vec2(8.0, 0.0), at + vec2(7.0, 0.0)]).swipe(&[at]).sees("Play G7");
    assert!(window.control("Pass").is_none() && !window.shows("G7 Black"));
}

#[test]
fn going_back_from_the_lobby_asks_a_tournaments_player_first() {
    let hall = Hall::open();
    let (mut organiser, mut ada) = (hall.organiser(), hall.guest("Ada").into_phone(UPRIGHT));
    organiser.press("Tournaments").press("New tournament").press("Create the tournament");
    ada.press("Events, something new").press("Open Gomoku tournament").press("Enter").sees("Withdraw");
    ada.press("Back").sees("Open").press("Back").press("Leave").sees("You are in a tournament");
}

/// Every control is inside the screen's width, and big enough for a finger.
#[track_caller]
fn check_fit(window: &mut Window) {
    for size in [SIDEWAYS, UPRIGHT] {
        window.resize(size).harness.run_steps(3);
        for node in window.harness.root().children_recursive() {
            let (role, name) = (node.accesskit_node().role(), node.accesskit_node().label());
            let is_control =
                matches!(role, Role::Button | Role::CheckBox | Role::TextInput | Role::Link | Role::ComboBox);
            if is_control || role == Role::Label {
                let (rect, name) = (node.rect(), name.or(node.accesskit_node().value()));
                // A crosstable scrolls sideways.
                let fits = rect.right() <= size[0] || !is_control && window.shows("Sonneborn-Berger");
                assert!(rect.left() >= 0.0 && fits, "{name:?} is at {rect:?} in {size:?}");
                assert!(!is_control || rect.size().min_elem() >= 43.5, "{name:?} is only {:?}", rect.size());
            }
        }
    }
}

#[test]
fn every_screen_outside_a_hall_fits_the_smallest_phone() {
    let mut window = Window::open().into_phone(UPRIGHT);
    check_fit(&mut window);
    for screen in ["Settings", "Join", "The rules of Go", "Against the computer"] {
        check_fit(window.press(screen));
        window.press("Back");
    }
    for step in ["Against the computer", "Go", "Byo-yomi", "Start the game", "Moves", "Menu", "Review"] {
        check_fit(window.press(step));
    }
}

#[test]
fn every_screen_in_a_hall_fits_the_smallest_phone_with_the_longest_names() {
    let hall = Hall::open();
    let (mut organiser, mut other) =
        (hall.organiser().into_phone(UPRIGHT), hall.guest("Wolfgang Wollenweber"));
    other.press("Find opponent");
    check_fit(organiser.sees("Wolfgang"));
    for screen in ["My games", "Leaderboard", "Add a password"] {
        check_fit(organiser.press("More").press(screen));
        organiser.press("Back");
    }
    let steps = [
        "More",
        "Organise",
        "Chat",
        "Watch",
        "People",
        "Events",
        "New tournament",
        "Create the tournament",
        "Enter",
        "Back",
        "Play",
        "Play Wolfgang Wollenweber",
    ];
    for step in steps {
        check_fit(organiser.press(step));
    }
    other.sees("Your turn").press("H8").press("Offer draw");
    check_fit(organiser.sees("Agree"));
    for step in ["Agree", "Chat", "Lobby", "More", "My games"] {
        check_fit(organiser.press(step));
    }
    check_fit(organiser.sees("Wolfgang"));
}

#[test]
fn a_line_of_chat_marks_its_tab_until_it_is_read() {
    let hall = Hall::open();
    let (ada, mut bo) = hall.game(&[]);
    let mut ada = ada.into_phone(UPRIGHT);
    bo.fill("Chat", "加油").press("Send");
    ada.press("Chat, something new").sees("加油").loses_sight_of("something new");
    ada.until("the field", |ada| ada.harness.query_by_role(Role::TextInput).map(|field| field.focus()));
    ada.send([]).send([Event::Text("谢谢".into())]);
    bo.press("Offer draw").sees("You have offered");
    ada.keys(&[Key::Enter]).sees("Agree");
}
