//! Pictures of the main screens. `UPDATE_SNAPSHOTS=1 cargo test snapshots` takes them again.

use egui::Event;
use egui_kittest::SnapshotResults;

use crate::driver::{Window, alternate};
use crate::hall::{Hall, pair};
use crate::phone::{SIDEWAYS, UPRIGHT};

const DESKTOP: [f32; 2] = [900.0, 600.0];

fn take(results: &mut SnapshotResults, window: &mut Window, name: &str) {
    window.send([Event::PointerGone]).harness.run_steps(10);
    results.add(window.harness.try_snapshot(name));
}

#[test]
fn the_screens_of_a_desktop_look_as_they_did() {
    let (mut results, mut window) = (SnapshotResults::new(), Window::open());
    take(&mut results, window.resize(DESKTOP).press("Light or dark"), "home");
    take(&mut results, window.press("Light or dark").press("Settings").press("Paper"), "settings");
    window.press("Back").send([Event::Paste("f5d6c3d3c4f4".into())]).press("To the end");
    take(&mut results, &mut window, "review");

    let hall = Hall::open();
    let (mut ada, mut bo) = (hall.guest("Ada"), hall.guest("Bo"));
    take(&mut results, ada.resize(DESKTOP).sees("2 players"), "lobby");
    pair(&mut ada, &mut bo, &[]);
    alternate(&mut ada, &mut bo, "H8 J9 G9 J7 J8 G8");
    bo.fill("Chat", "Good luck!").press("Send");
    take(&mut results, ada.sees("Good luck!"), "game");
}

#[test]
fn the_screens_of_a_phone_look_as_they_did() {
    let (mut results, hall) = (SnapshotResults::new(), Hall::open());
    let (mut ada, mut bo) = (hall.guest("Ada").into_phone(UPRIGHT), hall.guest("Bo"));
    take(&mut results, &mut ada, "phone-lobby");
    for choice in ["Go", "Find opponent for this game"] {
        ada.press(choice);
    }
    bo.press("Play Ada");
    ada.sees("Your turn").press("Q16").press("Play Q16");
    bo.sees("Your turn").press("D4");
    take(&mut results, ada.sees("D4 White").press("R4"), "phone-game");
    take(&mut results, ada.press("Cancel").resize(SIDEWAYS), "phone-sideways");
}
