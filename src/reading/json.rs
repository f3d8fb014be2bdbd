//! JSON and JSON Lines, of any size. An object is a row whose header is its keys.

use std::{borrow::Cow, fmt, mem};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{
    names::Captions,
    record::{Fault, Fit, LIMIT, Origin, Row, Sink},
};
use crate::common::words::excerpt;

const DEEPEST: usize = 32;

/// Gathers a value until its brackets close. One too big to hold is read a member at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Json {
    held: String,
    line: u64,
    depth: usize,
    /// The brackets of the big values whose members are being read.
    opened: Vec<u8>,
    in_string: bool,
    escaped: bool,
    walk: Walk,
}

impl Json {
    /// Whether a line opens an object, or a list with more inside than one row of a grid.
    pub fn starts(text: &str) -> bool {
        let mut signs = text.bytes().filter(|c| !c.is_ascii_whitespace());
        match (signs.next(), signs.next()) {
            (Some(b'{'), None | Some(b'"')) | (Some(b'['), None | Some(b'[')) => true,
            (Some(b'['), Some(b'{')) => signs.next() != Some(b'\''),
            (Some(b'['), Some(b'"')) => text.len() > LIMIT / 2,
            _ => false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Whether this line starts a new record, so that the one before was cut short.
    pub fn is_cut_off_by(&self, text: &str) -> bool {
        self.in_string
            || text.starts_with('{')
                && !self.held.trim_end().ends_with([',', '[', ':'])
                && self.opened.is_empty()
    }

    /// Takes the next piece of text, which lies on one line unless it is being read again.
    pub fn feed(&mut self, mut line: u64, text: &str, sink: &mut impl Sink) {
        let mut from = 0;
        if self.held.is_empty() {
            self.line = line;
        }
        for (at, c) in text.bytes().enumerate() {
            line += u64::from(c == b'\n');
            if self.in_string {
                self.in_string = self.escaped || c != b'"';
                self.escaped = !self.escaped && c == b'\\';
                continue;
            }
            let is_member = self.depth == self.opened.len();
            match c {
                b'"' => self.in_string = true,
                b'[' | b'{' => self.depth += 1,
                b',' | b']' | b'}' if is_member => {
                    self.held += &text[from..at];
                    self.release(sink);
                    (from, self.line) = (at + 1, line);
                    if c != b',' && self.opened.pop().is_some() {
                        self.depth -= 1;
                    }
                }
                b']' | b'}' => {
                    self.depth -= 1;
                    if self.depth == 0
                        && !text[at + 1..].trim_start().starts_with(char::is_alphabetic)
                    {
                        self.held += &text[from..=at];
                        self.release(sink);
                        (from, self.line) = (at + 1, line);
                    }
                }
                _ => {}
            }
        }
        self.held += &text[from..];
        if self.held.len() > LIMIT {
            self.open(sink);
        }
    }

    /// Goes inside the value that is held.
    fn open(&mut self, sink: &mut impl Sink) {
        let held = mem::take(&mut self.held);
        let is_nested = self.depth > self.opened.len() && self.opened.len() < DEEPEST;
        let bracket = held
            .find(['[', '{'])
            .filter(|&at| is_nested && held[..at].matches('"').count().is_multiple_of(2));
        let Some(at) = bracket else { return sink.fault(Origin::at(self.line), Fault::TooLong) };
        self.opened.push(held.as_bytes()[at]);
        (self.depth, self.in_string, self.escaped) = (self.opened.len(), false, false);
        self.feed(self.line + line_ends(&held[..at]), &held[at + 1..], sink);
    }

    /// Ends the value, whether or not its brackets have closed.
    pub fn end(&mut self, sink: &mut impl Sink) {
        if !self.opened.is_empty() && self.held.trim().is_empty() {
            sink.fault(Origin::at(self.line), Fault::Json);
        }
        self.release(sink);
        (self.depth, self.in_string, self.escaped) = (0, false, false);
        self.opened.clear();
    }

    /// Other text has come between, so the sink has forgotten the last keys.
    pub fn forget(&mut self) {
        self.walk.names.clear();
    }

    fn release(&mut self, sink: &mut impl Sink) {
        let mut held = mem::take(&mut self.held);
        let is_field = self.opened.last() == Some(&b'{');
        if held.trim().is_empty() {
            return;
        } else if is_field {
            held = format!("{{{held}}}");
        }
        let is_record = self.opened.is_empty() || !is_field && self.walk.has_found;
        if self.walk.read(self.line, &held, is_record, sink) {
            return;
        }
        let mut lines =
            (self.line..).zip(held.lines()).skip_while(|(_, text)| text.trim().is_empty());
        let is_one_closed_line = self.depth == 0 && !held.trim().contains('\n');
        if !self.opened.is_empty() || held.contains("\":") && !is_one_closed_line {
            sink.fault(Origin::at(lines.next().map_or(self.line, |first| first.0)), Fault::Json);
            // A line of JSON Lines that is cut short spoils no other.
            for (line, text) in lines.filter(|(_, text)| text.starts_with("{\"")) {
                if !self.walk.read(line, text.trim_end_matches(','), true, sink) {
                    sink.fault(Origin::at(line), Fault::Json);
                }
            }
        } else {
            // Python and NumPy print values that only look like JSON.
            lines.for_each(|(line, text)| sink.text(line, text));
        }
    }
}

fn line_ends(text: &str) -> u64 {
    text.bytes().filter(|&c| c == b'\n').count() as u64
}

/// Looks through a value for what the sink can use.
#[derive(Clone, Debug, Default)]
struct Walk {
    /// The keys that the sink last had as its header.
    names: Vec<String>,
    fit: Fit,
    captions: Captions,
    has_found: bool,
}

impl Walk {
    /// Says whether the text is JSON. A record that holds nothing is reported.
    fn read(&mut self, line: u64, text: &str, is_record: bool, sink: &mut impl Sink) -> bool {
        let Ok(value) = serde_json::from_str::<&RawValue>(text) else { return false };
        let origin = Origin::at(line + line_ends(&text[..text.len() - text.trim_start().len()]));
        if self.visit(&origin, "", value.get(), 0, sink) {
            self.has_found = true;
        } else if is_record {
            sink.missing(origin);
        }
        true
    }

    fn visit(
        &mut self,
        origin: &Origin,
        key: &str,
        json: &str,
        depth: usize,
        sink: &mut impl Sink,
    ) -> bool {
        let mut origin = origin.clone();
        let members = match json.as_bytes().first() {
            Some(b'[' | b'{') if depth == DEEPEST => return false,
            Some(b'{') => fields(json),
            Some(b'[' | b'"') if sink.value(&origin, key, &cell(json)) => return true,
            Some(b'[') => items(json).into_iter().map(|item| (key.into(), item)).collect(),
            _ => return false,
        };
        let is_object = json.starts_with('{');
        if is_object {
            let fit = self.take_keys(&members, sink);
            let caption =
                |at: usize| Some(members[at].1).filter(|it| !it.starts_with('[')).map(cell);
            origin = self.captions.origin(origin.line, caption).within(origin);
            if fit != Fit::None {
                let cells: Vec<_> = members.iter().map(|(_, json)| cell(json)).collect();
                sink.row(Row { origin, cells: &cells.iter().map(|it| &**it).collect::<Vec<_>>() });
                return true;
            }
        }
        // In a list of rows, those before the first good one are owed an answer too.
        let is_row = |(_, member): &(_, &str)| {
            member.starts_with('{') && self.take_keys(&fields(member), sink) != Fit::None
        };
        let mut found = !is_object && members.iter().any(is_row);
        let mut counted = 0;
        for (key, member) in &members {
            let start = member.as_ptr().addr() - json.as_ptr().addr();
            origin.line += line_ends(&json[mem::replace(&mut counted, start)..start]);
            let mut inner = origin.clone();
            if is_object
                && member.starts_with('{')
                && inner.label.is_none()
                && key.contains(|c: char| c.is_ascii_digit())
            {
                inner.label = Some(excerpt(key, 40));
            }
            // A table of values may have what is wanted as its keys.
            if self.visit(&inner, key, member, depth + 1, sink)
                || is_object && sink.value(&origin, "key", key)
            {
                found = true;
            } else if !is_object && (found || key == "boards") {
                found = true;
                sink.missing(inner);
            }
        }
        if !is_object {
            sink.divide();
        }
        found
    }

    fn take_keys(&mut self, fields: &[(Cow<str>, &str)], sink: &mut impl Sink) -> Fit {
        // An object is no cell, so it is looked into instead.
        let keys = fields.iter().map(|(key, json)| if json.starts_with('{') { "" } else { &**key });
        if self.names.is_empty() || !keys.clone().eq(self.names.iter()) {
            self.names = keys.map(String::from).collect();
            (self.fit, self.captions) = (sink.header(&self.names), Captions::new(&self.names));
        }
        self.fit
    }
}

/// A string's content, or any other value as it is written.
pub(super) fn cell(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if !text.contains('\\') => text.into(),
        Some(_) => serde_json::from_str::<String>(json).map_or(json.into(), Cow::from),
        None if json.contains('\n') => json.lines().map(str::trim).collect::<String>().into(),
        None => json.into(),
    }
}

pub(super) fn items(json: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

/// The fields of an object, in the order written.
pub(super) fn fields(json: &str) -> Vec<(Cow<'_, str>, &str)> {
    struct InOrder;
    impl<'a> Visitor<'a> for InOrder {
        type Value = Vec<(Cow<'a, str>, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            #[derive(Deserialize)]
            struct Key<'a>(#[serde(borrow)] Cow<'a, str>);
            let mut fields = Vec::new();
            while let Some((Key(key), value)) = map.next_entry::<Key, &RawValue>()? {
                fields.push((key, value.get()));
            }
            Ok(fields)
        }
    }
    serde_json::Deserializer::from_str(json).deserialize_map(InOrder).unwrap_or_default()
}
