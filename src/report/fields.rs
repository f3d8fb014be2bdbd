//! Fields that several shapes share.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::common::Playable;

/// A move under its game's own name for one: `"square": 5` or `"column": 4`.
pub(super) struct MoveField<R: Playable>(pub R::Move);

impl<R: Playable> Serialize for MoveField<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(R::NOUN, self.0)])
    }
}

/// A JSON object, with the notes and the label that its subject was read with. It works on text so
/// that an object that comes up over and over is serialized once.
pub fn noted(object: &str, notes: &[String], label: Option<&str>) -> String {
    let fields = object.strip_suffix('}').unwrap_or(object);
    let label = label.map(|label| format!(",\"label\":{}", json!(label))).unwrap_or_default();
    format!("{fields},\"notes\":{}{label}}}", json!(notes))
}
