//! The name of a message.

use std::borrow::Cow;

/// Every key, sorted.
const KEYS: &[&str] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

#[derive(Clone, Debug)]
pub struct Key(Cow<'static, str>);

impl Key {
    /// Use `key!`, which runs this while compiling.
    pub const fn checked(key: &'static str) -> Self {
        assert!(
            is_known(key),
            "assets/locales/en.ftl has no message with this key"
        );
        Self(Cow::Borrowed(key))
    }

    /// A key that is made from a value's name. A test must go through every such value.
    pub fn built(key: impl Into<Cow<'static, str>>) -> Self {
        Self(key.into())
    }

    /// Every key that starts with `prefix`.
    pub fn starting_with(prefix: &str) -> impl Iterator<Item = Self> {
        KEYS.iter()
            .filter(move |key| key.starts_with(prefix))
            .map(|&key| Self::built(key))
    }

    pub fn exists(&self) -> bool {
        is_known(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A binary search, written out because the library's cannot run while compiling.
const fn is_known(key: &str) -> bool {
    let mut low = 0;
    let mut high = KEYS.len();
    while low < high {
        let middle = usize::midpoint(low, high);
        if comes_before(KEYS[middle], key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low < KEYS.len() && !comes_before(key, KEYS[low])
}

const fn comes_before(one: &str, other: &str) -> bool {
    let mut one = one.as_bytes();
    let mut other = other.as_bytes();
    while let ([first, one_rest @ ..], [second, other_rest @ ..]) = (one, other) {
        if *first != *second {
            return *first < *second;
        }
        one = one_rest;
        other = other_rest;
    }
    !other.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_known_and_no_near_miss_is() {
        for key in KEYS {
            assert!(is_known(key) && !is_known(&format!("{key}?")), "{key}");
        }
        assert!(KEYS.len() > 300 && !is_known("") && !is_known("button") && !is_known("~"));
    }
}
