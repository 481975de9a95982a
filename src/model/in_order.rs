//! Writing named fields as a JSON array, which is how the stored formats have them.
//!
//! serde reads an array into named fields by itself, in the order of their declaration.

use serde::{Deserialize, Serialize, Serializer};

use crate::rules::ByColor;

pub fn two<S: Serializer>(
    first: &impl Serialize,
    second: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    (first, second).serialize(serializer)
}

pub fn three<S: Serializer>(
    first: &impl Serialize,
    second: &impl Serialize,
    third: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    (first, second, third).serialize(serializer)
}

pub fn five<S: Serializer>(
    first: &impl Serialize,
    second: &impl Serialize,
    third: &impl Serialize,
    fourth: &impl Serialize,
    fifth: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    (first, second, third, fourth, fifth).serialize(serializer)
}

impl<T: Serialize> Serialize for ByColor<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        two(&self.white, &self.black, serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByColor<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (white, black) = Deserialize::deserialize(deserializer)?;
        Ok(Self { white, black })
    }
}
