//! Translations. Every word on the screen comes from `locales/`, through [`tr!`].

use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

/// The text for a key, with `name = value` for each of its variables.
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let key: &str = &$key;
        let arguments = fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue<'_>); _]>(
            [$((stringify!($name), $value.into())),*],
        );
        $crate::language::lookup(key, &arguments).unwrap_or_else(|| key.to_owned())
    }};
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

const FILES: [(&str, &str); 2] =
    [("en", include_str!("../../locales/en.ftl")), ("zh-CN", include_str!("../../locales/zh-CN.ftl"))];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    FILES.map(|(tag, source)| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("the tag is valid")]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).expect("a test parses the file"),
        );
        bundle
    })
});

thread_local! {
    static CURRENT: Cell<Language> = Cell::default();
}

impl Language {
    /// The language for a system locale such as `zh-Hans-CN`.
    pub fn for_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn tag(self) -> &'static str {
        FILES[self as usize].0
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it the language of this thread.
    pub fn speak(self) {
        CURRENT.set(self);
    }
}

pub fn lookup(key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    let bundle = &BUNDLES[Language::current() as usize];
    let pattern = bundle.get_message(key)?.value()?;
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
}

#[cfg(test)]
mod tests;
