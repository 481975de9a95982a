//! Everything that a player reads, in each language.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::model::Language;

/// The message with a key, in a language, with its variables filled in.
macro_rules! say {
    ($language:expr, $key:expr $(,)?) => { $crate::chat::words::format($language, &$key, None) };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut variables = fluent_bundle::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)+
        $crate::chat::words::format($language, &$key, Some(&variables))
    }};
}

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<[Bundle; 2]> = LazyLock::new(|| {
    [
        bundle(Language::English, include_str!("../../assets/locales/en.ftl")),
        bundle(Language::Portuguese, include_str!("../../assets/locales/pt-BR.ftl")),
    ]
});

fn bundle(language: Language, source: &str) -> Bundle {
    let mut bundle =
        Bundle::new_concurrent(language.code().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
    // The isolation marks would break mentions and code spans.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
    bundle
}

/// A message with no variables, for the terminal's own few.
pub fn word(language: Language, key: &str) -> String {
    format(language, key, None)
}

pub(super) fn exists(key: &str) -> bool {
    BUNDLES[Language::English as usize].has_message(key)
}

pub(super) fn format(language: Language, key: &str, variables: Option<&FluentArgs<'_>>) -> String {
    let (bundle, mut errors) = (&BUNDLES[language as usize], Vec::new());
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, variables, &mut errors).into_owned());
    if text.is_none() || !errors.is_empty() {
        tracing::error!(key, ?errors, "a message cannot be worded");
    }
    text.unwrap_or_else(|| key.to_owned())
}
