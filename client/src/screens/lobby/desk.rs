//! The organiser's desk: announcements, the pause, people, and the house rules.

use egui::{Button, TextEdit, Ui};
use stonehall_protocol::{BadChat, ChatText, HouseRules, MAX_TITLE_CHARS, Nickname, Notices, Order};
use stonehall_sdk::Session;

use super::powers;
use crate::app::Intent;
use crate::widgets::buttons::primary;
use crate::widgets::fields::{self, field, labelled, problem, submitted};
use crate::widgets::layout::{card, row, split};
use crate::words;

#[derive(Default)]
pub struct Desk {
    announcement: String,
    nickname: String,
    /// The hall's rules when the form was filled from them.
    basis: Option<HouseRules>,
    form: Form,
}

#[derive(Default)]
struct Form {
    name: String,
    welcome: String,
    class_list: String,
    switches: HouseRules,
}

impl Desk {
    pub fn show(&mut self, ui: &mut Ui, session: &Session) -> Option<Intent> {
        let notices = &session.club().notices;
        if self.basis.as_ref() != Some(&notices.house) {
            (self.basis, self.form) = (Some(notices.house.clone()), Form::of(&notices.house));
        }
        let said = card(ui, |ui| self.everybody(ui, notices));
        let ruled = card(ui, |ui| self.form.show(ui, &notices.house));
        card(ui, |ui| self.person(ui, notices)).or(said).or(ruled)
    }

    fn everybody(&mut self, ui: &mut Ui, notices: &Notices) -> Option<Intent> {
        let hold = |ui: &mut Ui| match notices.held {
            true => ui.add(primary(tr!("release-games"))),
            false => ui.button(tr!("hold-games")),
        };
        let held = split(ui, 30.0, |ui| ui.heading(tr!("desk-everybody")), hold).1.clicked();
        let text = self.announcement.parse::<ChatText>();
        let entry = |ui: &mut Ui| {
            let entry =
                field(&mut self.announcement).char_limit(ChatText::MAX_CHARS).hint_text(tr!("announcement"));
            submitted(&fields::add(ui, entry).accessible_name(tr!("announcement")))
        };
        let (entered, pressed) =
            row(ui, 34.0, entry, |ui| ui.add_enabled(text.is_ok(), Button::new(tr!("announce"))).clicked());
        let mut order = held.then_some(Order::HoldGames { on: !notices.held });
        if let Some(standing) = &notices.announcement
            && row(
                ui,
                30.0,
                |ui| ui.weak(standing.text.as_str()),
                |ui| ui.button(tr!("announcement-take-down")).clicked(),
            )
            .1
        {
            order = Some(Order::Announce { text: None });
        }
        if let (true, Ok(text)) = (entered || pressed, text) {
            (order, self.announcement) = (Some(Order::Announce { text: Some(text) }), String::new());
        }
        order.map(Intent::order)
    }

    fn person(&mut self, ui: &mut Ui, notices: &Notices) -> Option<Intent> {
        let desk = notices.desk.as_ref()?;
        ui.heading(tr!("desk-person"));
        labelled(ui, tr!("desk-person-about"), field(&mut self.nickname));
        let typed = self.nickname.parse().ok();
        let mut chosen =
            typed.and_then(|name| ui.horizontal_wrapped(|ui| powers::over(ui, desk, &name, None)).inner);
        for nickname in &desk.muted {
            let lift = Order::Mute { nickname: nickname.clone(), on: false };
            chosen = sanction(ui, nickname, tr!("unmute"), lift).or(chosen);
        }
        for nickname in &desk.banned {
            let lift = Order::Ban { nickname: nickname.clone(), on: false };
            chosen = sanction(ui, nickname, tr!("unban"), lift).or(chosen);
        }
        chosen
    }
}

fn sanction(ui: &mut Ui, nickname: &Nickname, name: String, lift: Order) -> Option<Intent> {
    row(ui, 30.0, |ui| ui.label(nickname.as_str()), |ui| ui.button(name).clicked())
        .1
        .then(|| Intent::order(lift))
}

impl Form {
    fn of(house: &HouseRules) -> Self {
        let text =
            |text: &Option<ChatText>| text.as_ref().map(|text| text.as_str().to_owned()).unwrap_or_default();
        let class_list = words::lines(house.class_list.iter().map(|name| Some(name.to_string())));
        Self { name: text(&house.name), welcome: text(&house.welcome), class_list, switches: house.clone() }
    }

    fn show(&mut self, ui: &mut Ui, saved: &HouseRules) -> Option<Intent> {
        let preset =
            |ui: &mut Ui| ui.button(tr!("classroom")).on_hover_text(tr!("classroom-about")).clicked();
        let HouseRules { chat, whispers, new_passwords, .. } = &mut self.switches;
        if split(ui, 30.0, |ui| ui.heading(tr!("desk-house")), preset).1 {
            (*whispers, *new_passwords) = (false, false);
            return self.read().map_or_else(
                |why| Some(Intent::Tell(Err(why))),
                |rules| Some(Intent::order(Order::SetHouseRules(rules))),
            );
        }
        labelled(ui, tr!("hall-name"), field(&mut self.name).char_limit(MAX_TITLE_CHARS));
        labelled(ui, tr!("hall-welcome"), field(&mut self.welcome).char_limit(ChatText::MAX_CHARS));
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(chat, tr!("allow-chat"));
            ui.checkbox(whispers, tr!("allow-whispers"));
            ui.checkbox(new_passwords, tr!("allow-passwords"));
        });
        let list = TextEdit::multiline(&mut self.class_list)
            .desired_rows(2)
            .desired_width(f32::INFINITY)
            .char_limit(20_000);
        let area = egui::ScrollArea::vertical().id_salt("class").max_height(180.0);
        area.show(ui, |ui| labelled(ui, tr!("class-list"), list.margin(egui::Margin::symmetric(10, 7))));
        let rules = self.read().inspect_err(|why| problem(ui, why)).ok();
        let count = rules.as_ref().map(|rules| rules.class_list.len()).filter(|&count| count > 0);
        let changed = rules.filter(|rules| rules != saved);
        let counted = |ui: &mut Ui| count.map(|count| ui.weak(tr!("class-count", count = count)));
        let (_, save) = row(ui, 30.0, counted, |ui| {
            ui.add_enabled(changed.is_some(), primary(tr!("house-save"))).clicked()
        });
        changed.filter(|_| save).map(|rules| Intent::order(Order::SetHouseRules(rules)))
    }

    fn read(&self) -> Result<HouseRules, String> {
        let text = |typed: &str| match typed.parse() {
            Err(BadChat::Empty) => Ok(None),
            parsed => parsed.map(Some).map_err(words::refusal),
        };
        let name = |typed: &str| {
            typed.parse().map_err(|bad| tr!("class-bad-name", name = typed, cause = words::refusal(bad)))
        };
        let class_list: Vec<Nickname> =
            names_in(&self.class_list).iter().map(|typed| name(typed)).collect::<Result<_, _>>()?;
        if class_list.len() > HouseRules::MAX_CLASS {
            return Err(tr!("class-too-long", most = HouseRules::MAX_CLASS));
        }
        Ok(HouseRules {
            name: text(&self.name)?,
            welcome: text(&self.welcome)?,
            class_list,
            ..self.switches.clone()
        })
    }
}

/// The names in a pasted list, which may be in lines or in a row, numbered, and padded as Chinese rosters are.
fn names_in(list: &str) -> Vec<String> {
    let is_number = |text: &str| text.chars().all(char::is_numeric);
    let cells = list
        .split(['\n', '\r', '\t', ',', ';', '，', '、', '；'])
        .map(str::trim)
        .filter(|cell| !cell.is_empty());
    // A list of nothing but numbers is one of student numbers.
    let is_numbered = !cells.clone().all(is_number);
    let name = |cell: &str| {
        let cell = cell
            .split_once(['.', '．'])
            .filter(|&(number, _)| is_number(number))
            .map_or(cell, |(_, name)| name.trim());
        let is_chinese = cell.chars().all(|it| it.is_whitespace() || ('\u{3400}'..='\u{9FFF}').contains(&it));
        if is_chinese { chinese_names(cell) } else { vec![cell.to_owned()] }
    };
    cells.filter(|cell| !(is_numbered && is_number(cell))).flat_map(name).collect()
}

/// Spaces part names, but they also spread a name of two characters to the width of three.
fn chinese_names(cell: &str) -> Vec<String> {
    let is_single = |word: &str| word.chars().count() == 1;
    let (mut names, mut words) = (Vec::<String>::new(), cell.split_whitespace().peekable());
    while let Some(word) = words.next() {
        match names.last_mut() {
            Some(name) if is_single(name) || is_single(word) && words.peek().is_none() => name.push_str(word),
            _ => names.push(word.to_owned()),
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::names_in;

    #[test]
    fn a_class_list_is_read_as_people_paste_it() {
        assert_eq!(
            names_in("1\t王\u{3000}芳\r\n2\tAda Byron\n3. 李明、J. Doe\n"),
            ["王芳", "Ada Byron", "李明", "J. Doe"]
        );
        assert_eq!(names_in("张三 李\u{3000}四 王小五"), ["张三", "李四", "王小五"]);
        assert_eq!(names_in("2301, 2302"), ["2301", "2302"]);
    }
}
