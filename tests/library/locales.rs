//! The two languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser};

/// Each message's key and variables.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let tree = format!("{:?}", message.value);
        let variables = tree
            .split("VariableReference")
            .skip(1)
            .map(|rest| rest.split('"').nth(1).unwrap().to_owned());
        assert!(
            messages
                .insert(message.id.name.to_owned(), variables.collect())
                .is_none(),
            "{} twice",
            message.id.name
        );
    }
    messages
}

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    assert_eq!(
        messages(ENGLISH),
        messages(include_str!("../../assets/locales/pt-BR.ftl"))
    );
}
