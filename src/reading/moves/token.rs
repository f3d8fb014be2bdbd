//! Cuts a line of moves into its numbers, sides and words.

use super::written::{Side, Spot};
use crate::{
    common::Mark,
    reading::{
        context::Context,
        words::{is_among, is_digits, side_named, whole_number},
    },
};

/// Words that say what the number after them is.
const CUES: &str = "turn move ply step round player p agent row col column square cell";
const DIVISION: &str = "#DIV/0!";

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The spaces and punctuation since the last token.
    pub gap: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Digits,
    Spot(Spot),
    Side(Side),
    /// The number of a turn.
    Turn(u32),
    Row(u8),
    Column(u8),
    Word,
    /// It stands where a move could but is none, as `?`, `null`, `-1`, `3.5` and `4th` do.
    Stray,
}

impl Token<'_> {
    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Digits | Kind::Spot(_) | Kind::Row(_) | Kind::Column(_))
    }
}

pub fn tokens<'a>(text: &'a str, context: &Context) -> Vec<Token<'a>> {
    let (mut tokens, mut end) = (Vec::<Token>::new(), 0);
    for (at, c) in text.char_indices() {
        let (before, rest) = text.split_at(at);
        let stands_free = || !before.ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c));
        let is_negative = c == '-' && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let length = match c {
            _ if at < end => continue,
            _ if c.is_alphanumeric() || is_negative && stands_free() => word_length(rest),
            // A spreadsheet's error has no move in it.
            '#' if rest.starts_with(DIVISION) => DIVISION.len(),
            '?' if stands_free() => 1,
            _ if !c.is_ascii() && side_named(&rest[..c.len_utf8()], context.falls).is_some() => {
                c.len_utf8()
            }
            _ => continue,
        };
        add_word(&mut tokens, &rest[..length], &before[end..], context);
        end = at + length;
    }
    join_cues(&mut tokens);
    tokens
}

/// A word may have an apostrophe or an underscore within it, and a number a decimal point.
fn word_length(text: &str) -> usize {
    let goes_on = |at: usize, c: char| match c {
        '\'' | '_' => text[at + 1..].starts_with(char::is_alphanumeric) && !is_digits(&text[..at]),
        '.' => text[..at].parse::<i32>().is_ok() && text[at + 1..].starts_with(char::is_numeric),
        '+' => text[at..].starts_with("+00"),
        _ => at == 0 || c.is_alphanumeric(),
    };
    text.char_indices().find(|&(at, c)| !goes_on(at, c)).map_or(text.len(), |(at, _)| at)
}

fn add_word<'a>(tokens: &mut Vec<Token<'a>>, word: &'a str, gap: &'a str, context: &Context) {
    let (stem, number) = word.split_at(word.find(char::is_numeric).unwrap_or(word.len()));
    // Beside R for red, B is for blue or black, and is not the second column.
    let has_red = || tokens.iter().take(3).any(|it| is_among(it.text, "r"));
    let blue = (is_among(stem, "b") && context.falls && has_red()).then_some(Mark::O);
    let side =
        |name: &str| side_named(name, context.falls).or(blue).map(|it| Kind::Side(Side::Mark(it)));
    let (kind, text) = match word.strip_suffix("'s").unwrap_or(word) {
        _ if stem.is_empty() && (is_digits(word) || whole_number(word).is_some()) => {
            (Kind::Digits, word.split(['.', 'e', 'E']).next().unwrap_or(word))
        }
        _ if is_among(word, "? null none nan") => (Kind::Stray, word),
        name if number.is_empty() => (side(name).unwrap_or(Kind::Word), word),
        _ if let Some(parts) = compound(word, gap, side) => return tokens.extend(parts),
        _ if is_digits(number) && is_among(stem, CUES) => {
            tokens.push(Token { kind: Kind::Word, text: stem, gap });
            return tokens.push(Token { kind: Kind::Digits, text: number, gap: "" });
        }
        // A name may have digits in it.
        _ => (if stem.starts_with(char::is_alphabetic) { Kind::Word } else { Kind::Stray }, word),
    };
    tokens.push(Token { kind, text, gap });
}

/// Sides and moves with nothing between them: `X5O1`, `a1b2` or `R1C2`.
fn compound<'a>(
    word: &'a str,
    mut gap: &'a str,
    side: impl Fn(&str) -> Option<Kind>,
) -> Option<Vec<Token<'a>>> {
    let (lower, mut parts, mut at) = (word.to_ascii_lowercase(), Vec::new(), 0);
    while at < word.len() {
        let (kind, length) = match lower.as_bytes()[at..] {
            [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9', ..] => {
                (Kind::Spot(Spot::Named(row - b'0', column - b'0')), 4)
            }
            [b'0'..=b'9', b'0'..=b'9', ..] => return None,
            [b'0'..=b'9', ..] => (Kind::Digits, 1),
            _ if let Some(side) = side(word.get(at..=at)?) => (side, 1),
            [column @ b'a'..=b'g', row @ b'0'..=b'9', ..] => {
                (Kind::Spot(Spot::Lettered(column - b'a' + 1, Some(row - b'0'))), 2)
            }
            _ => return None,
        };
        parts.push(Token { kind, text: &word[at..at + length], gap });
        (at, gap) = (at + length, "");
    }
    Some(parts)
}

/// Makes one token of a word and the number that it introduces, as in `Turn 3` or `row 2`.
fn join_cues(tokens: &mut Vec<Token>) {
    let (mut numbers, mut at) = (tokens.iter().filter(|it| it.is_move()).count(), 0);
    tokens.dedup_by(|digits, word| {
        at += 1;
        let is_cue = (word.kind, digits.kind) == (Kind::Word, Kind::Digits);
        let Some(number) = digits.text.parse::<u8>().ok().filter(|_| is_cue) else { return false };
        let is_turn = is_among(word.text, "turn move ply step round");
        word.kind = match word.text {
            cue if is_among(cue, "row") => Kind::Row(number),
            cue if is_among(cue, "col column") => Kind::Column(number),
            // In `Your move: 5` and `Player: 5`, the only number is the move.
            _ if numbers == 1 && digits.gap.contains([':', '=', '>', '?']) => return false,
            cue if is_among(cue, "player p agent") => Kind::Side(Side::Seat(number)),
            _ if is_turn && (numbers > 1 || at == 1) => Kind::Turn(number.into()),
            _ => return false,
        };
        numbers -= usize::from(!word.is_move());
        true
    });
}
