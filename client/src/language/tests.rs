//! Finds missing, unused and mismatched translations.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;
use stonehall_protocol::Refusal;
use stonehall_record::{Cause, Loss, WriteError};
use stonehall_rules::gomoku::{Opening, Variant};
use stonehall_rules::{GameKind, go};
use strum::{IntoEnumIterator, VariantNames as _};

use super::FILES;

/// Each key of a file, with the variables that its text uses.
fn messages(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            key = line.split(' ').next().expect("a key");
            assert!(!messages.contains_key(key), "{key} is there twice");
        }
        messages
            .entry(key)
            .or_default()
            .extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
    }
    messages
}

fn source_under(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path());
    let read = |path: &Path| std::fs::read_to_string(path).expect("a source file");
    paths.map(|path| if path.is_dir() { source_under(&path) } else { read(&path) }).collect()
}

/// Each key that the source spells out, with the arguments that follow it.
fn calls(source: &str) -> impl Iterator<Item = (&str, &str)> {
    source.match_indices(concat!("tr", "!(")).filter_map(|(at, opening)| {
        let is_another_macro = source[..at].ends_with(char::is_alphabetic);
        let call =
            source[at + opening.len()..].trim_start().strip_prefix('"').filter(|_| !is_another_macro)?;
        let (key, rest) = call.split_once('"')?;
        let mut depth = 1;
        let end = rest.find(|character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0
        })?;
        Some((key, &rest[..end]))
    })
}

/// The keys that are put together from the name of something.
fn composed_keys() -> Vec<String> {
    fn names<T: IntoEnumIterator + Into<&'static str>>() -> Vec<&'static str> {
        T::iter().map(Into::into).collect()
    }

    let families = [
        ("game", names::<GameKind>()),
        ("brief", names::<GameKind>()),
        ("board", names::<crate::board::BoardTheme>()),
        ("variant", names::<Variant>()),
        ("opening", names::<Opening>()),
        ("scoring", names::<go::Scoring>()),
        ("error", Refusal::all().map(|refusal| refusal.cause()).collect()),
        ("record", Cause::VARIANTS.to_vec()),
        ("unwritable", WriteError::VARIANTS.to_vec()),
        ("engine", stonehall_engine::Error::VARIANTS.to_vec()),
        ("loss", Loss::VARIANTS.to_vec()),
    ];
    let keys =
        families.iter().flat_map(|(family, names)| names.iter().map(move |name| format!("{family}-{name}")));
    keys.chain(crate::screens::rule_keys()).collect()
}

#[test]
fn every_language_parses_and_has_the_same_keys_and_variables() {
    for (tag, file) in FILES {
        assert!(FluentResource::try_new(file.to_owned()).is_ok(), "{tag} does not parse");
        assert_eq!(messages(file), messages(FILES[0].1), "{tag} differs from English");
    }
}

#[test]
fn the_keys_in_the_files_are_exactly_those_that_the_window_uses() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(FILES[0].1);
    let used: BTreeSet<String> =
        calls(&source).map(|(key, _)| key.to_owned()).chain(composed_keys()).collect();
    let translated: BTreeSet<String> = english.keys().map(|&key| key.to_owned()).collect();
    assert_eq!(used.difference(&translated).collect::<Vec<_>>(), [""; 0], "missing");
    assert_eq!(translated.difference(&used).collect::<Vec<_>>(), [""; 0], "unused");
    for (key, arguments) in calls(&source) {
        for variable in &english[key] {
            assert!(arguments.contains(&format!("{variable} =")), "{key} is not given ${variable}");
        }
    }
}
