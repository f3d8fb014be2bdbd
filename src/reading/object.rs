//! An object of JSON as a row, with its keys for a header.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

/// Its members in order, each with its value still as JSON.
#[derive(Debug)]
pub struct Object<'a>(pub Vec<(Cow<'a, str>, &'a str)>);

/// A string that is borrowed unless it has escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    /// The items of a list, each still as JSON.
    pub fn items(json: &'a str) -> Vec<&'a str> {
        serde_json::from_str::<Vec<&RawValue>>(json)
            .unwrap_or_default()
            .into_iter()
            .map(RawValue::get)
            .collect()
    }

    /// A value as a table would hold it: a string without its quotation marks, and null as nothing.
    pub fn field(json: &'a str) -> Cow<'a, str> {
        match json.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            Some(_) => serde_json::from_str::<Text>(json).map_or(json.into(), |text| text.0),
            None if json == "null" => "".into(),
            None => json.into(),
        }
    }

    pub fn get(&self, wanted: &str) -> Option<&'a str> {
        self.0.iter().find(|(key, _)| key == wanted).map(|&(_, value)| value)
    }

    pub fn has_keys(&self, keys: &[String]) -> bool {
        self.0.iter().map(|(key, _)| &**key).eq(keys)
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.iter().map(|(key, _)| key.to_string()).collect()
    }

    pub fn fields(&self) -> Vec<Cow<'a, str>> {
        self.0.iter().map(|(_, value)| Self::field(value)).collect()
    }
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut members: M) -> Result<Self, M::Error> {
        while let Some((key, value)) = members.next_entry::<Text, &RawValue>()? {
            self.0.push((key.0, value.get()));
        }
        Ok(self)
    }
}
