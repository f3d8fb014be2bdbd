//! JSON: one value of any size, or a value on each line. An object is read as a row of a table, or
//! else looked into.

use std::mem;

use serde_json::{Deserializer, value::RawValue};

use super::{
    board::{Symbol, on_a_line},
    context::Context,
    draft::{Draft, Drafts},
    moves::{Moves, Spot},
    object::Object,
    options::{Numbering, Wanted},
    position::{one, several},
    problem::{Attempt, LIMIT, Problem},
    stated_turn::StatedTurn,
    table::{Games, Layout, Rows},
    words::{is_among, is_comment},
};
use crate::common::words::excerpt;

/// Keys whose lists hold records that are no objects.
const COLLECTIONS: &str = "boards games positions states puzzles data items records answers";
/// Keys whose objects may hold the position, beside fields of the outer one that belong with it.
const WRAPPERS: &str = "observation obs input state position board";
const DEEPEST: usize = 8;
const DAMAGED: &str = "this JSON is damaged or cut short: mend it, or export it again";

#[derive(Clone, Debug, Default)]
pub struct Json {
    /// The text that has not been read, without its indents, and the line that it starts on.
    text: String,
    line: u64,
    /// Whether that text starts with a value that was not complete when it was last tried.
    is_waiting: bool,
    /// After damage, nothing is read until a line starts an object.
    is_lost: bool,
    is_mid_line: bool,
    /// The key of each value that was too long to parse whole, and so is read a member at a time.
    opened: Vec<String>,
    key: Option<String>,
    rows: Rows,
}

impl Json {
    /// Takes a line, or part of a long one.
    pub fn take(&mut self, line: u64, text: &str, ends_line: bool, out: &mut Drafts) {
        let starts_line = !mem::replace(&mut self.is_mid_line, !ends_line);
        self.is_lost &= !(starts_line && text.starts_with('{'));
        let text = if starts_line { text.trim_start() } else { text };
        if self.is_lost || starts_line && self.text.is_empty() && is_comment(text) {
            return out.passed_over.add(line);
        }
        self.line = if self.text.is_empty() { line } else { self.line };
        self.text.extend([text, if ends_line { "\n" } else { "" }]);
        if !self.is_waiting || self.text.len() > LIMIT + 1 {
            self.read(false, out);
        }
    }

    pub fn finish(&mut self, out: &mut Drafts) {
        self.read(true, out);
        if !self.opened.is_empty() {
            self.rows.refuse(self.line, None, DAMAGED.into(), out);
        }
        self.rows.end_game(out);
    }

    fn read(&mut self, is_end: bool, out: &mut Drafts) {
        let mut text = mem::take(&mut self.text);
        if text.contains(['N', 'I']) {
            text = without_non_numbers(&text);
        }
        let mut at = 0;
        while let Some(length) = self.next(&text[at..], is_end, out) {
            self.line += text[at..at + length].matches('\n').count() as u64;
            at += length;
        }
        text.drain(..at);
        (self.is_waiting, self.text) = (!text.is_empty(), text);
    }

    /// Reads what the text starts with and gives its length, unless more text is needed.
    fn next(&mut self, text: &str, is_end: bool, out: &mut Drafts) -> Option<usize> {
        let first = text.bytes().next()?;
        if b" \t\n,:]}".contains(&first) {
            if self.opened.pop_if(|_| b"]}".contains(&first)).is_some() && self.opened.is_empty() {
                out.outer = (None, None);
            }
            return Some(1);
        }
        let window = &text[..text.floor_char_boundary(LIMIT + 1)];
        let parsed =
            Deserializer::from_str(window).into_iter::<&RawValue>().next()?.map(RawValue::get);
        let is_cut = parsed.as_ref().map_or_else(
            |it| it.is_eof(),
            |it| it.len() + 1 >= text.len() && !it.ends_with(['}', ']']),
        );
        // A value that is too long, or a damaged list of objects, is read a member at a time.
        let is_long = is_cut && window.len() < text.len();
        let is_list = first == b'[' && text[1..].trim_start().starts_with('{');
        let may_open =
            (is_long && b"[{".contains(&first) || is_list) && self.opened.len() < DEEPEST;
        let problem = match parsed {
            _ if is_cut && !is_long && !is_end => return None,
            Ok(json) => return Some(self.member(json, &text[json.len()..], out)),
            Err(_) if may_open => {
                self.opened.push(self.key.take().unwrap_or_default());
                return Some(1);
            }
            Err(_) if is_long => Problem::too_long(),
            Err(_) if window.contains("':") => {
                "this is a Python dictionary, not JSON: write it with json.dumps".into()
            }
            Err(_) => DAMAGED.into(),
        };
        self.rows.refuse(self.line, None, problem, out);
        // The next line may be a whole record, unless this one only opens a larger value.
        let is_one_line = first != b'[' && !text.starts_with("{\n") && self.opened.len() < DEEPEST;
        let next = text.find("\n{").filter(|_| is_one_line);
        (self.is_lost, self.key, self.opened) = (next.is_none(), None, Vec::new());
        let skipped = &text[..next.unwrap_or(text.len())];
        let lines = (self.line..).zip(skipped.lines()).skip(1);
        lines.filter(|it| !it.1.is_empty()).for_each(|(line, _)| out.passed_over.add(line));
        Some(skipped.len())
    }

    /// Takes a whole value, or a key or a member of an opened one, and gives its length.
    fn member(&mut self, json: &str, after: &str, out: &mut Drafts) -> usize {
        if after.trim_start().starts_with(':') && !self.opened.is_empty() {
            self.key = Some(json.trim_matches('"').into());
            if is_among(json.trim_matches('"'), "board state moves history steps") {
                self.rows.refuse(self.line, None, Problem::too_long(), out);
            }
        } else if let Some(key) = self.key.take() {
            let read = hand_down(&key, json, out)
                .and_then(|()| self.nested(&key, json, self.line, 0, out));
            read.err().into_iter().for_each(|it| self.rows.refuse(self.line, None, it, out));
        } else {
            let key = self.opened.last().cloned().unwrap_or_default();
            self.item(&key, json, self.line, 0, out);
        }
        json.len()
    }

    /// Reads a value that is owed a record, and says whether it had one.
    fn item(&mut self, key: &str, json: &str, line: u64, depth: usize, out: &mut Drafts) -> bool {
        let read = if json.contains('{') {
            self.nested(key, json, line, depth, out)
        } else {
            Ok(self.plain(json, line, out))
        };
        let problem = match read {
            Ok(true) => return true,
            Ok(false) => out.context.nothing(),
            Err(problem) => problem,
        };
        self.rows.refuse(line, None, problem, out);
        false
    }

    /// A list or a string that is a record, or a list of them.
    fn plain(&mut self, json: &str, line: u64, out: &mut Drafts) -> bool {
        let drafts = several(json, &out.context).unwrap_or_else(|| vec![one(json, &out.context)]);
        self.rows.end_game(out);
        drafts.into_iter().for_each(|draft| out.add(line, draft));
        true
    }

    /// Says whether the value of a key held any record.
    fn nested(
        &mut self,
        key: &str,
        json: &str,
        line: u64,
        depth: usize,
        out: &mut Drafts,
    ) -> Attempt<bool> {
        match json.as_bytes() {
            _ if depth > DEEPEST => Ok(false),
            [b'{', ..] => self.object(json, line, depth, out),
            [b'[', ..] if json.contains('{') => {
                // If any item holds a record, each of them is owed one.
                self.rows.end_game(out);
                let (before, mut has_records) = (out.queue.len(), false);
                for (item, line) in with_lines(Object::items(json), json, line) {
                    has_records |= self.item(key, item, line, depth + 1, out);
                }
                self.rows.end_game(out);
                out.queue.truncate(if has_records { usize::MAX } else { before });
                Ok(has_records)
            }
            [b'[', ..] if is_among(key, COLLECTIONS) || lists_boards(json, &out.context) => {
                Ok(self.plain(json, line, out))
            }
            _ => Ok(false),
        }
    }

    fn object(&mut self, json: &str, line: u64, depth: usize, out: &mut Drafts) -> Attempt<bool> {
        let mut object = Object::parse(json).map_err(|_| DAMAGED)?;
        refuse_other_shapes(&object, out.context.falls)?;
        if let Some(draft) = object.get("steps").and_then(|steps| episode(steps, out)) {
            let label = object.get("id").map(|id| excerpt(&Object::field(id), 40));
            self.rows.end_game(out);
            out.add(line, Draft { label, ..draft });
            return Ok(true);
        }
        if let Some(at) =
            object.0.iter().position(|it| it.1.starts_with('{') && is_among(&it.0, WRAPPERS))
        {
            object.0.splice(at..=at, Object::parse(object.0[at].1).map_err(|_| DAMAGED)?.0);
        }
        if !object.has_keys(&self.rows.layout.names) {
            self.rows.set_layout(Layout::new(object.keys(), &out.context));
        }
        let fields = object.fields();
        let fields: Vec<&str> = fields.iter().map(|field| &**field).collect();
        let is_row = self.rows.can_read(&fields, &out.context);
        if is_row {
            self.rows.row(line, &fields, out);
            // A record may list others too, unless the list is its own board or moves.
            let layout = &self.rows.layout;
            let own = if let Some(Games::Whole(at)) = layout.games { Some(at) } else { None };
            layout.board.iter().flatten().chain(&own).for_each(|&at| object.0[at].1 = &json[..0]);
            object.0.retain(|(key, json)| {
                json.starts_with('[')
                    && (is_among(key, "boards games positions") || json.contains("\"board\""))
            });
        }
        let (outer, values) = (out.outer.clone(), object.0.iter().map(|it| it.1).collect());
        let unclear = object.0.iter().find_map(|(key, json)| hand_down(key, json, out).err());
        let mut members = object.0.iter().zip(with_lines(values, json, line));
        let found = members.try_fold(is_row, |found, ((key, _), (json, line))| {
            Ok(self.nested(key, json, line, depth + 1, out)? || found)
        });
        out.outer = outer;
        unclear.filter(|_| found == Ok(true)).map_or(found, Err)
    }
}

/// An object's `rules` and `first` hold for the records within it.
fn hand_down(key: &str, json: &str, out: &mut Drafts) -> Attempt<()> {
    match key {
        _ if json.starts_with(['[', '{']) => {}
        "rules" => {
            out.outer.0 = Some(excerpt(&Object::field(json), 24)).filter(|it| !it.is_empty())
        }
        "first" => out.outer.1 = StatedTurn::in_field(&Object::field(json), &out.context)?,
        _ => {}
    }
    Ok(())
}

/// Numbers could be anything, but marks are boards under any key.
fn lists_boards(json: &str, context: &Context) -> bool {
    let has_marks =
        |it: &Draft| matches!(&it.board, Some(Ok(cells)) if cells.0.iter().any(Symbol::is_mark));
    several(json, context).is_some_and(|drafts| drafts.iter().any(has_marks))
}

/// Objects that would be misread as a row.
fn refuse_other_shapes(object: &Object, is_four: bool) -> Attempt<()> {
    let in_a_row = || Object::parse(object.get("configuration")?).ok()?.get("inarow");
    let status = object.get("observation").and_then(|_| object.get("status"));
    let is_column =
        |json: &str| json.starts_with('{') && json[1..].trim_start().starts_with("\"0\"");
    if is_four && in_a_row().is_some_and(|it| it != "4") {
        Err("this episode is not played to four in a row")?;
    } else if status.is_some_and(|it| it.ends_with("ACTIVE\"")) {
        Err("this is one step of an episode: give all of it, as env.toJSON() writes it")?;
    } else if !object.0.is_empty() && object.0.iter().all(|it| is_column(it.1)) {
        Err(
            "this JSON is arranged by column: save it by rows, as pandas does with orient=\"records\"",
        )?;
    }
    Ok(())
}

/// Python writes `NaN` and `Infinity`, which JSON does not have. Strings are left as they are.
fn without_non_numbers(json: &str) -> String {
    let (mut plain, mut is_string) = (String::with_capacity(json.len()), false);
    for piece in json.split_inclusive(['"', '\n']) {
        plain += &match is_string {
            true => piece.into(),
            false => piece.replace("NaN", "null").replace("Infinity", "1e999"),
        };
        let escapes = piece.bytes().rev().skip(1).take_while(|&it| it == b'\\').count();
        is_string = piece.ends_with('"') && is_string == (escapes % 2 == 1);
    }
    plain
}

/// Each of these parts of a text that starts on this line, with its own line.
fn with_lines<'a>(
    parts: Vec<&'a str>,
    text: &'a str,
    line: u64,
) -> impl Iterator<Item = (&'a str, u64)> {
    parts.into_iter().scan((0, line), |(at, line), part| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        *line += text[mem::replace(at, start)..start].matches('\n').count() as u64;
        Some((part, *line))
    })
}

/// A game as Kaggle's environments record it: at each step, the state of both agents.
fn episode(steps: &str, out: &Drafts) -> Option<Draft> {
    let agents = |step| Object::items(step).into_iter().map(|it| Object::parse(it).ok()).collect();
    let steps: Vec<Vec<Object>> =
        Object::items(steps).into_iter().map(agents).collect::<Option<_>>()?;
    let observation = Object::parse(steps.last()?.first()?.get("observation")?).ok()?;
    // An action stands in the step after the one in which its agent was active.
    let action = |two: &[Vec<Object>]| {
        let active = two[0].iter().position(|it| it.get("status") == Some("\"ACTIVE\""))?;
        two[1].get(active)?.get("action")?.parse().ok().map(Spot::Number)
    };
    if out.context.wants(Wanted::Answers) {
        return Some(Draft::error(out.context.nothing()));
    }
    let moves = match steps.windows(2).map(action).collect() {
        Some(spots) => {
            Ok(Moves { spots, numbering: Some(Numbering::FromZero), ..Moves::default() })
        }
        None => Err("an agent gave no move at some step".into()),
    };
    Some(Draft { board: on_a_line(observation.get("board")?, &out.context), ..Draft::game(moves) })
}
