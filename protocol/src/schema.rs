//! The wire as a JSON Schema, made from the types. It is published as `docs/protocol.schema.json`.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};
use stonehall_table::Action;

use crate::{GameId, Message, Request, RequestId, VERSION};

/// What [`Envelope::decode`](crate::Envelope::decode) reads, which no derive can see.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its shape is used")]
struct RequestLine {
    #[serde(flatten)]
    request: AnyRequest,
    id: Option<RequestId>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its shape is used")]
enum AnyRequest {
    General(Request),
    AtTable {
        #[serde(flatten)]
        action: Action,
        game: GameId,
    },
}

/// Requests as the server reads them, so with their defaults left out, and messages as it writes them.
pub fn json_schema() -> Value {
    let settings = SchemaSettings::draft2020_12();
    json!({
        "$schema": settings.meta_schema,
        "title": format!("Stonehall's wire protocol, version {VERSION}"),
        "description": "The shape of one line, in either direction. Limits and meanings are in protocol.md.",
        "anyOf": [{ "$ref": "#/$defs/request" }, { "$ref": "#/$defs/message" }],
        "$defs": {
            "request": direction::<RequestLine>("request", settings.clone().for_deserialize()),
            "message": direction::<Message>("message", settings.for_serialize()),
        },
    })
}

/// Each direction has its own definitions, since a field that may be left out of one is always in the other.
fn direction<Line: JsonSchema>(name: &str, mut settings: SchemaSettings) -> Value {
    settings.definitions_path = format!("/$defs/{name}/$defs").into();
    let mut generator = settings.with_transform(RecursiveTransform(strip_annotations)).into_generator();
    let mut schema = Line::json_schema(&mut generator);
    generator.transforms_mut().for_each(|transform| transform.transform(&mut schema));
    schema.insert("$defs".to_owned(), generator.take_definitions(true).into());
    schema.into()
}

/// Doc comments speak of the Rust types, and strict validators refuse formats such as `uint8`.
fn strip_annotations(schema: &mut Schema) {
    schema.remove("description");
    schema.remove("format");
}
