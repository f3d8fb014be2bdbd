//! What a line of text is, once its label has been taken off.

use super::label::{Label, take_name};
use crate::reading::{
    board::{Cells, Row, RowKind, Symbol, among_words, on_a_line, plain},
    context::Context,
    draft::Draft,
    link,
    moves::MoveLine,
    options::Wanted,
    position::{answered, several},
    problem::Attempt,
    words::{is_among, words},
};

#[derive(Clone, Debug)]
pub enum Content {
    /// With the moves that it could be instead.
    Row(Row, Option<Box<MoveLine>>),
    /// One move, or one turn.
    Step(Box<MoveLine>),
    Board(Cells),
    Records(Vec<Draft>),
    /// It has no board and no move.
    Title,
}

impl Content {
    pub fn of(text: &str, context: &Context) -> Self {
        if let Some(drafts) = text.contains('[').then(|| several(text.trim(), context)).flatten() {
            return Self::Records(drafts);
        } else if context.wants(Wanted::Answers) {
            return answered(text, context).map_or(Self::Title, Self::one);
        }
        let bare = || Self::bare(text, context).or_else(|| Self::named(text, context));
        link::read(text, context)
            .map(Self::one)
            .or_else(bare)
            .unwrap_or_else(|| Self::worded(text, context))
    }

    pub fn moves(moves: MoveLine, context: &Context) -> Self {
        let is_spoiled = moves.is_two_numbers() && moves.stray_word.is_some();
        let is_whole = moves.is_whole() || is_spoiled || context.options.is_typed;
        if is_whole { Self::one(Draft::game(moves.into_game())) } else { Self::Step(moves.into()) }
    }

    /// With a board as any other record.
    fn widened(self) -> Self {
        if let Self::Board(cells) = self { Self::one(Draft::board(Ok(cells))) } else { self }
    }

    fn one(draft: Draft) -> Self {
        Self::Records(vec![draft])
    }

    /// A line that is a row, a board or moves, and nothing else.
    fn bare(text: &str, context: &Context) -> Option<Self> {
        if let Some(cells) = plain(text, context) {
            return Some(Self::Board(cells));
        }
        let moves = moves_on(text, context).and_then(Result::ok);
        if let Some(moves) = moves.as_ref().filter(|it| is_name_and_move(text, it, context)) {
            return Some(Self::moves(moves.clone(), context));
        }
        let moves = moves.filter(|it| !it.has_lead);
        let row = Row::new(text, context).filter(|it| could_be_row(it, moves.is_some(), context));
        let board =
            row.as_ref().is_none_or(|it| it.kind == RowKind::Odd).then(|| on_a_line(text, context));
        // Such a line may be a board, or one row of a wide grid or of several.
        let is_wide = row
            .as_ref()
            .is_some_and(|it| Row::is_several(&it.text, context) || it.is_spaced(context));
        let is_sound = matches!(&board, Some(Some(Ok(it))) if it.is_coherent(context) && !(it.is_key() && moves.is_some()));
        Some(match (board.flatten(), row, moves) {
            (Some(Ok(cells)), ..) if is_sound && !is_wide => Self::Board(cells),
            (_, Some(row), moves) => Self::Row(row, moves.map(Box::new)),
            (.., Some(moves)) => Self::moves(moves, context),
            (Some(_), ..)
                if text.contains('=')
                    || text.contains(": ")
                    || among_words(text, context).iter().any(Result::is_ok) =>
            {
                return None;
            }
            (cells, ..) => Self::one(Draft::board(cells?)),
        })
    }

    /// The same after a name or a bullet, or before a remark.
    fn named(text: &str, context: &Context) -> Option<Self> {
        let as_field = || take_name(text, &[',', ';', '\t']).filter(|_| context.reads_games());
        let (name, rest) = take_name(text, &[':', '=']).or_else(as_field).unwrap_or((None, text));
        if hides_record(&text[..text.len() - rest.len()], context) {
            return None;
        }
        let short = without_remark(rest);
        let has_more = among_words(&rest[short.len()..], context).iter().any(Result::is_ok);
        let parts =
            [rest, if has_more { rest } else { short }].into_iter().filter(|&it| it != text);
        parts.filter_map(|part| Self::bare(part, context).map(Self::widened)).find_map(|content| {
            match content {
                Self::Row(row, None)
                    if row.kind == RowKind::Whole
                        && !(row.is_spaced(context) && row.symbols.contains(&Symbol::BLANK)) =>
                {
                    Some(Self::Row(Row { indent: text.len() - rest.len(), ..row }, None))
                }
                Self::Row(row, _) if row.text.len() == context.size => {
                    on_a_line(&row.text, context)
                        .filter(|_| row.is_spaced(context))
                        .map(|it| Self::one(Draft { label: name.clone(), ..Draft::board(it) }))
                }
                Self::Records(drafts)
                    if rest.contains(['"', '/']) || drafts.iter().all(is_worth_a_name) =>
                {
                    Some(Self::Records(
                        drafts.into_iter().map(|it| Draft { label: name.clone(), ..it }).collect(),
                    ))
                }
                _ => None,
            }
        })
    }

    /// A sentence, with any boards or any one move in it.
    fn worded(text: &str, context: &Context) -> Self {
        let boards = among_words(text, context);
        let game = || MoveLine::game(text, context).ok().filter(|it| it.spots.len() > 2);
        let repeats =
            words(text).filter(|word| is_among(word, "td cell some circle square")).count();
        let is_table = text.matches([',', ';', '\t']).count() >= context.size - 1
            && words(text).count() >= context.size;
        Self::one(match moves_on(text, context) {
            _ if !boards.is_empty() => {
                return Self::Records(boards.into_iter().map(Draft::board).collect());
            }
            Some(Ok(moves)) => return Self::moves(moves, context),
            Some(Err(problem)) => Draft::game(Err(problem)),
            _ if repeats >= context.width => Draft::error(format!(
                "found a board in an unknown notation: write one like {}",
                context.example()
            )),
            _ if is_table && !text.contains(", ") => {
                Draft::error("this seems to be a table: give it a file of its own")
            }
            None if let Some(moves) = game() => Draft::game(Ok(moves)),
            None => return Self::Title,
        })
    }
}

/// Whether a line is surely a record or part of one, and so no title above a table.
pub fn holds_record(text: &str, context: &Context) -> bool {
    let rest = Label::take(text).map_or(text, |(_, rest)| rest);
    let is_sure = |it: &Draft| match &it.board {
        Some(Ok(cells)) => cells.0.iter().all(Symbol::is_known),
        _ => it.problem().is_none() && it.label.is_none(),
    };
    match Content::of(rest, context) {
        Content::Row(row, _) => row.kind == RowKind::Whole,
        Content::Step(moves) => !moves.has_lead,
        Content::Records(drafts) => drafts.iter().any(is_sure),
        Content::Board(_) => true,
        Content::Title => false,
    }
}

/// How many more brackets of a list a line opens than it closes.
pub fn open_brackets(text: &str) -> isize {
    text.bytes().map(|it| isize::from(b"[{".contains(&it)) - isize::from(b"]}".contains(&it))).sum()
}

/// Without the mark of a quotation, a bullet, or the call around a list: `array([…], dtype=int8)`.
pub fn without_margin(text: &str) -> Option<String> {
    if let Some((call, list)) = text
        .contains('[')
        .then(|| text.split_once("(["))
        .flatten()
        .filter(|it| it.0.ends_with(char::is_alphabetic))
    {
        let before = call.trim_end_matches(|c: char| c.is_alphanumeric() || c == '.');
        return Some(format!("{before}[{}", &list[..=list.rfind(']')?]));
    }
    let rest = ["> ", "- ", "* ", "• "].iter().find_map(|it| text.strip_prefix(it))?;
    let is_spaced = rest.split(' ').all(|it| it.chars().count() < 3);
    (text.starts_with('>') || !is_spaced).then(|| rest.into())
}

/// `None` is a line with no number, or any line where no moves are wanted.
fn moves_on(text: &str, context: &Context) -> Option<Attempt<MoveLine>> {
    let moves =
        context.reads_games().then(|| MoveLine::read(text, !context.options.is_typed, context));
    moves.filter(|moves| !moves.as_ref().is_ok_and(|it| it.run.steps.is_empty()))
}

/// `Bob: 4` is spelled in the symbols of a board.
fn is_name_and_move(text: &str, moves: &MoveLine, context: &Context) -> bool {
    let name = &moves.mover;
    let is_name = (2..context.size).contains(&name.len())
        && name.chars().all(char::is_alphabetic)
        && name.contains(|c| !"XOxo".contains(c));
    is_name
        && moves.run.steps.len() == 1
        && words(text).count() == 2
        && !text.contains(['.', '|', '_'])
}

/// Numbers make a row only as codes or as the squares' own, and no other moves do.
fn could_be_row(row: &Row, is_moves: bool, context: &Context) -> bool {
    let symbols = &row.symbols;
    let last = &symbols[symbols.len().saturating_sub(context.width)..];
    let is_own = |(own, &it): (i8, &Symbol)| !it.is_number() || it == Symbol::Number(own);
    let are_own = [0, 1, 3, 4, 6, 7].into_iter().any(|start| (start..).zip(last).all(is_own));
    let are_squares = last.len() == context.width && (are_own || last.iter().all(Symbol::is_code));
    let has_empties = row.text.contains(['|', '_']) || row.text.matches('.').count() > 1;
    match row.kind {
        RowKind::Rule | RowKind::Faint => true,
        RowKind::Whole if is_moves => are_squares,
        RowKind::Whole => true,
        RowKind::Odd if is_moves => has_empties && !row.text.contains("1."),
        RowKind::Odd if symbols.iter().all(Symbol::is_number) => {
            are_squares && row.text.contains(' ')
        }
        RowKind::Odd => {
            has_empties || !context.reads_games() || row.text.matches(char::is_numeric).count() < 2
        }
    }
}

/// Whether what stands before a colon has a record of its own, as in `519, Bob: 123`.
fn hides_record(name: &str, context: &Context) -> bool {
    let start = name.trim().split_once(' ').map_or("", |(first, _)| first);
    let has_moves = start.contains(char::is_numeric) && name.matches(char::is_numeric).count() > 2;
    context.reads_games() && has_moves
        || name.len() > context.size
            && among_words(name, context).iter().flatten().any(|it| !it.is_numbers())
}

/// `Total: 12` is no game, and `Answer: _________` no board.
fn is_worth_a_name(draft: &Draft) -> bool {
    match (&draft.board, &draft.moves) {
        (Some(Ok(cells)), _) => {
            !cells.only().is_some_and(|it| it.is_stroke() || it == Symbol::BLANK)
        }
        (_, Some(Ok(moves))) => moves.spots.len() > 2,
        _ => true,
    }
}

/// Without the words that stand apart at the right of a row.
fn without_remark(text: &str) -> &str {
    let word = text.find(|c: char| c.is_alphabetic() && !"XOxo".contains(c)).unwrap_or(0);
    let gaps = ["  ", "\t", " -", " #"].into_iter().filter_map(|gap| text[..word].rfind(gap));
    gaps.max().map_or(text, |gap| text[..gap].trim_end())
}
