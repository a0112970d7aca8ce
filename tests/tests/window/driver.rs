//! A window without a screen, and a user's hands for it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Pos2, TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use egui_kittest::{Harness, Node};
use stonehall::{App, Chooser, Filter, Sound, Speaker, Surroundings};
use tempfile::TempDir;

use crate::painter::Painter;

/// Only a broken test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Answers every file dialog with the path that the test has put here.
#[derive(Default)]
pub struct Dialogs(Mutex<Option<PathBuf>>);

impl Chooser for Dialogs {
    fn file_to_open(&self, _: &[Filter]) -> Option<PathBuf> {
        self.folder()
    }

    fn file_to_save(&self, _: &str, _: &[Filter]) -> Option<PathBuf> {
        self.folder()
    }

    fn folder(&self) -> Option<PathBuf> {
        self.0.lock().ok()?.take()
    }
}

/// What has been played, and how loud the music is.
#[derive(Default)]
pub struct Ear(Mutex<(Vec<Sound>, f32)>);

impl Speaker for Ear {
    fn play(&self, sound: Sound, _: f32) {
        self.0.lock().expect("nothing panicked").0.push(sound);
    }

    fn music(&self, volume: f32) {
        self.0.lock().expect("nothing panicked").1 = volume;
    }
}

pub struct Window {
    ear: Arc<Ear>,
    /// Whether presses come from a finger.
    is_touched: bool,
    pub harness: Harness<'static, App>,
    dialogs: Arc<Dialogs>,
    folder: Arc<TempDir>,
    last_click: Pos2,
}

pub fn scratch() -> Arc<TempDir> {
    Arc::new(TempDir::new().expect("a temporary folder"))
}

impl Window {
    /// On a computer of its own.
    pub fn open() -> Self {
        Self::open_with(scratch(), "en-GB", None)
    }

    pub fn open_with(folder: Arc<TempDir>, locale: &str, record: Option<PathBuf>) -> Self {
        let (dialogs, ear) = (Arc::new(Dialogs::default()), Arc::new(Ear::default()));
        let surroundings = Surroundings {
            folder: folder.path().into(),
            locale: locale.into(),
            records: record.into_iter().collect(),
            chooser: dialogs.clone(),
            speaker: ear.clone(),
            lan: false,
        };
        let builder = Harness::builder().with_size([1040.0, 900.0]).with_step_dt(0.1).allow_missing_glyphs();
        let harness = builder
            .with_max_steps(100)
            .renderer(Painter::default())
            .build_eframe(|new| App::new(&new.egui_ctx, surroundings));
        Self { harness, ear, is_touched: false, dialogs, folder, last_click: Pos2::ZERO }
    }

    pub fn resize(&mut self, size: [f32; 2]) -> &mut Self {
        self.harness.set_size(size.into());
        self.harness.run_steps(2);
        self
    }

    /// Makes it a touch screen of this size.
    pub fn into_phone(mut self, size: [f32; 2]) -> Self {
        self.is_touched = true;
        self.resize(size).click_at(Pos2::new(1.0, size[1] - 1.0)).harness.run_steps(3);
        self
    }

    /// The sounds since the last call.
    pub fn heard(&mut self) -> Vec<Sound> {
        self.harness.run_steps(2);
        std::mem::take(&mut self.ear.0.lock().expect("nothing panicked").0)
    }

    pub fn music(&mut self) -> f32 {
        self.harness.run_steps(2);
        self.ear.0.lock().expect("nothing panicked").1
    }

    /// A second window on the same computer.
    pub fn beside(&self) -> Self {
        Self::open_with(Arc::clone(&self.folder), "en-GB", None)
    }

    pub fn reopen(self) -> Self {
        let folder = Arc::clone(&self.folder);
        drop(self);
        Self::open_with(folder, "en-GB", None)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn next_dialog_chooses(&mut self, path: &Path) -> &mut Self {
        *self.dialogs.0.lock().expect("no dialog panicked") = Some(path.into());
        self
    }

    /// Every text that a screen reader would find.
    pub fn texts(&self) -> Vec<String> {
        let texts = |node: Node<'_>| {
            let node = node.accesskit_node();
            if node.role() == Role::TextRun { [None, None] } else { [node.label(), node.value()] }
        };
        self.harness.root().children_recursive().flat_map(texts).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut found: impl FnMut(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            self.harness.step();
            if let Some(found) = found(self) {
                return found;
            }
            let texts = || self.texts().into_iter().filter(|text| text.len() > 3).collect::<Vec<_>>();
            assert!(began.elapsed() < PATIENCE, "never found {what:?} among {:#?}", texts());
            std::thread::sleep(Duration::from_millis(3));
        }
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |window| window.shows(text).then_some(()));
        self
    }

    #[track_caller]
    pub fn loses_sight_of(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the end of {text}"), |window| (!window.shows(text)).then_some(()));
        self
    }

    /// The first control with this name, enabled or not.
    pub fn control<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        self.harness.query_all_by_label(name).find(|node| node.accesskit_node().role() != Role::Label)
    }

    pub fn can_press(&self, name: &str) -> bool {
        self.control(name).is_some_and(|node| !node.accesskit_node().is_disabled())
    }

    /// Clicks a control, once it is enabled and has stopped moving.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        // On a phone it may be behind the tabs.
        let (mut last, mut is_first_sight) = (None, self.is_touched);
        let place = self.until(name, |window| {
            let node = window.control(name).filter(|_| window.can_press(name))?;
            let place = node.rect().center();
            if std::mem::take(&mut is_first_sight) || !window.harness.ctx.content_rect().contains(place) {
                node.scroll_to_me();
                return None;
            }
            last.replace(place).filter(|&last| last == place)
        });
        // Not the second half of a double click.
        if place.distance(self.last_click) < 16.0 {
            self.harness.run_steps(5);
        }
        self.click_at(place)
    }

    pub fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.last_click = pos;
        if self.is_touched {
            return self.swipe(&[pos]);
        }
        self.send([Event::PointerMoved(pos)]).send([button(pos, true), button(pos, false)])
    }

    /// A finger comes down on the first point, and leaves at the last.
    pub fn swipe(&mut self, path: &[Pos2]) -> &mut Self {
        let touch = |phase, pos| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        };
        let (first, last) = (path[0], path[path.len() - 1]);
        self.send([Event::PointerMoved(first), button(first, true), touch(TouchPhase::Start, first)]);
        for &pos in &path[1..] {
            self.send([Event::PointerMoved(pos), touch(TouchPhase::Move, pos)]);
        }
        self.send([button(last, false), Event::PointerGone, touch(TouchPhase::End, last)])
    }

    /// Events that come in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self
    }

    pub fn keys(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.harness.key_press(key);
            self.harness.run_steps(2);
        }
        self
    }

    /// Replaces what is in a field.
    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) -> &mut Self {
        self.press(field).harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.keys(&[Key::Backspace]).send([Event::Text(text.into())])
    }

    /// Fills in the Join screen from Home, and presses its button.
    #[track_caller]
    pub fn try_joining(&mut self, nickname: &str, address: &str) -> &mut Self {
        self.press("Join").fill("Nickname", nickname).fill("Host's address", address).press("Join the hall")
    }

    #[track_caller]
    pub fn join(&mut self, nickname: &str, address: &str) -> &mut Self {
        self.try_joining(nickname, address).sees("Find opponent")
    }

    /// Plays moves at one screen.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for at in moves.split(' ') {
            self.press(at);
        }
        self
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// Two players take turns, `first` beginning. Each move is seen by the other before the next.
#[track_caller]
pub fn alternate(first: &mut Window, second: &mut Window, moves: &str) {
    let (mut mover, mut other) = (first, second);
    for at in moves.split(' ') {
        mover.sees("Your turn").press(at);
        if at != "Pass" {
            other.until(at, |window| window.control(at).is_none().then_some(()));
        }
        std::mem::swap(&mut mover, &mut other);
    }
}
