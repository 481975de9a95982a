//! The two languages say the same things, and the code asks only for what they say.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use fluent_syntax::{ast::Entry, parser};

use crate::source_under;

/// Each message's key and variables.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let variables = tree.split("VariableReference").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_owned());
        assert!(
            messages.insert(message.id.name.to_owned(), variables.collect()).is_none(),
            "{} twice",
            message.id.name
        );
    }
    messages
}

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    assert_eq!(messages(ENGLISH), messages(include_str!("../../assets/locales/pt-BR.ftl")));
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let (messages, root) = (messages(ENGLISH), Path::new(env!("CARGO_MANIFEST_DIR")));
    let families: BTreeSet<&str> = messages.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let source = ["src/chat", "src/terminal"].map(|folder| source_under(&root.join(folder))).concat();
    let is_key =
        |text: &&str| text.split_once('-').is_some_and(|(family, rest)| families.contains(family) && !rest.is_empty());
    let literals = source.split('"').filter(|text| text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'));
    let mut keys: Vec<String> =
        literals.filter(is_key).filter(|&text| text != "puzzle-channel").map(str::to_owned).collect();

    let refusals = std::fs::read_to_string(root.join("src/model/refusal.rs")).unwrap();
    let variants = refusals
        .lines()
        .filter_map(|line| line.strip_prefix("    "))
        .filter(|line| line.starts_with(char::is_uppercase));
    for variant in variants.filter(|line| !line.starts_with("BadMove") && !line.starts_with("BadNotation")) {
        let letters = variant.chars().take_while(char::is_ascii_alphabetic);
        keys.push(letters.fold("refusal".to_owned(), |key, c| {
            format!("{key}{}{}", if c.is_uppercase() { "-" } else { "" }, c.to_lowercase())
        }));
    }
    assert!(keys.len() > 200);
    keys.retain(|key| !messages.contains_key(key));
    assert!(keys.is_empty(), "{keys:?}");
}
