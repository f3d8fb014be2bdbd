//! A whole board on one line, alone or among words.

use super::{cut::cut, legend::Cells, symbol::Symbol};
use crate::{
    common::Mark,
    reading::{
        context::Context,
        note::Note,
        problem::Attempt,
        words::{unquoted, whole_number},
    },
};

/// What may part the rows of a board on one line.
const ROW_ENDS: [&str; 10] = ["/", "\\n", "]", ")", "}", ";", "|", ",", "\t", " "];
const ONE_LINE: Note = Note::new("the line was read as one board, not as rows side by side");
const FULL_STOP: Note = Note::new("the last character was read as the end of a sentence");
const PLANES: Note = Note::new("the two planes were read as the marks of a game that X started");

/// The board that is all of the text. `None` is text that was not meant for one.
pub fn on_a_line(text: &str, context: &Context) -> Option<Attempt<Cells>> {
    if let Some(cells) = plain(text, context) {
        return Some(Ok(cells));
    }
    let text = unquoted(text);
    if let Some(cells) = planes(text, context).or_else(|| in_rows(text, context)) {
        return is_meant(&cells, context).then_some(Ok(cells));
    }
    let is_nested = text.trim_end_matches([']', ' ', ',']).contains([']', '/']);
    let mut cells = Cells(cut(&text.replace('/', ""), context.size, context), None);
    if cells.0.len() != context.size && text.contains([',', '|', ';']) {
        // Its fields may be rows, or whole boards.
        let spelled = cut(&text.replace([',', '|', ';', '"', '\'', '/'], " "), 0, context);
        cells.0 = if spelled.len() > cells.0.len() { spelled } else { cells.0 };
    } else if cells.0.len() == context.size && !is_nested {
        return is_meant(&cells, context).then_some(Ok(cells));
    }
    let cause = match cells.0.len() {
        found if found == context.size => {
            "its rows differ in length, or it is written by columns".into()
        }
        found => format!("found {}, needs {}", context.places(found), context.size),
    };
    is_meant(&cells, context).then(|| Err(context.not_a_board(cause)))
}

/// A quick way for what large files hold: `XO..X...O`, `XO./.X./..O` and lists of 0, 1 and 2.
pub fn plain(text: &str, context: &Context) -> Option<Cells> {
    let (is_list, mut last) = (text.starts_with('['), b'[');
    if text.len() < context.size || context.options.symbols.is_some() {
        return None;
    }
    let mut symbols = Vec::with_capacity(context.size);
    for byte in text.bytes().filter(|&it| it != b' ' || !is_list) {
        match (is_list, last, byte) {
            (false, _, b'X') => symbols.push(Symbol::Mark(Mark::X)),
            (false, _, b'O') => symbols.push(Symbol::Mark(Mark::O)),
            (false, _, b'.') => symbols.push(Symbol::Empty('.')),
            (true, b'[' | b',', b'0'..=b'2') => symbols.push(Symbol::Number((byte - b'0') as i8)),
            (false, b'X' | b'O' | b'.', b'/') | (true, b'0'..=b'2' | b']', b']')
                if symbols.len().is_multiple_of(context.width) => {}
            (true, b'[' | b',', b'[') | (true, b'0'..=b'2' | b']', b',') => {}
            _ => return None,
        }
        last = byte;
    }
    (symbols.len() == context.size).then_some(Cells(symbols, None))
}

fn in_rows(text: &str, context: &Context) -> Option<Cells> {
    let could_end_rows =
        |end: &&&str| text.contains(**end) && !(**end == " " && text.contains([',', ';', '|']));
    ROW_ENDS.iter().filter(could_end_rows).find_map(|&end| {
        let text = text.trim_end_matches([']', ')', '}', '/', ';']).trim_end_matches("\\n");
        let is_row = |row: &&str| !matches!(end, " " | "]") || row.contains(|c| !" ,".contains(c));
        let rows = Some(text.split(end).filter(is_row))
            .filter(|it| it.clone().count() == context.height)?;
        let mut symbols = Vec::with_capacity(context.size);
        for row in rows.map(|row| cut(row, context.width, context)) {
            symbols.extend(Some(row).filter(|row| row.len() == context.width)?);
        }
        Some(Cells(symbols, (end == " ").then_some(ONE_LINE)))
    })
}

/// An observation has two numbers in each place: one for the observer's mark, and one for the
/// other side's. The observer is X unless it has fewer marks.
fn planes(text: &str, context: &Context) -> Option<Cells> {
    if text.len() < 5 * context.size || text.matches(']').count() <= context.size {
        return None;
    }
    let numbers = text.split(['[', ']', ',', ' ', '\n']).filter(|it| !it.is_empty());
    let set: Vec<bool> = numbers.map(|it| Some(whole_number(it)? > 0)).collect::<Option<_>>()?;
    let count = |plane| set.iter().skip(plane).step_by(2).filter(|&&it| it).count();
    let observer = if count(0) < count(1) { Mark::O } else { Mark::X };
    let symbols = set.chunks(2).map(|place| match place {
        [true, false] => Symbol::Mark(observer),
        [false, true] => Symbol::Mark(!observer),
        [false, false] => Symbol::BLANK,
        _ => Symbol::Unknown('1'),
    });
    (set.len() == 2 * context.size).then(|| Cells(symbols.collect(), Some(PLANES)))
}

/// Whether these are symbols of a board, rather than words, moves or a ruled line.
fn is_meant(cells: &Cells, context: &Context) -> bool {
    let (symbols, size) = (&cells.0, context.size);
    let count = |test: fn(&Symbol) -> bool| symbols.iter().filter(|it| test(it)).count();
    let (marks, unknown) = (count(Symbol::is_mark), count(|it| !it.is_known()));
    let is_mostly_known = count(|&it| it.is_known() && it != Symbol::BLANK) > 2 * unknown;
    let kinds = || (0..symbols.len()).filter(|&at| !symbols[..at].contains(&symbols[at])).count();
    if marks == 0 && count(Symbol::is_number) > count(Symbol::is_code) {
        symbols.len() == size && cells.is_coherent(context)
    } else if symbols.len().abs_diff(size) <= 1 {
        is_mostly_known || kinds() <= 3 && (unknown == 0 || unknown > context.width)
    } else {
        let is_drawn = is_mostly_known
            && unknown <= 1 + symbols.len() / 9
            && count(Symbol::is_number) == count(Symbol::is_code);
        is_drawn && symbols.len() > context.width && marks + count(Symbol::is_code) > 0
    }
}

/// The boards on a line that has other words too: each word that is one, or else the longest
/// stretch of symbols.
pub fn among_words(text: &str, context: &Context) -> Vec<Attempt<Cells>> {
    let marks = |text: &str| text.chars().filter(|&c| Symbol::of(c, context).is_mark()).count();
    let in_word = |word: &str| {
        let word = word.trim_matches(['"', '\'', '`', '(', ')', '[', ']', '!']);
        let shortened = || on_a_line(word.strip_suffix(['.', '?'])?, context)?.ok();
        match on_a_line(word, context)? {
            Ok(cells) if cells.only().is_some_and(|it| it.is_stroke()) => None,
            Ok(cells) => (marks(word) > 0 || cells.is_coherent(context)).then_some(Ok(cells)),
            Err(problem) => match shortened() {
                Some(cells) => Some(Ok(Cells(cells.0, Some(FULL_STOP)))),
                None => (marks(word) > 0).then_some(Err(problem)),
            },
        }
    };
    let long = text
        .split([' ', '\t', ',', ';', '|', '=', ':'])
        .filter(|it| it.len() > context.size / 2 + 1);
    let found: Vec<_> = long.filter_map(in_word).collect();
    let stretch = longest_stretch(text, context);
    let row = Some(cut(stretch, context.width, context)).filter(|it| it.len() == context.width);
    let is_row = row.is_some() && marks(stretch) > 0 && !stretch.contains([',', '-', ':']);
    match on_a_line(stretch, context) {
        _ if !found.is_empty() => found,
        Some(_) if stretch.ends_with(",,,,") => Vec::new(),
        Some(Ok(cells)) if marks(stretch) > 0 || cells.is_numbers() && !cells.is_key() => {
            vec![Ok(cells)]
        }
        Some(Err(problem)) if marks(stretch) > 2 => vec![Err(problem)],
        _ if is_row && !stretch.contains(char::is_numeric) && stretch.contains(['.', '|', '_']) => {
            vec![Err("a row of a board stands among words: give it a line of its own".into())]
        }
        _ => Vec::new(),
    }
}

/// Of the parts of a line between its words, without the punctuation that joins it to them.
fn longest_stretch<'a>(text: &'a str, context: &Context) -> &'a str {
    let is_symbols = |word: &str| word.chars().all(|c| Symbol::of(c, context).is_known());
    let (mut longest, mut start, mut end) = ("", 0, 0);
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        if !is_symbols(word) && !Symbol::of_field(word, context).is_known() {
            start = end + word.len();
        }
        end += piece.len();
        longest = if end - start > longest.len() { &text[start..end] } else { longest };
    }
    let inner = longest
        .strip_prefix([',', ';', ':', '='])
        .or(longest.strip_prefix(". "))
        .unwrap_or(longest)
        .trim();
    inner.trim_end_matches(" ->").trim_end_matches(" (")
}
