//! The fields of a message or a stored seat: one space between them, and `-` for an empty one.

use std::fmt::{self, Display};

use super::limits;

pub(super) struct OrDash<'a, T>(pub &'a Option<T>);

impl<T: Display> Display for OrDash<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("-"),
        }
    }
}

/// Exactly this many fields.
pub(super) fn fields<const N: usize>(text: &str) -> Option<[&str; N]> {
    first_fields(text).and_then(|(fields, rest)| rest.is_none().then_some(fields))
}

/// This many fields, and the text after them if there is any.
pub(super) fn first_fields<const N: usize>(text: &str) -> Option<([&str; N], Option<&str>)> {
    let mut fields = text.splitn(N + 1, ' ');
    Some((fields.by_ref().take(N).collect::<Vec<_>>().try_into().ok()?, fields.next()))
}

pub(super) fn optional<T>(field: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field == "-" { Some(None) } else { read(field).map(Some) }
}

pub(super) fn count(field: &str) -> Option<usize> {
    field
        .parse()
        .ok()
        .filter(|&count: &usize| count <= limits::HISTORY && count.to_string() == field)
}
