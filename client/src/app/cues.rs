//! Telling the user what has just happened: by sound, to a screen reader, and by calling them back.

use egui::Context;
use stonehall_protocol::{ChatLine, GameId};
use stonehall_rules::{Colour, Move, Position, Rules};
use stonehall_table::{Millis, Ply, Seq};

use super::App;
use crate::screens::{LOW_TIME, Screen, Sitting};
use crate::sound::Sound;
use crate::widgets::speech;
use crate::words;

/// How things stood at the last look.
#[derive(Default)]
pub struct Heard {
    game: Option<Moment>,
    review_step: Option<usize>,
    whisper: u64,
}

struct Moment {
    /// `None` at this screen.
    game: Option<GameId>,
    moves: usize,
    is_over: bool,
    is_my_turn: bool,
    is_short_of_time: bool,
    offer: Option<Seq>,
    chat: (usize, Option<ChatLine>),
}

#[derive(Default)]
struct Cues {
    sounds: Vec<Sound>,
    spoken: Vec<Option<String>>,
    call: Option<String>,
}

impl App {
    pub(super) fn sound(&self, sound: Sound) {
        let volume = self.world.preferences.comfort.loudness();
        if volume > 0.0 {
            self.world.platform.speaker().play(sound, volume);
        }
    }

    pub(super) fn call(&self, context: &Context, why: &str) {
        if !context.input(|input| input.focused) {
            self.world.platform.call(context, why);
        }
    }

    pub(super) fn give_cues(&mut self, context: &Context) {
        let (mut cues, before) = (Cues::default(), self.heard.game.take());
        let mut listen = |sitting: &Sitting<'_>| {
            let now = Moment::of(context, sitting);
            before
                .iter()
                .filter(|it| it.game == now.game)
                .for_each(|before| cues.compare(before, &now, sitting));
            now
        };
        self.heard.game = match (self.screen(), &self.world.local, &self.world.visit) {
            (Screen::Local(_), Some(local), _) => Some(listen(&Sitting::here(local, false))),
            (screen, _, Some(visit)) => visit.client.with(|session, now| {
                let game =
                    if let Screen::Watch(id, _) = screen { session.watched(id) } else { session.game() };
                Some(listen(&Sitting::in_hall(session, game?, now)))
            }),
            _ => None,
        };
        self.listen_to_the_rest(&mut cues);
        cues.sounds.into_iter().for_each(|sound| self.sound(sound));
        if !cues.spoken.is_empty() {
            speech::say(context, words::lines(cues.spoken));
        }
        cues.call.inspect(|why| self.call(context, why));
    }

    fn listen_to_the_rest(&mut self, cues: &mut Cues) {
        let review = if let Screen::Review(review) = self.screen() { Some(review.step()) } else { None };
        let before = std::mem::replace(&mut self.heard.review_step, review.as_ref().map(|(step, _)| *step));
        if let (Some(before), Some((step, name))) = (before, review)
            && step != before
        {
            cues.sounds.extend((step == before + 1).then_some(Sound::Stone));
            cues.spoken.push(Some(name));
        }
        let whisper = self.world.visit.as_ref().and_then(|visit| {
            visit.client.with(|session, _| {
                let to_me = session
                    .club()
                    .talk
                    .iter()
                    .rfind(|talk| talk.whispered_to.as_ref() == Some(session.nickname()));
                to_me.map(|talk| (talk.number, talk.line.clone()))
            })
        });
        let number = whisper.as_ref().map_or(0, |(number, _)| *number);
        if std::mem::replace(&mut self.heard.whisper, number) < number {
            whisper.inspect(|(_, line)| cues.chat(line));
        }
    }
}

impl Moment {
    fn of(context: &Context, sitting: &Sitting<'_>) -> Self {
        let (table, chat) = (sitting.table, sitting.game.map_or(&[][..], |game| &game.chat));
        let running = table.running().filter(|&seat| Some(seat) == sitting.hand());
        let spare = running.and_then(|seat| table.face(seat, sitting.now)).map(|face| face.left - LOW_TIME);
        // The warning is due even where no clock is on the screen.
        spare
            .filter(|&spare| spare > Millis::ZERO)
            .inspect(|spare| context.request_repaint_after(spare.to_duration()));
        let theirs =
            |offer: &&stonehall_table::Offer| sitting.me().is_some_and(|me| sitting.colour(me) != offer.by);
        Self {
            game: sitting.game.map(|game| game.id.clone()),
            moves: table.history().moves().len() + usize::from(sitting.unconfirmed.is_some()),
            is_over: table.result().is_some(),
            is_my_turn: sitting.is_my_turn(),
            is_short_of_time: spare.is_some_and(|spare| spare <= Millis::ZERO),
            offer: table.offers().iter().rfind(theirs).map(|offer| offer.seq),
            chat: (chat.len(), chat.last().cloned()),
        }
    }
}

impl Cues {
    fn compare(&mut self, before: &Moment, now: &Moment, sitting: &Sitting<'_>) {
        if now.moves > before.moves {
            self.moves(sitting, before.moves);
        }
        let from_afar = sitting.game.is_some() && sitting.me().is_some();
        if from_afar && now.is_my_turn && !before.is_my_turn {
            self.call = Some(tr!("your-turn"));
        }
        if now.is_short_of_time && !before.is_short_of_time {
            self.sounds.push(Sound::LowTime);
            self.spoken.push(Some(tr!("time-is-short")));
        }
        if from_afar && now.offer > before.offer {
            self.sounds.push(Sound::Offer);
            self.call = Some(tr!("call-offer"));
        }
        let is_mine =
            |line: &&ChatLine| sitting.session.is_some_and(|session| line.from == *session.nickname());
        if let Some(line) = now.chat.1.as_ref().filter(|line| now.chat != before.chat && !is_mine(line)) {
            self.chat(line);
        }
        if let Some(outcome) = sitting.table.result().filter(|_| !before.is_over) {
            self.sounds.push(match outcome.winner.zip(sitting.me()) {
                Some((winner, me)) if winner == sitting.colour(me) => Sound::Win,
                Some(_) => Sound::Loss,
                None => Sound::End,
            });
            self.call = from_afar.then(|| tr!("call-result"));
        }
    }

    /// Several can come at once, with a forced pass or after a gap in the connection.
    fn moves(&mut self, sitting: &Sitting<'_>, from: usize) {
        let history = sitting.table.history();
        let mut position = history.rewound(Ply(from)).position().clone();
        let mut sound = Sound::Pass;
        for at in history.moves().iter().copied().chain(sitting.unconfirmed).skip(from) {
            let by = position.to_move();
            let taken = |position: &Position| position.captures().map_or(0, |captures| captures[by]);
            let earlier = taken(&position);
            position.play(at).ok();
            let captured = taken(&position) - earlier;
            sound = match at {
                Move::Pass => sound,
                _ if captured > 0 => Sound::Capture,
                _ if position.rules().has_discs() => Sound::Flip,
                _ => Sound::Stone,
            };
            self.spoken.push(Some(spoken(position.rules(), by, at, captured)));
        }
        self.sounds.push(sound);
    }

    fn chat(&mut self, line: &ChatLine) {
        self.sounds.push(Sound::Chat);
        self.spoken.push(Some(tr!("spoken-chat", nickname = line.from.as_str(), text = line.text.as_str())));
    }
}

fn spoken(rules: Rules, by: Colour, at: Move, captured: u16) -> String {
    let (colour, name) = (words::colour(by), words::a_move(rules, at));
    match (at, captured) {
        (Move::Pass, _) => tr!("passed", name = colour),
        (_, 0) => tr!("spoken-move", colour = colour, at = name),
        _ => tr!("spoken-capture", colour = colour, at = name, count = captured),
    }
}
