//! The messages of each language, parsed once.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::key::Key;
use crate::model::Language;

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<[Bundle; 2]> = LazyLock::new(|| {
    [
        bundle(
            Language::English,
            include_str!("../../assets/locales/en.ftl"),
        ),
        bundle(
            Language::Portuguese,
            include_str!("../../assets/locales/pt-BR.ftl"),
        ),
    ]
});

fn bundle(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(
        language
            .code()
            .parse::<unic_langid::LanguageIdentifier>()
            .into_iter()
            .collect(),
    );
    // The isolation marks would break mentions and code spans.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial),
    );
    bundle
}

pub fn format(language: Language, key: &Key, variables: Option<&FluentArgs<'_>>) -> String {
    let key = key.as_str();
    let bundle = &BUNDLES[language as usize];
    let mut errors = Vec::new();
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let text = pattern.map(|pattern| {
        bundle
            .format_pattern(pattern, variables, &mut errors)
            .into_owned()
    });
    if text.is_none() || !errors.is_empty() {
        tracing::error!(key, ?errors, "a message cannot be worded");
    }
    text.unwrap_or_else(|| key.to_owned())
}
