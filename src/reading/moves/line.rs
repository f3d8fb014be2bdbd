//! The moves on one line, or in one field.

use super::{
    token::{Kind, Token, tokens},
    written::{Moves, Run, Score, Side, Spot},
};
use crate::{
    common::words::excerpt,
    reading::{
        context::Context,
        note::Note,
        problem::{Attempt, Problem},
        stated_turn::StatedTurn,
        words::{is_among, is_digits, words},
    },
};

const NO_ID: Note = Note::new("the line's first number was read as a move, and not an id");
const OTHER_FIELDS: &str =
    "the line has other fields beside its moves: add a header, such as id,moves";
const COUNT: &str = "its number is a count: put # before a line that is no move";
const GAP: &str = "there is a gap among the moves: fill it in, or end the game before it";

#[derive(Clone, Debug, Default)]
pub struct MoveLine {
    pub run: Run,
    /// Whether words stand before its first move.
    pub has_lead: bool,
    /// The words that may say whose move it is: those before it, or else a name after it.
    pub mover: String,
    /// Whether it could be a title, as `Homework 4` could.
    pub is_heading: bool,
    /// What is wrong with the words after its last move, if that ends a list of moves.
    pub stray_word: Option<Problem>,
    pub score: Score,
    /// Whether its moves are one run of digits or letters, or one list in brackets.
    is_unparted: bool,
    note: Option<Note>,
}

impl MoveLine {
    /// A line with no number has no steps, and any number that is not accounted for is an error.
    /// `two_are_a_pair` settles what just two small numbers are, where no side or bracket says.
    pub fn read(text: &str, two_are_a_pair: bool, context: &Context) -> Attempt<Self> {
        let text = without_remarks(text);
        let (mut line, mut tokens) = (Self::default(), tokens(&text, context));
        if context.falls {
            line.take_scores(&mut tokens);
            line.take_letters(&mut tokens)?;
        }
        if !tokens
            .iter()
            .any(|it| it.is_move() || it.kind == Kind::Stray && it.text.contains(char::is_numeric))
        {
            return Ok(line);
        }
        while tokens.pop_if(|it| is_among(it.text, "? null none nan -1 -1.0")).is_some() {}
        mark_turns(&mut tokens);
        line.take_words(&tokens);
        line.take_steps(&tokens, two_are_a_pair, context)?;
        let after = tokens.rsplit(Token::is_move).next().unwrap_or_default();
        line.stray_word = stray_word(after, line.run.steps.len() + 1, context);
        Ok(line)
    }

    /// The whole game in a field. One number before all its moves is a label, and no turn.
    pub fn game(text: &str, context: &Context) -> Attempt<Moves> {
        let line = Self::read(text, false, context)?;
        let is_words =
            line.has_lead || line.run.steps.is_empty() && text.contains(char::is_alphanumeric);
        if is_words || text.starts_with('{') { Err(not_a_move(text)) } else { line.into_game() }
    }

    pub fn into_game(mut self) -> Attempt<Moves> {
        self.stray_word.map_or(Ok(()), Err)?;
        self.run.turns.truncate(if self.run.turns.len() > 1 { usize::MAX } else { 0 });
        Ok(Moves { score: self.score, note: self.note, ..self.run.finish()? })
    }

    /// Whether it is a game by itself, rather than a move or a turn of one.
    pub fn is_whole(&self) -> bool {
        let is_scored = self.score != Score::No && self.is_two_numbers();
        let is_long = self.is_unparted || self.run.steps.len() > 2;
        is_long && !self.is_heading || self.score == Score::Yes || is_scored
    }

    /// Whether it is just two numbers that are no row and column.
    pub fn is_two_numbers(&self) -> bool {
        matches!(self.run.steps[..], [(Spot::Number(_), None), _])
            && self.run.turns.is_empty()
            && !self.has_lead
    }

    fn take_words(&mut self, tokens: &[Token]) {
        let Some(at) = tokens.iter().position(Token::is_move) else { return };
        let (lead, first, after) = (&tokens[..at], tokens[at], &tokens[at + 1..]);
        if tokens.iter().any(|it| matches!(it.kind, Kind::Side(_))) {
            return;
        }
        let is_word = |it: &Token| it.kind == Kind::Word;
        let words = lead.iter().filter(|it| is_word(it)).map(|it| it.text);
        self.mover = match after {
            _ if lead.iter().any(is_word) => excerpt(&words.collect::<Vec<_>>().join(" "), 80),
            [name] if name.text.starts_with(char::is_uppercase) => excerpt(name.text, 80),
            _ => String::new(),
        };
        let is_number =
            first.kind == Kind::Digits && first.text.len() < 3 && matches!(first.gap, " " | " #");
        self.is_heading = at > 0 && is_number && lead.iter().chain(after).all(is_word);
    }

    /// Takes off what a solver prints after a game: its score, or one for each column.
    fn take_scores(&mut self, tokens: &mut Vec<Token>) {
        let [moves, scores @ ..] = &tokens[..] else { return };
        let is_score = |it: &Token| {
            it.gap.trim().is_empty() && matches!(it.text.parse(), Ok(-21..=21 | -1000))
        };
        let is_run =
            moves.gap.trim().is_empty() && (moves.kind == Kind::Digits || are_letters(moves.text));
        let is_telling = tokens.iter().any(|it| it.text.len() > 1);
        self.score = match (scores.len(), is_telling) {
            _ if !is_run || !scores.iter().all(is_score) => Score::No,
            // After one move, the first column always loses. So `4 4 5 3 2 -1 -1 -1` is padded.
            (7, _) if moves.text.len() == 1 && !scores[0].text.starts_with('-') => Score::No,
            (1 | 7, true) => Score::Yes,
            (1, false) if moves.kind == Kind::Digits => Score::Perhaps,
            // The empty board's score stands after no moves and a space.
            (0, false) if moves.gap == " " => Score::Perhaps,
            _ => Score::No,
        };
        tokens.truncate(if self.score == Score::Yes { 1 } else { usize::MAX });
    }

    /// On a line with no numbered move, letters name columns: all of them, or the last word.
    fn take_letters(&mut self, tokens: &mut Vec<Token>) -> Attempt<()> {
        mark_turns(tokens);
        let column = |it: u8| Kind::Spot(Spot::Lettered(it.to_ascii_lowercase() - b'a' + 1, None));
        let is_letter =
            |it: &Token| it.kind == Kind::Word && it.text.len() == 1 && are_letters(it.text);
        match tokens[..] {
            _ if tokens.iter().any(Token::is_move) => {}
            [word] if word.text.len() > 1 && are_letters(word.text) => {
                self.is_unparted = true;
                *tokens = word.text.bytes().map(|it| Token { kind: column(it), ..word }).collect();
            }
            [word] if is_misspelled(word.text) => return Err(not_a_move(word.text)),
            _ => {
                let are_all = tokens.iter().all(|it| it.kind != Kind::Word || is_letter(it));
                let last = tokens.iter_mut().rev().take(if are_all { usize::MAX } else { 1 });
                last.filter(|it| is_letter(it))
                    .for_each(|it| it.kind = column(it.text.as_bytes()[0]));
            }
        }
        Ok(())
    }

    fn take_steps(
        &mut self,
        tokens: &[Token],
        two_are_a_pair: bool,
        context: &Context,
    ) -> Attempt<()> {
        let (mut side, mut word, mut word_before_a_move) = (None, None, None);
        for group in tokens.chunk_by(belong_together) {
            let (token, count) = (group[0], self.run.steps.len());
            match token.kind {
                // A turn's number may follow its one move.
                Kind::Turn(turn) if count == 1 && self.run.turns.is_empty() => {
                    self.run.turns.push((turn, 0))
                }
                Kind::Turn(turn) => self.run.turns.push((turn, count)),
                Kind::Side(_) if matches!(side, Some(Side::Mark(_))) => {}
                Kind::Side(named)
                    if count == 1 && word.is_none() && self.run.steps[0].1.is_none() =>
                {
                    self.run.steps[0].1 = Some(named);
                }
                Kind::Side(named) => side = Some(named),
                Kind::Word if count == 1 && is_among(token.text, "moves turns plies games") => {
                    Err(COUNT)?;
                }
                Kind::Word
                    if token.text == "in"
                        && word.is_some_and(|it| is_among(it, "wins won"))
                        && tokens.last().is_some_and(|it| it.kind == Kind::Digits)
                        && tokens.len() <= 4 =>
                {
                    Err(COUNT)?
                }
                Kind::Word => word = word.or(Some(token.text)),
                Kind::Stray => return Err(not_a_move(token.text)),
                _ => {
                    let is_turn =
                        !self.run.turns.is_empty() && group.iter().skip(1).all(|it| it.gap == " ");
                    let spots =
                        spots(group, side.is_some() || two_are_a_pair && !is_turn, context)?;
                    let could_be_id =
                        token.gap.is_empty() && spots.len() == group.len() && count == 0;
                    let is_row = group.get(1).is_some_and(|it| matches!(it.gap, "," | ";" | "\t"));
                    self.note = (could_be_id && is_row && two_are_a_pair).then_some(NO_ID);
                    let is_list =
                        token.gap.contains('[') && spots.len() > 1 && group.len() == spots.len();
                    self.is_unparted |= spots.len() > group.len() || is_list;
                    self.has_lead |= count == 0 && word.is_some();
                    word_before_a_move = word;
                    self.run.steps.extend(spots.into_iter().map(|spot| (spot, side.take())));
                }
            }
        }
        match (word_before_a_move, &self.run.steps[..]) {
            (Some(word), [(_, None), _, ..]) if !self.is_heading => Err(not_a_move(word)),
            _ => Ok(()),
        }
    }
}

/// A word after a list of moves may be meant as one more. A remark is in brackets, or else says how
/// the game ended or whose turn it is.
fn stray_word(after: &[Token], ply: usize, context: &Context) -> Option<Problem> {
    let word = after.iter().find(|it| it.kind == Kind::Word)?;
    let is_bracketed = after[0].gap.contains('(') && !after[0].gap.contains(')');
    let text = after.iter().map(|it| it.text).collect::<Vec<_>>().join(" ");
    let is_remark =
        is_bracketed || is_result(&text) || StatedTurn::in_text(&text, context.falls).is_some();
    let (word, noun) = (excerpt(word.text, 24), if context.falls { "column" } else { "square" });
    let advice = "write its number, or put a remark in brackets and # before a title";
    (!is_remark).then(|| format!("move {ply} (\"{word}\") is not a {noun}: {advice}").into())
}

/// Whether words are just a result, such as `Ann wins`, `Winner: X` or `Draw`.
pub fn is_result(text: &str) -> bool {
    const RESULTS: &str = "win wins won loss lost draw drawn tie tied over resigns unfinished";
    match words(text).filter(|word| !is_digits(word)).collect::<Vec<_>>()[..] {
        [name, _] if is_among(name, "winner result") => true,
        [result] | [_, result] => is_among(result, RESULTS),
        _ => false,
    }
}

fn belong_together(left: &Token, right: &Token) -> bool {
    use Kind::{Column, Digits, Row};
    matches!((left.kind, right.kind), (Digits, Digits) | (Row(_), Column(_)) | (Column(_), Row(_)))
}

/// The moves of a row and its column, or of numbers with only punctuation between them.
fn spots(group: &[Token], two_are_a_pair: bool, context: &Context) -> Attempt<Vec<Spot>> {
    let spot = match (group[0].kind, group.get(1).map(|it| it.kind)) {
        (Kind::Digits, _) => return numbers(group, two_are_a_pair, context),
        _ if group.len() > 2 => Err("it has several rows or columns: give one of each")?,
        (Kind::Spot(spot), _) => spot,
        (Kind::Column(column), _) | (_, Some(Kind::Column(column))) if context.falls => {
            Spot::Number(column)
        }
        (Kind::Row(row), Some(Kind::Column(column)))
        | (Kind::Column(column), Some(Kind::Row(row))) => Spot::Pair(row, column),
        _ => Err("a move needs both its row and its column, on one line")?,
    };
    Ok(vec![spot])
}

fn numbers(group: &[Token], two_are_a_pair: bool, context: &Context) -> Attempt<Vec<Spot>> {
    let digits: Vec<u8> = group.iter().flat_map(|it| it.text.bytes()).map(|it| it - b'0').collect();
    let fit_pairs = !context.falls && digits.iter().all(|&it| usize::from(it) <= context.width);
    let gaps: Vec<&str> = group[1..].iter().map(|it| it.gap).collect();
    if gaps.iter().any(|gap| gap.matches([',', ';']).count() > 1)
        || group[0].gap == "," && !two_are_a_pair
    {
        Err(GAP)?;
    }
    let is_bracketed = group[0].gap.contains('(') || group[0].gap.matches('[').count() > 1;
    // Gaps are all alike between squares, and of two kinds in turn between pairs.
    let alternate =
        gaps.len() > 2 && gaps[0] != gaps[1] && gaps.iter().zip(&gaps[2..]).all(|it| it.0 == it.1);
    let are_pairs = match group.iter().find(|it| it.text.len() > 1) {
        Some(_) if group.len() == 1 => false,
        Some(_) if fit_pairs && group.iter().all(|it| it.text.len() == 2) => true,
        Some(_) if group.len() == 2 => Err(OTHER_FIELDS)?,
        Some(long) => return Err(not_a_move(long.text)),
        None if group.len() == 2 && !gaps[0].contains(['(', '[']) => {
            fit_pairs && (two_are_a_pair || is_bracketed)
        }
        None if alternate && fit_pairs && group.len().is_multiple_of(2) => true,
        None if gaps.concat().contains(['(', '[']) => {
            Err("the numbers in brackets are not each a row and a column")?
        }
        None if alternate
            || gaps.iter().all(|it| it.trim_matches(' ') == gaps[0].trim_matches(' ')) =>
        {
            false
        }
        None => Err(OTHER_FIELDS)?,
    };
    let pairs = digits.chunks_exact(2).map(|pair| Spot::Pair(pair[0], pair[1]));
    Ok(if are_pairs {
        pairs.collect()
    } else {
        digits.iter().map(|&it| Spot::Number(it)).collect()
    })
}

/// The one move that an answer names, however often. To pick among several would be a guess.
pub fn one_move(text: &str, context: &Context) -> Option<Spot> {
    let (mut tokens, mut named) = (tokens(text, context), Vec::new());
    let is_line = |it: &[Token]| {
        it[1..].iter().zip(["in", "a", "row"]).all(|(it, word)| is_among(it.text, word))
    };
    while let Some(at) = tokens.windows(4).position(is_line) {
        // The number in `3 in a row` is no move.
        tokens.drain(at..at + 3);
    }
    let is_one = |left: &Token, right: &Token| {
        belong_together(left, right) && !right.gap.contains(['-', '.', '/'])
    };
    for group in tokens.chunk_by(is_one) {
        match group[0].kind {
            Kind::Stray if group[0].text.contains(char::is_numeric) => return None,
            Kind::Spot(Spot::Lettered(..)) => return None,
            Kind::Digits if group[0].text.len() > 1 => return None,
            Kind::Row(number) if group.len() == 1 && tokens.len() > 1 && text.contains("row:") => {
                named.push(Spot::Number(number))
            }
            Kind::Turn(number) if tokens.len() == 1 => named.push(Spot::Number(number as u8)),
            _ if group[0].is_move() => named.extend(spots(group, true, context).ok()?),
            _ => {}
        }
    }
    named.first().copied().filter(|first| named.iter().all(|spot| spot == first))
}

fn not_a_move(text: &str) -> Problem {
    let text = excerpt(text.trim(), 24);
    format!("\"{text}\" is not a move: write the moves alone, with # before a title or a remark")
        .into()
}

/// Without a prompt's range, a comment at its end, or the comments in braces and the result that chess writes.
fn without_remarks(text: &str) -> String {
    let text = &text.replace(" (1-9)", "").replace(" (1-7)", "");
    let mut parts = text.split(" # ").next().unwrap_or(text).split(" {");
    let start = String::from(parts.next().unwrap_or_default());
    let text = parts.fold(start, |text, part| text + part.split_once('}').map_or(part, |it| it.1));
    let is_score = |it: &str| is_among(it, "1-0 0-1 1/2-1/2 ½-½ (1-0) (0-1) (1/2-1/2)");
    // Among pairs such as `1-1`, it is another of them.
    match text.trim_end().rsplit_once(' ').filter(|(_, last)| is_score(last)) {
        Some((moves, _)) if !moves.contains('-') && moves.len() > 4 => moves.into(),
        _ => text,
    }
}

/// Finds the numbers that count turns by where they stand: `1. 5 1 2. 9`, `#1 X 5` or `1 X 5`.
fn mark_turns(tokens: &mut [Token]) {
    let is_closed = |next: &Token| next.gap.starts_with(['.', ')', ':']);
    let [first, second, rest @ ..] = &*tokens else { return };
    let leads_a_side = matches!(second.kind, Kind::Side(_))
        && rest.iter().any(Token::is_move)
        && !rest.iter().any(|it| matches!(it.kind, Kind::Side(_)));
    let is_counted =
        is_closed(second) && !first.gap.contains(['(', '[']) || first.gap == "#" || leads_a_side;
    for at in (0..tokens.len() - 1).filter(|_| is_counted).collect::<Vec<_>>() {
        let follows_a_move = at > 0 && tokens[at - 1].is_move() && tokens[at].gap.ends_with(' ');
        let is_turn = at == 0
            || follows_a_move && is_closed(&tokens[at + 1]) && !tokens[at].gap.contains(',');
        match (tokens[at].kind, tokens[at].text.parse()) {
            (Kind::Digits, Ok(turn)) if is_turn => tokens[at].kind = Kind::Turn(turn),
            _ if at == 0 => return,
            _ => {}
        }
    }
}

/// A run of columns is in one case, so `Ada` is a name.
fn are_letters(word: &str) -> bool {
    [b'a'..=b'g', b'A'..=b'G'].iter().any(|letters| word.bytes().all(|it| letters.contains(&it)))
}

/// Whether it would be a run of columns but for one letter.
fn is_misspelled(word: &str) -> bool {
    let strangers = word.bytes().filter(|it| !(b'a'..=b'g').contains(it));
    let repeats = word.as_bytes().windows(2).any(|two| two[0] == two[1]);
    word.len() > 3 && repeats && matches!(Vec::from_iter(strangers)[..], [b'h'..=b'z'])
}
