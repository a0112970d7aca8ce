//! `docs/protocol.schema.json` is current, takes every golden line, and refuses wrong ones.

use std::{env, fs};

use boon::{Compiler, Schemas};
use serde_json::Value;
use stonehall_protocol::{Envelope, Message, json_schema};

use crate::golden::{MESSAGES, REQUESTS, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/protocol.schema.json");
const REQUEST: &str = "#/$defs/request";
const MESSAGE: &str = "#/$defs/message";

/// Compiling also checks the schema against the standard's own.
fn validator(part: &str) -> impl Fn(&Value) -> Result<(), String> {
    const NAME: &str = "urn:stonehall:protocol";
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource(NAME, json_schema()).expect("a name");
    let index = compiler.compile(&format!("{NAME}{part}"), &mut schemas).expect("a valid schema");
    move |line| schemas.validate(line, index).map_err(|error| format!("{line}: {error:#}"))
}

#[test]
fn the_published_schema_is_the_one_that_the_types_give() {
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(FILE, format!("{:#}\n", json_schema())).unwrap();
    }
    assert!(
        json(fs::read(FILE).unwrap()) == json_schema(),
        "the schema is stale: run `UPDATE_SCHEMA=1 cargo test --test protocol schema`"
    );
}

#[test]
fn every_golden_line_fits_its_direction_and_the_whole_even_with_an_unknown_field() {
    for (part, lines) in [(REQUEST, REQUESTS), (MESSAGE, MESSAGES), ("", REQUESTS), ("", MESSAGES)] {
        let validate = validator(part);
        for mut line in lines.lines().map(json) {
            validate(&line).unwrap();
            line["new"] = true.into();
            validate(&line).unwrap();
        }
    }
}

/// Every way to spoil one field, at any depth: by leaving it out, or by a value of another kind.
fn spoilt(value: &Value) -> Vec<Value> {
    let mut variants = vec![if value.is_boolean() { "yes".into() } else { true.into() }];
    for (name, field) in value.as_object().into_iter().flatten() {
        let mut without = value.clone();
        without.as_object_mut().expect("an object").remove(name);
        for replacement in spoilt(field) {
            let mut with = without.clone();
            with[name] = replacement;
            variants.push(with);
        }
        variants.push(without);
    }
    variants
}

#[test]
fn a_spoilt_request_fits_just_when_the_server_would_read_it() {
    let validate = validator(REQUEST);
    for line in REQUESTS.lines().flat_map(|line| spoilt(&json(line))) {
        assert_eq!(validate(&line).is_ok(), Envelope::decode(line.to_string().as_bytes()).is_ok(), "{line}");
    }
}

#[test]
fn a_spoilt_message_fits_only_if_a_client_could_read_it() {
    let validate = validator(MESSAGE);
    for line in MESSAGES.lines().flat_map(|line| spoilt(&json(line))) {
        assert!(validate(&line).is_err() || Message::decode(line.to_string().as_bytes()).is_ok(), "{line}");
    }
}

#[test]
fn wrong_lines_do_not_fit() {
    let requests = [
        r#"{"type":"dance"}"#,
        r#"{"type":"act","game":"k"}"#,
        r#"{"type":"welcome","nickname":"Ada","token":"9f2c"}"#,
        r#"{"type":"ping","id":"1"}"#,
        r#"{"type":"move","game":"k","ply":-1,"at":[7,7]}"#,
        r#"{"type":"move","game":"k","ply":0,"at":[7,7,7]}"#,
        r#"{"type":"move","game":"k","ply":0,"at":"resign"}"#,
        r#"{"type":"seek","rules":{"game":"chess"}}"#,
        r#"{"type":"seek","rules":{"game":"go","scoring":"stones"}}"#,
        r#"{"type":"organise","order":"direct","tournament":1,"direction":"dance"}"#,
    ];
    let messages = [
        r#"{"type":"hello","protocol":1,"nickname":"Ada"}"#,
        r#"{"type":"moved","game":"k","seq":1,"ply":0,"by":"red","at":[7,7]}"#,
        r#"{"type":"ended","game":"k","seq":2,"result":{"winner":"black","reason":"boredom"}}"#,
    ];
    for (part, lines) in [(REQUEST, &requests[..]), (MESSAGE, &messages)] {
        let validate = validator(part);
        for line in lines {
            assert!(validate(&json(line)).is_err(), "{line}");
        }
    }
}
