//! Rewrites colours and lettered columns in the terms that `reading` knows from any log.

use crate::reading::is_among;

/// The row that is given to a letter with none, since a log's letters come with rows.
pub(super) const NO_ROW: u8 = 0;

pub(super) struct Respelt {
    pub text: String,
    pub has_colours: bool,
}

/// A run of letters, with all that follows it up to the next.
struct Word<'a> {
    text: &'a str,
    gap: &'a str,
    /// Whether a digit touches it, as in `d1`.
    is_joined: bool,
}

impl Word<'_> {
    fn are_columns(&self) -> bool {
        !self.is_joined && are_letters(self.text)
    }

    fn is_column(&self) -> bool {
        self.text.len() == 1 && self.are_columns()
    }

    fn is_side(&self) -> bool {
        is_among(self.text, "x o r y red yellow")
    }
}

/// Whether the text is all letters from a to g, in one case: `Ada` is a name.
pub(super) fn are_letters(text: &str) -> bool {
    text.chars().all(|c| matches!(c, 'a'..='g')) || text.chars().all(|c| matches!(c, 'A'..='G'))
}

pub(super) fn respell(text: &str) -> Respelt {
    let text =
        text.replace('🔴', " red ").replace('🟡', " yellow ").replace("\"column\":", "\"square\":");
    let (lead, words) = words(&text);
    let is_result = |word: &Word| is_among(word.text, "win wins won loss draw");
    // In `a draw` and `B wins`, the only letter is a word.
    let is_phrase = words.first().is_some_and(Word::is_column)
        && words.iter().filter(|word| word.is_column()).count() == 1
        && words.iter().any(is_result);
    let is_bare = !is_phrase
        && words.iter().all(|word| word.are_columns() || word.is_side() || is_result(word));
    let is_one_run = words.iter().filter(|word| word.are_columns()).count() == 1;
    let mut respelt = Respelt { text: lead.into(), has_colours: false };
    for (at, word) in words.iter().enumerate() {
        let (before, after) = (words[..at].last(), words.get(at + 1));
        // In `plays a disc`, the letter is a word.
        let is_cued = before
            .is_some_and(|it| is_among(it.text, "plays played column col square in move"))
            && (word.gap != " " || after.is_none_or(Word::is_side));
        let is_listed = [before, after].into_iter().flatten().any(Word::is_column);
        let is_coordinate = word.gap.starts_with('=')
            || after.is_some_and(|it| it.is_joined && is_among(it.text, "c"));
        let mut gap = word.gap;
        // In `ada,4453` the letters are a name.
        let is_name =
            gap.bytes().filter(u8::is_ascii_digit).count() > 2 && !gap.contains(['-', '/']);
        if word.is_column() && (is_bare || is_cued || is_listed)
            || word.are_columns() && is_bare && is_one_run && !is_name
        {
            let moves: Vec<String> =
                word.text.chars().map(|letter| format!("{letter}{NO_ROW}")).collect();
            respelt.text += &moves.join(" ");
        } else if is_among(word.text, "r y red yellow") && !is_coordinate {
            respelt.text += if is_among(word.text, "r red") { "X" } else { "O" };
            respelt.has_colours = true;
        } else if is_among(word.text, "row")
            && gap.trim_start().starts_with(|c: char| c.is_ascii_digit())
        {
            // The column says all, and the row would count as a move of its own.
            gap = gap.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        } else {
            respelt.text += word.text;
        }
        respelt.text += gap;
    }
    respelt
}

/// What stands before the first word, and the words.
fn words(text: &str) -> (&str, Vec<Word<'_>>) {
    fn up_to(text: &str, is_letter: bool) -> (&str, &str) {
        text.split_at(text.find(|c: char| c.is_alphabetic() == is_letter).unwrap_or(text.len()))
    }
    let (lead, mut rest) = up_to(text, true);
    let (mut words, mut before) = (Vec::new(), lead);
    while !rest.is_empty() {
        let (text, after) = up_to(rest, false);
        let (gap, after) = up_to(after, true);
        let is_joined = before.ends_with(char::is_numeric) || gap.starts_with(char::is_numeric);
        words.push(Word { text, gap, is_joined });
        (before, rest) = (gap, after);
    }
    (lead, words)
}
