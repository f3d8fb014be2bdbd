//! Fields that several shapes share.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{common::Playable, reading::Note};

/// A move under its game's own name for one: `"square": 5` or `"column": 4`.
pub(super) struct MoveField<R: Playable>(pub R::Move);

impl<R: Playable> Serialize for MoveField<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(R::NOUN, self.0)])
    }
}

/// Adds to a JSON object the notes and the label that its subject was read with. It works on text,
/// so that an object or a list of notes that comes up over and over is serialized once.
#[derive(Default)]
pub struct NotedJson {
    notes: Vec<Note>,
    json: String,
}

impl NotedJson {
    /// Writes the whole object as a line.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        object: &str,
        notes: &[Note],
        label: Option<&str>,
    ) -> io::Result<()> {
        if self.notes != notes || self.json.is_empty() {
            let clauses: Vec<String> = notes.iter().map(Note::to_string).collect();
            (self.notes, self.json) = (notes.into(), format!(",\"notes\":{}", json!(clauses)));
        }
        out.write_all(object.strip_suffix('}').unwrap_or(object).as_bytes())?;
        out.write_all(self.json.as_bytes())?;
        if let Some(label) = label {
            out.write_all(b",\"label\":")?;
            serde_json::to_writer(&mut *out, label)?;
        }
        out.write_all(b"}\n")
    }
}
