//! The hall inside the window.

use egui::{ViewportCommand, ViewportEvent, ViewportId};

use crate::driver::{Window, alternate, scratch};
use crate::hall::{Hall, pair};

fn at_host_screen(port: &str) -> Window {
    let mut window = Window::open();
    window.press("Host").fill("Nickname", "Ada").press("Invitation code and port");
    window.fill("Port", port).keys(&[egui::Key::Enter]);
    window
}

/// Presses Start, and returns the address for a second window.
fn start(host: &mut Window) -> String {
    host.press("Start").until("the address", |window| {
        window
            .texts()
            .iter()
            .find_map(|text| Some(text.split_once("computer joins ")?.1.split_once(". ")?.0.to_owned()))
    })
}

pub fn host_with_invitation(code: &str) -> (Window, String) {
    let mut host = at_host_screen("0");
    let address = start(host.fill("Invitation code (leave it empty to let anybody in)", code));
    (host, address)
}

#[test]
fn the_hosts_link_pasted_as_an_address_carries_the_invitation() {
    let (_host, address) = host_with_invitation("三班 1");
    Window::open().join("Bo", &format!("http://{address}/#code=%E4%B8%89%E7%8F%AD+1"));
}

fn hosted_game() -> (Window, Window) {
    let mut host = at_host_screen("0");
    let mut guest = host.beside();
    guest.join("Bo", &start(&mut host));
    host.sees("Bo").press("Go to the lobby");
    pair(&mut host, &mut guest, &[]);
    alternate(&mut host, &mut guest, "H8 H9");
    (host, guest)
}

fn stop_during_game(host: &mut Window) {
    host.press("Lobby").press("Back").press("Stop hosting").sees("still being played").press("Yes, stop");
}

#[test]
fn two_windows_on_one_computer_play_and_stopping_asks_first() {
    let (mut host, mut guest) = hosted_game();
    stop_during_game(&mut host);
    guest.sees("The host has stopped");
    host.press("Start").sees("H9 White");
}

#[test]
fn closing_the_window_with_a_game_running_asks_first() {
    let (mut host, _guest) = hosted_game();
    let sent = |host: &Window, command| {
        host.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
    };
    host.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    host.harness.step();
    assert!(sent(&host, ViewportCommand::CancelClose));
    host.sees("still being played").press("Close");
    assert!(sent(&host, ViewportCommand::Close));
}

#[test]
fn a_port_in_use_is_named() {
    let other = std::net::TcpListener::bind("0.0.0.0:0").expect("a free port");
    let port = other.local_addr().expect("it is bound").port().to_string();
    at_host_screen(&port).press("Start").sees(&format!("Port {port} is in use"));
}

#[test]
fn an_invitation_code_keeps_strangers_out_and_can_be_changed() {
    const FIELD: &str = "Invitation code (leave it empty to let anybody in)";
    let mut host = at_host_screen("0");
    let address = start(host.fill(FIELD, "class 3"));
    let mut guest = Window::open();
    guest.try_joining("Bo", &address).sees("needs an invitation code");
    host.sees("Nobody else has joined").fill(FIELD, "class 4");
    guest.fill("Invitation code", "class 3").press("Join the hall").sees("code is wrong");
    guest.fill("Invitation code", "class 4").press("Join the hall").sees("Find opponent");
}

#[test]
fn a_backup_made_during_a_game_is_restored_into_another_folder() {
    let (mut host, _guest) = hosted_game();
    let (stick, elsewhere) = (scratch(), scratch());
    let backup = elsewhere.path().join("backup.db");
    host.press("Lobby").press("Back").next_dialog_chooses(&backup).press("Back up").sees("Saved");
    host.press("Your turn");
    stop_during_game(&mut host);
    host.next_dialog_chooses(stick.path())
        .press("Use another folder")
        .sees(&stick.path().display().to_string());
    host.next_dialog_chooses(&backup).press("Restore").press("Replace them").sees("has been restored");
    host.press("Start").sees("H9 White");
}

#[test]
fn a_host_can_be_a_guest_elsewhere() {
    let (mut host, hall) = (at_host_screen("0"), Hall::open());
    start(&mut host);
    host.sees("Nobody else has joined").press("Back").join("Ada", &hall.address());
    host.press("Leave").press("Host").press("Go to the lobby").sees("Organise");
}
