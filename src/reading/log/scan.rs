//! The moves in one line of a log, or in one cell.

use std::{iter, mem};

use super::{
    logged::{Place, Slip},
    vocabulary::{Word, coordinates, meaning, without_remarks},
};
use crate::common::{Mark, words::excerpt};

/// What stands between one number and the next, as a set.
type Gap = u8;
const SPACE: Gap = 1;
const COMMA: Gap = 2;
const DASH: Gap = 4;
const STOP: Gap = 8;
const BRACKET: Gap = 16;
/// A mark or a turn's number.
const TURN: Gap = 32;

#[derive(Debug, Default)]
pub(super) struct Scan {
    pub places: Vec<Place>,
    /// One for each place, or none.
    pub marks: Vec<Mark>,
    pub first: Option<Mark>,
    /// The number of the player, as in `P2`.
    pub player: Option<u8>,
    /// The numbers of the first and last turns.
    pub turns: Option<(u32, u32)>,
    /// Whether it is two bare numbers, which are one move or two.
    pub is_loose_pair: bool,
    /// Whether words say that these are moves.
    pub is_narrated: bool,
    /// Whether it has words that do not.
    pub is_prose: bool,
    pub is_aside: bool,
    pub has_verb: bool,
    pub ends_game: bool,
    /// Whether its numbers may count results, as in `X wins: 3`.
    pub is_score: bool,
    /// Whether it is from a column that may only count the moves.
    pub may_count: bool,
    /// Whether it names a row, and whether a column.
    pub axes: (bool, bool),
    pub slip: Option<Slip>,
}

/// `side` is the highest row or column that a pair can have.
pub(super) fn scan(line: &str, side: u8) -> Scan {
    let mut scan = Scan::default();
    // A spreadsheet's error, such as `#DIV/0!`, may hold a digit.
    if line.trim_start().strip_prefix('#').is_some_and(|it| it.starts_with(char::is_alphabetic)) {
        return Scan { slip: Some(Slip::NotAMove(excerpt(line.trim(), 24))), ..scan };
    }
    let text = without_remarks(line, &mut scan.ends_game);
    let (mut numbers, mut gap) = (Vec::<(Gap, &str)>::new(), 0);
    let (mut last, mut last_was_mark, mut depth, mut is_swapped) = (None, false, 0, false);
    let (mut stray, mut leads) = (None, false);
    let mut rest = text.as_str();
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (before, from) = rest.split_at(start);
        let is_digits = from.starts_with(|c: char| c.is_ascii_digit());
        let named = coordinates(from);
        let length = from.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != is_digits);
        let length = if from.starts_with(['x', 'o']) && coordinates(&from[1..]).is_some() {
            Some(1)
        } else {
            length
        };
        let is_first = rest.len() == text.len();
        let token;
        (token, rest) =
            from.split_at(named.map_or(length.unwrap_or(from.len()), |(_, length)| length));
        gap |= gap_of(before);
        depth += before.matches(['(', '[']).count().cast_signed()
            - before.matches([')', ']']).count().cast_signed();
        let count = numbers.len() + scan.places.len();
        let (follows, was_mark) = (last.take(), mem::take(&mut last_was_mark));

        if !is_digits && named.is_none() {
            let mark =
                Mark::from_name(token).filter(|_| !(rest.starts_with('=') && text.contains("y=")));
            let word = if mark.is_some() { None } else { Some(meaning(token)) };
            match (word, mark) {
                (_, Some(_)) if follows == Some(Word::Result) => {}
                (_, Some(mark)) => {
                    leads |= count == 0;
                    scan.marks.push(mark);
                    (gap, last_was_mark) = (gap | TURN, true);
                }
                (Some(Word::Aside), _) => {
                    return Scan { is_prose: true, is_aside: true, ..Scan::default() };
                }
                (Some(Word::Result), _) => {
                    scan.marks.truncate(scan.marks.len() - usize::from(was_mark));
                    scan.is_score |= count == 0 || token.ends_with('s') && !was_mark;
                    (scan.ends_game, stray) = (true, None);
                }
                (Some(Word::Starts), _) => scan.first = scan.marks.pop(),
                (Some(Word::Row), _) => scan.axes.0 = true,
                (Some(Word::Column), _) => {
                    (is_swapped, scan.axes.1) = (is_swapped || !scan.axes.0, true)
                }
                (Some(Word::Other | Word::Unit), _) => {
                    scan.is_prose = true;
                    is_swapped |= token == "y";
                    // `NaN` in `[NaN, 2, 1]` stands where a move should.
                    let is_item = before.ends_with('[') && rest.starts_with(',');
                    stray = stray.or(((count > 0 || is_item) && token != "y").then_some(token));
                }
                _ => {
                    (scan.is_narrated, scan.has_verb, stray) =
                        (true, scan.has_verb || word == Some(Word::Verb), None)
                }
            }
            last = word;
            continue;
        }
        let next = rest.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let is_attached = before.chars().all(|c| c == ' ' || c == '#');
        let closes = rest.starts_with(':')
            || rest.starts_with('.') && !rest[1..].starts_with(|c: char| c.is_ascii_digit())
            || rest.starts_with(')') && depth <= 0;
        let has_more = rest.contains(char::is_alphanumeric);
        let is_counter = match follows {
            _ if named.is_some() => false,
            Some(Word::Counter) => {
                is_attached
                    && (closes && has_more || count == 0 && scan.marks.is_empty() && !scan.is_prose)
            }
            // `1 X 5` is a turn, its player and a move.
            None if is_first
                && !closes
                && Mark::from_name(next_word(rest)).is_some()
                && !rest.starts_with(char::is_alphabetic) =>
            {
                rest.matches(['x', 'o']).count() == 1 && rest.contains(char::is_numeric)
            }
            None => closes && has_more && !was_mark && (is_first || scan.turns.is_some()),
            _ => false,
        };
        if is_counter {
            let number = token.parse().unwrap_or(u32::MAX);
            scan.turns = Some((scan.turns.map_or(number, |turns| turns.0), number));
            gap |= TURN;
        } else if follows == Some(Word::Player) && is_attached && named.is_none() {
            scan.player = token.parse().ok();
            gap |= TURN;
        } else if meaning(next) != Word::Unit && !(next == "moves" && scan.ends_game) {
            if let Some(word) =
                stray.take().filter(|_| scan.marks.len() <= 1 || scan.marks.len() == count)
            {
                scan.slip.get_or_insert(Slip::NotAMove(excerpt(word, 12)));
            }
            if count > 0 && has_hole(before) {
                scan.slip.get_or_insert(Slip::Hole);
            }
            match named {
                Some((place, _)) => scan.places.push(place),
                // A spreadsheet may have made a float of it.
                None if before == "." && token == "0" && !numbers.is_empty() => {}
                None if before == "." && !numbers.is_empty() => {
                    scan.slip = Some(Slip::NotAMove(excerpt(line.trim(), 24)))
                }
                None => numbers.push((gap, token)),
            }
            gap = 0;
        }
    }
    if let Some(word) = stray
        .filter(|_| !scan.is_narrated && !scan.ends_game && depth == 0 && scan.marks.is_empty())
    {
        scan.slip.get_or_insert(Slip::NotAMove(excerpt(word, 12)));
    }
    let is_one_move = scan.axes == (true, true)
        || scan.has_verb && scan.marks.len() < 2 && numbers.len() == 2
        || scan.marks.len() * 2 == numbers.len()
            && leads
            && scan.turns.is_none_or(|(from, to)| from == to);
    let is_tupled = text.contains('(') || text.replace(' ', "").contains("[[");
    match &numbers[..] {
        [] if scan.has_verb
            && scan.places.is_empty()
            && !scan.marks.is_empty()
            && !scan.ends_game
            && scan.first.is_none() =>
        {
            scan.slip = Some(Slip::NotAMove(excerpt(line.trim(), 24)));
        }
        [] => {}
        [(_, number), ..] if !scan.places.is_empty() => {
            scan.slip = Some(Slip::NotAMove(excerpt(number, 12)))
        }
        _ => {
            if let Err(slip) = scan.group(&numbers, side, is_one_move, is_tupled) {
                scan.slip.get_or_insert(slip);
            }
        }
    }
    for place in scan.places.iter_mut().filter(|_| is_swapped) {
        if let Place::Pair(a, b) = *place {
            *place = Place::Pair(b, a);
        }
    }
    // A prompt may name the player twice, and a list may end with its winner.
    if scan.places.len() == 1 {
        scan.marks.dedup();
    }
    if scan.marks.len() != scan.places.len() && !(scan.places.is_empty()) {
        if leads && !scan.marks.is_empty() && !line.contains(" vs") {
            scan.slip.get_or_insert(Slip::Marks);
        }
        scan.marks.clear();
    }
    scan.is_narrated |= scan.axes.0 || scan.axes.1 || !scan.marks.is_empty() && scan.is_prose;
    scan
}

impl Scan {
    /// Makes moves of numbers. They are pairs if they are written in twos.
    fn group(
        &mut self,
        numbers: &[(Gap, &str)],
        side: u8,
        are_pairs: bool,
        is_tupled: bool,
    ) -> Result<(), Slip> {
        let is_run = numbers.len() == 1
            || numbers
                .iter()
                .all(|(_, text)| text.len() == 2 && text.bytes().all(|c| c - b'0' <= side));
        if let Some((_, long)) = numbers.iter().find(|(_, text)| {
            text.len() > 1 && (!is_run || self.is_prose && (3..5).contains(&text.len()))
        }) {
            return Err(Slip::NotAMove(excerpt(long, 12)));
        }
        let digits = numbers.iter().flat_map(|&(gap, text)| {
            iter::once(gap).chain(iter::repeat(0)).zip(text.bytes().map(|c| c - b'0'))
        });
        let digits: Vec<(Gap, u8)> = digits.collect();
        let (pairs, odd) = digits.as_chunks::<2>();
        let inner = digits.get(1).map_or(TURN, |digit| digit.0);
        let in_twos = odd.is_empty()
            && inner & (BRACKET | TURN) == 0
            && pairs.iter().all(|[_, second]| second.0 | SPACE == inner | SPACE)
            && pairs.iter().skip(1).all(|[first, second]| first.0 != second.0);
        let is_bracketed =
            pairs.iter().all(|[first, _]| first.0 & BRACKET != 0) && (is_tupled || pairs.len() > 1);
        let are_small = digits.iter().all(|digit| digit.1 <= side);
        let is_marked_pair = self.marks.len() == 1 && digits.len() == 2;
        if side > 0 && odd.is_empty() && (are_pairs || is_marked_pair)
            || in_twos
                && (is_bracketed
                    || pairs.len() > 1 && (are_small || inner == COMMA && self.turns.is_none()))
        {
            self.places.extend(pairs.iter().map(|[row, column]| Place::Pair(row.1, column.1)));
            return Ok(());
        }
        let brackets = digits.iter().skip(1).filter(|digit| digit.0 & BRACKET != 0).count();
        if brackets > 0 && brackets + 1 < digits.len() {
            return Err(Slip::NotAMove(
                numbers.iter().map(|it| it.1).take(12).collect::<Vec<_>>().join(" "),
            ));
        }
        let is_field = |digit: &(Gap, u8)| digit.0 & (COMMA | STOP) != 0 && digit.0 & TURN == 0;
        if let [_, second, middle @ .., last] = &digits[..]
            && (is_field(second) || is_field(last))
            && !middle.is_empty()
            && middle.iter().all(|digit| digit.0 & !(SPACE | DASH) == 0)
            && (middle.len() > 1 || !is_field(second) || !is_field(last))
        {
            return Err(Slip::Apart);
        }
        self.is_loose_pair = in_twos && pairs.len() == 1 && self.marks.is_empty();
        self.places.extend(digits.iter().map(|digit| Place::Number(digit.1)));
        Ok(())
    }
}

fn next_word(text: &str) -> &str {
    text.split([' ', ',', ';', '\t', ':']).find(|word| !word.is_empty()).unwrap_or("")
}

/// Whether what parts two moves has an unplayed one in it, as `4,?,8` and `4,-1,8` have.
fn has_hole(between: &str) -> bool {
    between.len() > 1
        && (between.matches([',', ';', '\t']).count() > 1 && !between.contains([')', ']', '('])
            || between.contains(" ? ")
            || between.ends_with(",-")
            || between.ends_with(" -"))
}

fn gap_of(text: &str) -> Gap {
    let each = text.chars().map(|c| match c {
        ',' => COMMA,
        '-' | '–' => DASH,
        '(' | ')' | '[' | ']' | '{' | '}' | '"' => BRACKET,
        ' ' | '\'' => SPACE,
        _ => STOP,
    });
    each.fold(0, |gap, one| gap | one)
}
