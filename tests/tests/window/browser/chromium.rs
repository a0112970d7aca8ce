//! Chromium, driven as a user would: by real clicks, touches and an input method, at controls found by their names.

use std::io::{BufRead as _, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

use crate::driver::PATIENCE;

/// A name for this machine that the browser does not trust as it does `localhost`, like an address on a LAN.
pub const HOST: &str = "hall";

/// The screen reader's view of the page says where things are.
const LOCATE: &str = "
    const found = [...document.querySelectorAll('#mirror [role]:not([aria-disabled])')].find(it => it.ariaLabel === arguments[0]);
    const box = found?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];";

pub struct Tab {
    agent: Agent,
    /// Where WebDriver's commands go.
    session: String,
    driver: Child,
    downloads: TempDir,
    is_phone: bool,
}

impl Tab {
    /// With a size, it is a phone.
    pub fn open(phone: Option<[f32; 2]>, more_flags: &[&str]) -> Self {
        assert!(stonehall_server::has_web_client(), "run `cargo xtask web --client-only` first");
        let command = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = command.expect("chromedriver is on the PATH");
        let mut lines =
            BufReader::new(driver.stdout.as_mut().expect("it is piped")).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse::<u16>().ok()
        });
        let (downloads, rules) =
            (TempDir::new().expect("a folder"), format!("--host-resolver-rules=MAP {HOST} 127.0.0.1"));
        let mut flags =
            vec!["--headless", "--lang=en", "--window-size=1100,900", "--no-proxy-server", &rules];
        flags.extend([
            "--enable-unsafe-swiftshader",
            "--disable-background-networking",
            "--disable-component-update",
        ]);
        flags.extend((std::env::home_dir().as_deref() == Some(Path::new("/root"))).then_some("--no-sandbox"));
        flags.extend(more_flags);
        let options = json!({"args": flags});
        let wishes = json!({"goog:chromeOptions": options, "acceptInsecureCerts": true});
        let agent = Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let session = format!("http://127.0.0.1:{}/session", port.expect("chromedriver starts"));
        let mut tab = Self { agent, session, driver, downloads, is_phone: phone.is_some() };
        let opened = tab.command("", &json!({"capabilities": {"alwaysMatch": wishes}}));
        tab.session += &format!("/{}", opened["sessionId"].as_str().expect("Chromium starts"));
        tab.dev_tools(
            "Browser.setDownloadBehavior",
            json!({"behavior": "allow", "downloadPath": tab.downloads.path()}),
        );
        let watch = "window.blocked = []; addEventListener('securitypolicyviolation', it => blocked.push(it.violatedDirective))";
        tab.dev_tools("Page.addScriptToEvaluateOnNewDocument", json!({"source": watch}));
        if let Some(size) = phone {
            tab.dev_tools("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
            tab.resize(size);
        }
        tab
    }

    fn command(&self, path: &str, body: &Value) -> Value {
        let mut response = self
            .agent
            .post(self.session.clone() + path)
            .send(body.to_string())
            .expect("chromedriver answers");
        let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader()).expect("JSON");
        assert!(response.status().is_success(), "{body} failed: {answer}");
        answer["value"].take()
    }

    /// A command of Chromium's DevTools protocol.
    pub fn dev_tools(&self, method: &str, parameters: Value) -> Value {
        self.command("/goog/cdp/execute", &Value::from_iter([("cmd", method.into()), ("params", parameters)]))
    }

    pub fn resize(&self, [width, height]: [f32; 2]) {
        let screen =
            json!({"width": width as u32, "height": height as u32, "deviceScaleFactor": 1, "mobile": true});
        self.dev_tools("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn run(&self, script: &str, argument: &str) -> Value {
        self.command("/execute/sync", &json!({"script": script, "args": [argument]}))
    }

    pub fn go_to(&self, url: &str) -> &Self {
        self.command("/url", &json!({"url": url}));
        self
    }

    /// Loads the app, and turns on its support for screen readers.
    pub fn visit(&self, url: &str) -> &Self {
        self.go_to(url)
            .until("the first screen", || (self.run("return cover.hidden", "") == true).then_some(()));
        self.run("listen.click()", "");
        self
    }

    pub fn reload(&self) -> &Self {
        assert_eq!(self.run("return blocked", ""), json!([]), "the page broke its own security policy");
        self.command("/refresh", &json!({}));
        self
    }

    pub fn back(&self) -> &Self {
        self.run("history.back()", "");
        self
    }

    fn text(&self) -> String {
        self.run("return document.body.innerText", "").as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = found() {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "never found {what:?} in {:?}", self.text());
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn sees(&self, text: &str) -> &Self {
        self.until(text, || self.shows(text).then_some(()));
        self
    }

    /// The middle of an enabled control, once it has stopped moving.
    #[track_caller]
    pub fn place_of(&self, name: &str) -> [f64; 2] {
        let mut last = None;
        self.until(name, || {
            let place = serde_json::from_value(self.run(LOCATE, name)).ok()?;
            last.replace(place).filter(|&last| last == place)
        })
    }

    #[track_caller]
    pub fn press(&self, name: &str) -> &Self {
        let [x, y] = self.place_of(name);
        if self.is_phone {
            self.dev_tools(
                "Input.synthesizeTapGesture",
                json!({"x": x, "y": y, "duration": 0, "gestureSourceType": "touch"}),
            );
        } else {
            for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
                let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
                self.dev_tools("Input.dispatchMouseEvent", event);
            }
        }
        // The app takes a second press in the same place for half of a double click.
        std::thread::sleep(Duration::from_millis(500));
        self
    }

    /// Types as a Chinese input method does: letters first, which the chosen text then replaces.
    #[track_caller]
    pub fn fill(&self, field: &str, text: &str) -> &Self {
        self.press(field).until("the keyboard", || {
            (self.run("return document.activeElement.type", "") == "text").then_some(())
        });
        self.dev_tools(
            "Input.imeSetComposition",
            json!({"text": "pinyin", "selectionStart": 6, "selectionEnd": 6}),
        );
        self.dev_tools("Input.insertText", json!({"text": text}));
        self
    }

    #[track_caller]
    pub fn type_into(&self, field: &str, text: &str) -> &Self {
        self.press(field).dev_tools("Input.insertText", json!({"text": text}));
        self
    }

    #[track_caller]
    pub fn join(&self, url: &str, nickname: &str) -> &Self {
        self.visit(url).fill("Nickname", nickname).press("Join the hall")
    }

    /// Answers the open file dialog.
    pub fn choose_file(&self, path: &Path) -> &Self {
        let field = self.dev_tools("Runtime.evaluate", json!({"expression": "file"}));
        self.dev_tools(
            "DOM.setFileInputFiles",
            json!({"objectId": field["result"]["objectId"], "files": [path]}),
        );
        self
    }

    #[track_caller]
    pub fn downloaded(&self, extension: &str) -> std::path::PathBuf {
        let files =
            || std::fs::read_dir(&self.downloads).into_iter().flatten().flatten().map(|entry| entry.path());
        self.until("a download", || files().find(|path| path.extension().is_some_and(|it| it == extension)))
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.agent.delete(&self.session).call().ok();
        self.driver.kill().and_then(|()| self.driver.wait()).ok();
    }
}
