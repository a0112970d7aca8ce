//! What holds for any rules and any sequence of attempts, legal or not.

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde::Serialize;
use serde::de::DeserializeOwned;
use stonehall_rules::gomoku::{Choice, PROPOSALS};
use stonehall_rules::{Colour, Halves, Illegal, Move, Point, Position, Rectangle, Rules, go, gomoku};
use strum::IntoEnumIterator;

#[derive(Debug, Clone)]
enum Attempt {
    /// One of the legal points, which keeps games moving; a pass if there is none.
    Legal(Index),
    Move(Move),
    Choice(Choice),
}

impl Attempt {
    /// Also returns the move, if this was one.
    fn make(&self, position: &mut Position) -> Result<Option<Move>, Illegal> {
        let at = match self {
            Self::Choice(choice) => return position.choose(choice).map(|()| None),
            Self::Move(at) => *at,
            Self::Legal(index) => match &position.legal_points()[..] {
                [] => Move::Pass,
                points => Move::Place(*index.get(points)),
            },
        };
        let verdict = position.check(at);
        assert_eq!(position.play(at), verdict, "check and play disagree");
        verdict.map(|()| Some(at))
    }
}

fn one_of<T: IntoEnumIterator + Clone + Debug + 'static>() -> impl Strategy<Value = T> {
    select(T::iter().collect::<Vec<_>>())
}

fn rules() -> impl Strategy<Value = Rules> {
    let gomoku = (one_of(), gomoku::Rules::SIZES, one_of())
        .prop_filter_map("invalid", |(variant, size, opening)| {
            gomoku::Rules::new(variant, size, opening).ok()
        });
    let komi = proptest::option::of((-300..=300).prop_map(Halves::new));
    let go = (go::Rules::SIZES, komi, 0..=9u8, one_of())
        .prop_filter_map("invalid", |(size, komi, handicap, scoring)| {
            go::Rules::new(size, komi, handicap, scoring).ok()
        });
    prop_oneof![2 => gomoku.prop_map(Rules::Gomoku), 2 => go.prop_map(Rules::Go), 1 => Just(Rules::Reversi)]
}

fn point() -> impl Strategy<Value = Point> {
    prop_oneof![9 => [0..9u8, 0..9u8], 1 => any::<[u8; 2]>()].prop_map(Point::from)
}

fn any_move() -> impl Strategy<Value = Move> {
    proptest::option::weighted(0.8, point()).prop_map(|point| point.map_or(Move::Pass, Move::Place))
}

fn choice() -> impl Strategy<Value = Choice> {
    let proposals = vec(point(), PROPOSALS).prop_map(Choice::Propose);
    prop_oneof![select(vec![Choice::Keep, Choice::Swap, Choice::PlaceTwo]), proposals]
}

fn attempts() -> impl Strategy<Value = Vec<Attempt>> {
    let legal = any::<Index>().prop_map(Attempt::Legal);
    vec(prop_oneof![legal, any_move().prop_map(Attempt::Move), choice().prop_map(Attempt::Choice)], 0..250)
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> serde_json::Result<T> {
    serde_json::from_str(&serde_json::to_string(value)?)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5515),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_refusal_changes_nothing(rules in rules(), attempts in attempts()) {
        let mut position = Position::new(rules);
        for attempt in attempts {
            let before = position.clone();
            let refused = attempt.make(&mut position).is_err();
            prop_assert_eq!(refused, position == before);
        }
    }

    #[test]
    fn replaying_a_game_as_a_record_gives_the_same_position(rules in rules(), attempts in attempts()) {
        let (mut game, mut record) = (Position::new(rules), Position::blank(rules));
        game.grid().stones().for_each(|(point, colour)| record.set_stone(point, Some(colour)));
        record.set_to_move(game.to_move());
        for attempt in attempts {
            if let Ok(Some(at)) = attempt.make(&mut game) {
                record.force(record.to_move(), at)?;
            }
            prop_assert_eq!(game.grid(), record.grid());
            if game.opening_step().is_none() {
                prop_assert_eq!(&game, &record);
            }
        }
    }

    #[test]
    fn a_forced_move_passes_the_turn_or_changes_nothing(
        rules in rules(),
        edits in vec((select(&Colour::BOTH), any_move(), point()), 0..200),
    ) {
        let mut position = Position::new(rules);
        for (colour, at, setup) in edits {
            position.set_stone(setup, at.point().map(|_| colour));
            let before = position.clone();
            match position.force(colour, at) {
                Ok(()) => prop_assert_eq!(position.to_move(), colour.other()),
                Err(_) => prop_assert_eq!(&position, &before),
            }
        }
    }

    #[test]
    fn setting_an_area_is_setting_each_of_its_points(
        rules in rules(),
        attempts in attempts(),
        corners in (point(), point()),
        stone in proptest::option::of(select(&Colour::BOTH)),
    ) {
        let mut whole = Position::new(rules);
        for attempt in attempts {
            attempt.make(&mut whole).ok();
        }
        let (mut singly, area) = (whole.clone(), Rectangle::between(corners.0, corners.1));
        whole.set_stones(area, stone);
        if whole.grid().contains(corners.0) && whole.grid().contains(corners.1) {
            area.rows().for_each(|y| area.columns().for_each(|x| singly.set_stone(Point::new(x, y), stone)));
        }
        prop_assert_eq!(whole, singly);
    }

    #[test]
    fn values_survive_json(values in (rules(), any_move(), choice(), any::<i32>().prop_map(Halves::new))) {
        prop_assert_eq!(through_json(&values)?, values);
    }
}
