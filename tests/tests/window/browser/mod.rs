//! The browser client in real Chromium, beside real windows.
//!
//! These need `chromedriver`, and the client from `cargo xtask web`: `cargo test browser -- --ignored`.

mod chromium;

use chromium::{HOST, Tab};
use serde_json::json;

use crate::driver::Window;
use crate::hall::Hall;
use crate::phone::{SIDEWAYS, UPRIGHT};

fn page(address: &str) -> String {
    format!("http://{}/", address.replace("127.0.0.1", HOST))
}

/// The tab has black, and wins. Half way it is reloaded.
fn play_against_a_window(tab: &Tab, hall: &Hall, mut play: impl FnMut(&str)) -> Window {
    let mut bo = hall.guest("Bo");
    tab.join(&page(&hall.address()), "小林").press("Find opponent");
    bo.press("Play 小林");
    for (black, white) in [("D8", "D9"), ("E8", "E9"), ("F8", "F9"), ("G8", "G9")] {
        tab.sees("Your turn");
        play(black);
        bo.sees(&format!("{black} Black")).sees("Your turn");
        if black == "E8" {
            tab.reload().sees("E8 Black");
        }
        bo.press(white);
        tab.sees(&format!("White plays {white}."));
    }
    play("H8");
    tab.sees("You win");
    bo.sees("You lost");
    bo
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn a_desktop_browser_plays_a_window_through_a_reload_and_keeps_the_record() {
    let (hall, tab) = (Hall::open(), Tab::open(None, &[]));
    play_against_a_window(&tab, &hall, |at| _ = tab.press(at));
    let record = tab.press("Save").downloaded("sgf");
    assert!(std::fs::read_to_string(&record).expect("it is text").contains("PB[小林]"));

    tab.back().sees("Find opponent").back().sees("Against the computer");
    tab.dev_tools("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
    tab.press("Open a game record").choose_file(&record).press("Analyse").sees("Who was ahead");
    let elsewhere = "return performance.getEntriesByType('resource').map(it => it.name).filter(it => !it.startsWith(origin))";
    assert_eq!(tab.run(elsewhere, ""), json!([]));
    tab.reload();
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn a_phone_plays_a_window_by_touch_through_a_reload_and_chats_above_its_keyboard() {
    let (hall, tab) = (Hall::open(), Tab::open(Some(UPRIGHT), &[]));
    let mut bo = play_against_a_window(&tab, &hall, |at| {
        tab.resize(if at == "G8" { SIDEWAYS } else { UPRIGHT });
        assert!(!tab.sees("Your turn").press(at).shows(&format!("{at} Black")));
        tab.press(&format!("Play {at}"));
    });
    tab.press("Chat").fill("Chat", "承让");
    let above_keyboard = [UPRIGHT[0], 260.0];
    tab.resize(above_keyboard);
    tab.until("the field in sight", || {
        (tab.place_of("Send")[1] + 22.0 <= above_keyboard[1].into()).then_some(())
    });
    tab.press("Send");
    assert!(!bo.sees("承让").shows("pinyin"));
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn a_phone_that_was_locked_while_the_hall_restarted_returns_to_its_seat() {
    let (mut hall, tab) = (Hall::open(), Tab::open(Some(UPRIGHT), &[]));
    let mut ada = hall.guest("Ada");
    ada.press("Find opponent");
    tab.join(&page(&hall.address()), "Bo").press("Find opponent").sees("Menu");
    tab.dev_tools("Page.setWebLifecycleState", json!({"state": "frozen"}));
    ada.sees("Your turn").press("H8").sees("H8 Black");
    hall.stop();
    hall.start();
    tab.dev_tools("Page.setWebLifecycleState", json!({"state": "active"}));
    tab.dev_tools("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
    // The network is slow to wake: the first connection after a reload fails.
    let flaky = "const Real = WebSocket; WebSocket = function () { WebSocket = Real; return new Real(`ws://${location.host}/`) }";
    tab.sees("Your turn").dev_tools("Page.addScriptToEvaluateOnNewDocument", json!({"source": flaky}));
    tab.reload().sees("Your turn").press("J9").press("Play J9");
    ada.sees("J9 White");
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn the_hosts_link_carries_the_invitation_and_others_open_a_game_or_the_wall() {
    let ((mut host, address), tab) = (crate::hosting::host_with_invitation("三班 1"), Tab::open(None, &[]));
    let link =
        host.until("a QR code", |host| host.texts().into_iter().find(|text| text.starts_with("QR code for")));
    let link = format!("{}#{}", page(&address), link.split_once('#').expect("it has the code").1);
    tab.visit(&link).sees("Download Stonehall for").sees("need HTTPS");
    tab.reload().fill("Nickname", "Projector").press("Join the hall").sees("Find opponent");
    assert_eq!(tab.run("return location.hash", ""), "");

    host.press("Go to the lobby")
        .press("Against the computer")
        .press("Black")
        .press("Start the game")
        .press("H8");
    tab.go_to(&format!("{}#wall", page(&address))).sees("Watch Ada").reload().sees("Watch Ada");
    let shared = host
        .press("Share a link")
        .until("a link", |host| host.texts().into_iter().find(|it| it.contains("#game=")));
    tab.go_to(&format!("{}#{}", page(&address), shared.split_once('#').expect("a link").1)).sees("H8 Black");
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn the_computer_answers_each_game_from_a_worker() {
    let (hall, tab) = (Hall::open(), Tab::open(None, &[]));
    tab.visit(&page(&hall.address())).press("Back").press("Against the computer");
    for (game, at) in [("Gomoku", "H8"), ("Reversi", "d3"), ("Go", "Q16")] {
        tab.press(game).press("Start the game");
        if game != "Gomoku" {
            tab.press("New game");
        }
        tab.press(at).sees("White plays").press("Hint").sees("would play").press("New game");
    }
    tab.back().sees("Q16 Black").reload().sees("Q16 Black");
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn an_account_is_made_over_https_and_outlives_a_reload() {
    let (hall, tab) = (Hall::open(), Tab::open(None, &[]));
    let secure = page(&hall.address()).replace("http", "https");
    tab.join(&secure, "Ada").press("Add a password");
    for field in ["New password (8 characters or more)", "New password again"] {
        tab.type_into(field, "correct horse");
    }
    tab.press("Save the password")
        .sees("has been saved")
        .reload()
        .press("Account")
        .press("Log out")
        .sees("Against the computer");
    tab.visit(&secure)
        .press("Join the hall")
        .sees("Give its password")
        .type_into("Nickname", " ")
        .type_into("Password", "correct horse");
    tab.press("Join the hall").sees("Leaderboard");
    tab.go_to("about:blank").visit(&secure).sees("Join the hall");
}

#[test]
#[ignore = "needs Chromium and the browser client"]
fn a_browser_that_cannot_run_it_says_why() {
    let hall = Hall::open();
    let tab = Tab::open(None, &["--disable-3d-apis"]);
    tab.go_to(&page(&hall.address())).sees("no WebGL");
    tab.dev_tools("Page.addScriptToEvaluateOnNewDocument", json!({"source": "delete window.WebAssembly"}));
    tab.reload().sees("too old").sees("版本过旧");
}
