//! Passwords, ratings and history.

use crate::driver::{Window, alternate, scratch};
use crate::hall::{Hall, pair};
use crate::online::BLACK_WINS;

const PASSWORD: &str = "correct horse";

fn choose_password(window: &mut Window, password: &str) {
    window.fill("New password (8 characters or more)", password).fill("New password again", password);
    window.press("Save the password");
}

pub fn account(hall: &Hall, nickname: &str) -> Window {
    let mut window = hall.guest(nickname);
    choose_password(window.press("Add a password"), PASSWORD);
    window.sees("password has been saved").press("Back");
    window
}

#[test]
fn a_password_lets_its_owner_in_from_another_computer() {
    let hall = Hall::open();
    let (mut here, mut there) = (account(&hall, "Ada"), Window::open());
    there.try_joining("Ada", &hall.address()).sees("belongs to an account");
    there.fill("Password", "a wrong guess").press("Join the hall").sees("password is wrong");
    there.fill("Password", PASSWORD).press("Join the hall").sees("Find opponent");
    here.sees("joined from somewhere else");
}

#[test]
fn a_shared_computer_forgets_an_account_unless_asked_to_keep_it() {
    let hall = Hall::open();
    let mut window = account(&hall, "Ada").reopen();
    window.press("Join").press("Join the hall").fill("Password", PASSWORD);
    window.press("Stay logged in on this computer").press("Join the hall").sees("Find opponent");
    let mut window = window.reopen();
    window.press("Join").press("Join the hall").press("Account").press("Log out");
    window.press("Join").press("Join the hall").sees("belongs to an account");
}

#[test]
fn a_password_can_be_changed_and_an_account_deleted() {
    let hall = Hall::open();
    let mut ada = account(&hall, "Ada");
    choose_password(ada.press("Account"), "short");
    choose_password(ada.sees("needs at least 8").fill("Current password", PASSWORD), "battery staple");
    ada.loses_sight_of("needs at least 8")
        .press("Log out on other computers")
        .sees("Other computers now need");
    ada.press("Delete the account")
        .fill("Password", PASSWORD)
        .press("Delete for good")
        .sees("password is wrong");
    ada.fill("Password", "battery staple").press("Delete for good").sees("Play on this computer");
    hall.guest("Ada").sees("Add a password");
}

#[test]
fn a_rated_game_reaches_the_leaderboard_the_profile_and_the_history() {
    let hall = Hall::open();
    let (mut ada, mut bo) = (account(&hall, "Ada"), account(&hall, "Bo"));
    pair(&mut ada, &mut bo, &["Rated"]);
    alternate(&mut ada, &mut bo, BLACK_WINS);
    ada.sees("Ada · 1500? +162").press("Lobby").press("Leaderboard").sees("1662?").press("Bo");
    ada.sees("0 won · 0 drawn · 1 lost").sees("Gomoku rating over time").sees("Against Ada");
    ada.fill("Search by opponent", "zed").sees("No finished games").fill("Search by opponent", "ad");
    ada.press("Review").sees("L8 Black");
}

#[test]
fn a_guests_history_is_paged_and_exports_whole() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&["9×9"]);
    for game in 1..=21 {
        let (black, white) = if game % 2 == 1 { (&mut ada, &mut bo) } else { (&mut bo, &mut ada) };
        alternate(black, white, "E5 E6");
        ada.press("Resign").press("Yes, resign");
        if game < 21 {
            ada.press("Rematch");
            bo.press("Accept rematch").sees("No moves yet");
            ada.sees("No moves yet");
        }
    }
    let folder = scratch();
    let file = folder.path().join("all.sgf");
    ada.sees("You lost").press("Lobby").press("My games").sees("21 lost").press("Older").sees("Page 2");
    ada.until("one game", |ada| {
        (ada.texts().iter().filter(|text| *text == "Against Bo").count() == 1).then_some(())
    });
    ada.next_dialog_chooses(&file).press("Save all as SGF").sees("Saved");
    ada.next_dialog_chooses(&file)
        .press("Back")
        .press("Leave")
        .press("Open a game record")
        .sees("Game 1 of 21");
}

#[test]
fn the_next_person_cannot_undo_their_way_to_a_password() {
    let hall = Hall::open();
    let mut window = account(&hall, "Ada").reopen();
    window.press("Join").press("Join the hall").fill("Password", PASSWORD).harness.run_steps(30);
    window.press("Join the hall").press("Account").press("Log out");
    window.press("Join").press("Join the hall").press("Password");
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::Z);
    window.harness.run_steps(3);
    assert_eq!(window.control("Password").and_then(|field| field.value()).as_deref(), Some(""));
}

#[test]
fn a_password_typed_for_one_hall_does_not_go_to_another() {
    let (one, other) = (Hall::open(), Hall::open());
    let _owners = [account(&one, "Ada"), account(&other, "Ada")];
    let mut window = Window::open();
    window.try_joining("Ada", &one.address()).fill("Password", PASSWORD);
    window.fill("Host's address", &other.address()).press("Join the hall").sees("belongs to an account");
}
