//! One line of a drawn board.

use super::{cut::cut, symbol::Symbol};
use crate::reading::context::Context;

/// No row is this many bytes long, even beside several others.
const LONGEST: usize = 600;

#[derive(Clone, Debug)]
pub struct Row {
    /// Whoever gathers the rows numbers them.
    pub line: u64,
    pub kind: RowKind,
    /// How many columns a label has taken at the left of the text.
    pub indent: usize,
    pub text: String,
    pub symbols: Vec<Symbol>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// It has a known symbol for each place.
    Whole,
    /// It has symbols, but too few, too many or unknown ones.
    Odd,
    /// Hyphens, spaces or `1 2 3`: a row, or what parts or heads the rows.
    Faint,
    /// A ruled line, or the names of the columns.
    Rule,
}

impl Row {
    /// The line as part of a drawing, unless it has words.
    pub fn new(text: &str, context: &Context) -> Option<Self> {
        let symbols = cut(Some(text).filter(|it| it.len() <= LONGEST)?, context.width, context);
        let is_whole = symbols.len() == context.width && symbols.iter().all(Symbol::is_known);
        let is_blank = symbols.iter().all(|&it| it == Symbol::BLANK);
        let is_faint = is_blank && (text.contains('_') || !text.contains(['|', '[']));
        let kind = match is_whole {
            _ if is_name(text.trim()) => return None,
            true if is_faint || symbols.iter().all(Symbol::is_stroke) => RowKind::Faint,
            true if !symbols[0].is_number() || !is_ruler(text, context) => RowKind::Whole,
            true if !context.falls => RowKind::Faint,
            _ if is_ruled(text) || is_ruler(text, context) => RowKind::Rule,
            _ => is_odd(text, &symbols, context).then_some(RowKind::Odd)?,
        };
        Some(Self { line: 0, kind, indent: 0, text: text.into(), symbols })
    }

    /// Whether it has only marks and spaces, so that their columns must place the marks.
    pub fn is_spaced(&self, context: &Context) -> bool {
        self.text.chars().all(|c| c == ' ' || Symbol::of(c, context).is_mark())
    }

    /// Each character that is no space, with its column.
    pub fn written(&self) -> impl Iterator<Item = (usize, char)> {
        (self.indent..).zip(self.text.chars()).filter(|(_, c)| *c != ' ')
    }

    /// Whether tabs or wide gaps part it into several whole rows.
    pub fn is_several(text: &str, context: &Context) -> bool {
        let parts = text.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
        let mut parts = parts.filter(|part| !part.is_empty());
        let is_row =
            |it: &str| it.len() > 2 && cut(it, context.width, context).len() == context.width;
        parts.clone().count() > 1 && parts.all(is_row)
    }
}

/// `Bob` and `Box` are spelled in symbols, but no row mixes its cases so.
fn is_name(word: &str) -> bool {
    let rest = word.strip_prefix(|c: char| c.is_ascii_uppercase() && !"XO".contains(c));
    rest.is_some_and(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_lowercase()))
}

fn is_ruled(text: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '_' | '=' | '~' | '*' | '‾' | '¯' | '─'..='▟');
    text.contains(is_stroke) && text.chars().all(|c| is_stroke(c) || " \t|+:/\\".contains(c))
}

/// Whether the text counts the columns, from 0, 1 or `a`.
fn is_ruler(text: &str, context: &Context) -> bool {
    let labels = text.chars().filter(|c| !" \t,;|".contains(*c)).map(|c| c.to_ascii_lowercase());
    ['0', '1', 'a'].into_iter().any(|first| labels.clone().eq((first..).take(context.width)))
}

/// Whether it is about a row of symbols, several rows, or just a row of strange symbols.
fn is_odd(text: &str, symbols: &[Symbol], context: &Context) -> bool {
    let pieces =
        text.split([' ', '\t', '|', ',', ';', '[', ']', '"', '\'']).filter(|it| !it.is_empty());
    let written = || pieces.clone().flat_map(|piece| cut(piece, 0, context));
    let (count, unknown) = (written().count(), written().filter(|it| !it.is_known()).count());
    let is_barred = text.matches('|').count() + 1 >= context.width;
    let is_drawn = count.max(symbols.len().saturating_sub(1)) <= context.width + 1
        || is_barred
        || Row::is_several(text, context);
    let is_word = pieces.clone().count() == 1 && !text.contains(char::is_lowercase);
    let is_even = is_word || pieces.clone().count() == count;
    let is_strange = symbols.len() == context.width && count == context.width && is_even;
    is_drawn && unknown < count.min(2) && !pieces.clone().any(is_name) || is_strange
}
