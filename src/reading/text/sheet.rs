//! Gathers lines of text into records.

use std::mem;

use super::{
    content::{Content, without_margin},
    label::Label,
    transcript::{IN_WORDS, Transcript, is_move_in_words},
    turn_words::{CAPTION, TurnWords},
};
use crate::reading::{
    board::{Cells, Row, RowKind, Symbol, drawings, plain},
    context::Context,
    draft::{Draft, Drafts},
    memo::Memo,
    moves::MoveLine,
    options::Wanted,
    problem::{Attempt, Problem},
    stated_turn::StatedTurn,
    words::{is_comment, tidy},
};

/// The most bytes of rows with nothing between them, counting a little more for each line.
const LARGEST_BLOCK: usize = 2_000_000;
const MAY_BE_FIRST: &str = "it may be the first move: mend it, or put # before it";

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The label that waits for its record, and its line.
    label: Option<(u64, Label)>,
    /// How many records there have been since the last item's label, if there was one.
    answers: Option<usize>,
    turn_words: TurnWords,
    /// The last line that held a record, or a row of one.
    body_line: u64,
    /// Neighbouring lines that could be rows, and the moves of those that could be moves instead.
    rows: Vec<Row>,
    moves: Vec<MoveLine>,
    bytes: usize,
    transcript: Option<Transcript>,
    /// The last line that was a whole record, and whether any has been a game.
    record_line: u64,
    has_games: bool,
    /// The last title or error, if it could be the first move of a game, and the fault if so.
    lost_move: Option<(u64, &'static str)>,
    memo: Memo<Content>,
}

impl Sheet {
    pub fn line(&mut self, line: u64, text: &str, out: &mut Drafts) {
        let text = tidy(text);
        let text = without_margin(&text).map_or(text, Into::into);
        if text.trim().is_empty() && !self.blank(&text, out) {
            return;
        }
        let context = &out.context;
        let (label, rest) = Label::take(&text).unzip();
        let is_tag = text.starts_with('[')
            && text.ends_with("\"]")
            && text[1..].starts_with(char::is_alphabetic);
        let is_symbol = context.options.symbols.is_some()
            && text.starts_with(|c| Symbol::of(c, context).is_mark());
        if is_tag || is_comment(&text) && !is_symbol {
            self.close_block(out);
            return match label.filter(|_| self.label.is_none()) {
                Some(it) => {
                    self.open(line, Some(Label { is_item: false, is_game: false, ..it }), out)
                }
                None => out.passed_over.add(line),
            };
        }
        let rest = rest.unwrap_or(&text);
        let (label, mut content) = match unreadable(&text) {
            Some(problem) => (label, Content::Records(vec![Draft::error(problem)])),
            _ if let Some(moves) = numbered_turn(label.as_ref(), &text, rest, context) => {
                (None, Content::moves(moves, context))
            }
            _ if label.is_some() && rest.trim().is_empty() => (label, Content::Title),
            _ => (label, self.content(rest, context)),
        };
        if let Content::Row(row, _) = &mut content {
            (row.line, row.indent) = (line, row.indent + text.len() - rest.len());
        }
        self.take(line, label, content, rest, out);
    }

    fn content(&mut self, text: &str, context: &Context) -> Content {
        let is_small = |it: &Content| !matches!(it, Content::Records(_));
        match plain(text, context).filter(|_| !context.wants(Wanted::Answers)) {
            Some(cells) => Content::Board(cells),
            None => self.memo.get(text, || Content::of(text, context), is_small),
        }
    }

    /// Takes a blank line, and says whether it may be an empty row: spaces for its places, or the
    /// tabs between its cells.
    fn blank(&mut self, text: &str, out: &mut Drafts) -> bool {
        let width = out.context.width;
        let is_row = (text.len() == width || text.matches('\t').count() + 1 == width)
            && !out.context.wants(Wanted::Answers);
        if !is_row {
            self.close_block(out);
        }
        if let Some(transcript) = self.transcript.as_mut().filter(|_| self.rows.is_empty()) {
            transcript.blank(self.record_line > 0);
        }
        is_row
    }

    pub fn refuse(&mut self, line: u64, problem: Problem, out: &mut Drafts) {
        self.close_block(out);
        self.record(line, Draft::error(problem), out);
    }

    pub fn finish(&mut self, out: &mut Drafts) {
        self.close_block(out);
        // A title heads something.
        if let Some(transcript) = self.transcript.take() {
            self.record(transcript.line, transcript.finish(), out);
        }
        self.close_item(out);
    }

    fn take(
        &mut self,
        line: u64,
        label: Option<Label>,
        content: Content,
        text: &str,
        out: &mut Drafts,
    ) {
        // A label may stand beside the middle row of its grid.
        let rows = self.rows.iter().take(9).filter(|row| row.kind != RowKind::Rule);
        let is_above =
            label.is_some() && (self.label.is_some() || rows.count() != out.context.height / 2);
        if is_above || !matches!(content, Content::Row(..)) {
            self.close_block(out);
        }
        let is_labelled = label.is_some();
        self.open(line, label, out);
        // All words about whose turn it is have one of these letters, and no board has.
        let has_words =
            !matches!(content, Content::Step(_)) && text.bytes().any(|it| b"stT".contains(&it));
        let is_title = matches!(content, Content::Title);
        if let Some(stated) =
            has_words.then(|| StatedTurn::in_text(text, out.context.falls)).flatten()
        {
            let is_free = is_title && self.label.is_none() && self.transcript.is_none();
            let is_under = is_free && out.count > 0 && self.body_line + 1 == line;
            match is_under && !self.turn_words.stand_above {
                true if out.context.wants(Wanted::Boards) => {}
                true => return out.add(line, Draft::error(CAPTION)),
                false if is_free => self.turn_words.title(stated, text),
                false => self.turn_words.within(stated),
            }
            self.turn_words.stand_above |= is_title && !is_under && self.transcript.is_none();
        }
        self.body_line = if is_title { self.body_line } else { line };
        match content {
            Content::Row(row, moves) => self.row(row, moves.map(|it| *it), out),
            Content::Board(cells) => self.on_a_line(line, Draft::board(Ok(cells)), out),
            Content::Step(moves) => self.step(line, &moves, out),
            Content::Records(drafts) => {
                drafts.into_iter().for_each(|it| self.on_a_line(line, it, out))
            }
            Content::Title if is_labelled => {}
            // Among answers, a line with no position is one that failed.
            Content::Title if out.context.wants(Wanted::Answers) && out.count > 0 => {
                self.record(line, Draft::error(out.context.nothing()), out);
            }
            Content::Title => {
                out.passed_over.add(line);
                let is_move = self.transcript.is_none() && is_move_in_words(text);
                self.lost_move = is_move.then_some((line, IN_WORDS));
                if self.transcript.as_mut().is_some_and(|it| it.title(line, text)) {
                    self.close_transcript(out);
                }
            }
        }
    }

    fn open(&mut self, line: u64, label: Option<Label>, out: &mut Drafts) {
        let Some(label) = label else { return };
        self.close_transcript(out);
        self.lost_move = None;
        self.label.take_if(|_| label.starts_list);
        self.close_item(out);
        (self.answers, self.label) = (label.is_item.then_some(0), Some((line, label)));
    }

    fn close_item(&mut self, out: &mut Drafts) {
        let Some((line, label)) = self.label.take() else { return };
        if label.is_item || label.is_game && out.context.reads_games() {
            out.add(line, Draft { label: Some(label.name), ..Draft::error(out.context.nothing()) });
        } else {
            out.passed_over.add(line);
        }
    }

    fn row(&mut self, row: Row, moves: Option<MoveLine>, out: &mut Drafts) {
        // A ruled line after a whole board with no bars parts it from the next.
        let above = self
            .rows
            .iter()
            .rev()
            .skip_while(|it| it.kind == RowKind::Rule)
            .take(out.context.height);
        let is_plain = |it: &&Row| it.kind != RowKind::Rule && !it.text.contains('|');
        let is_ruled = row.kind != RowKind::Rule
            && self.rows.last().is_some_and(|it| it.kind == RowKind::Rule);
        if is_ruled && above.filter(is_plain).count() == out.context.height {
            self.close_block(out);
        }
        self.bytes += row.text.len() + 24;
        if self.bytes <= LARGEST_BLOCK {
            self.moves.extend(moves);
            self.rows.push(row);
        }
    }

    fn close_block(&mut self, out: &mut Drafts) {
        let Some(first) = self.rows.first().map(|row| row.line) else { return };
        let (rows, moves) = (mem::take(&mut self.rows), mem::take(&mut self.moves));
        if mem::take(&mut self.bytes) > LARGEST_BLOCK {
            let cause =
                "too many rows stand with nothing between them: put a blank line after each board";
            return self.record(first, Draft::error(cause), out);
        }
        let drawn = drawings(&rows, &out.context);
        // Lines that could each be moves are, unless they make a board or one can only be its row.
        let is_board = |cells: &Cells| {
            cells.is_coherent(&out.context)
                && (!out.context.falls
                    || !cells.is_numbers()
                    || cells.0.contains(&Symbol::Number(0)))
        };
        let has_zeros = rows.len() > 1
            && rows.iter().any(|it| it.symbols.iter().all(|&it| it == Symbol::Number(0)));
        if moves.len() == rows.len()
            && !has_zeros
            && !drawn.iter().any(|it| it.1.as_ref().is_ok_and(is_board))
        {
            for (row, moves) in rows.iter().zip(moves) {
                self.take(row.line, None, Content::moves(moves, &out.context), "", out);
            }
        } else if drawn.is_empty() {
            let is_text = |row: &&Row| matches!(row.kind, RowKind::Whole | RowKind::Odd);
            rows.iter().filter(is_text).for_each(|row| out.passed_over.add(row.line));
        } else {
            let are_lines = drawn.len() == rows.len();
            drawn.into_iter().for_each(|(line, cells)| self.drawing(line, cells, are_lines, out));
        }
    }

    fn drawing(&mut self, line: u64, cells: Attempt<Cells>, is_a_line: bool, out: &mut Drafts) {
        let has_item = self.label.as_ref().is_some_and(|it| it.1.is_item);
        let is_beside = self.label.as_ref().is_some_and(|it| it.0 == line);
        let stroke = cells
            .as_ref()
            .ok()
            .and_then(Cells::only)
            .filter(|it| it.is_stroke() && is_a_line && !is_beside);
        if stroke.is_some() && (self.answers == Some(1) || self.transcript.is_some()) {
            return;
        }
        let marks = || cells.iter().flat_map(|it| &it.0).filter(|it| it.is_mark()).count();
        let is_heading = |it: &mut Transcript| {
            it.is_title() && marks() > 1
                || it.is_lone_number() && out.context.wants(Wanted::Positions)
        };
        if let Some(heading) = self.transcript.take_if(is_heading) {
            out.passed_over.add(heading.line);
        }
        // Among games a drawing is an illustration, as is the empty board before them.
        let is_empty = |cells: &Cells| cells.is_key() || cells.only().is_some();
        let is_aside = |it: &Cells| {
            out.context.wants(Wanted::Games) && !has_item && (self.has_games || is_empty(it))
        };
        match (cells, &mut self.transcript) {
            (Ok(cells), Some(transcript)) => transcript.illustrate(cells),
            (Ok(cells), None) if is_aside(&cells) => {}
            (cells, _) => return self.record(line, Draft { stroke, ..Draft::board(cells) }, out),
        }
        out.passed_over.add(line);
    }

    fn step(&mut self, line: u64, moves: &MoveLine, out: &mut Drafts) {
        if self.transcript.as_ref().is_some_and(|it| it.is_ended_by(moves)) {
            self.close_transcript(out);
        }
        if moves.is_two_numbers() && self.transcript.is_none() && self.record_line > 0 {
            return self.on_a_line(line, Draft::game(moves.clone().into_game()), out);
        }
        self.turn_words.step(self.transcript.is_none());
        let follows_record = line > 1 && self.record_line + 1 == line;
        let transcript =
            self.transcript.get_or_insert_with(|| Transcript::new(line, moves, follows_record));
        let is_near = |lost: &(u64, _)| lost.0 + 2 >= line && moves.run.turns.is_empty();
        if let Some((lost, cause)) = self.lost_move.take().filter(is_near) {
            transcript.spoil(lost, cause.into());
        }
        transcript.add(line, moves);
    }

    /// Takes a record that has a line to itself.
    fn on_a_line(&mut self, line: u64, draft: Draft, out: &mut Drafts) {
        let is_dots =
            matches!(&draft.board, Some(Ok(cells)) if cells.only() == Some(Symbol::Empty('.')));
        let is_sound = draft.problem().is_none();
        // After an item's board, dots are a line to write on.
        if is_dots && self.answers == Some(1) {
            return out.passed_over.add(line);
        } else if let Some(transcript) = &mut self.transcript {
            if is_sound && transcript.absorbs(line, draft.label.is_some()) {
                return;
            } else if is_sound || transcript.is_parted() || transcript.is_title() {
                self.close_transcript(out);
            }
        }
        let may_be_move = !is_sound && draft.moves.is_some() && self.transcript.is_none();
        self.lost_move = may_be_move.then_some((line, MAY_BE_FIRST));
        self.record_line = if is_sound { line } else { self.record_line };
        self.record(line, draft, out);
    }

    /// An error among the lines of a game is that game's.
    fn record(&mut self, line: u64, mut draft: Draft, out: &mut Drafts) {
        if let (Some(transcript), Some(problem)) = (&mut self.transcript, draft.problem()) {
            return transcript.spoil(line, problem.clone());
        }
        if draft.stroke.is_none() {
            draft.label = self.label.take().map(|(_, label)| label.name).or(draft.label);
            self.answers = self.answers.map(|count| count + 1);
        }
        self.has_games |= matches!(draft.moves, Some(Ok(_)));
        draft.stated_turn = draft.stated_turn.or(self.turn_words.take());
        out.add(line, draft);
    }

    fn close_transcript(&mut self, out: &mut Drafts) {
        match self.transcript.take() {
            Some(title) if title.is_title() => out.passed_over.add(title.line),
            Some(transcript) => self.record(transcript.line, transcript.finish(), out),
            None => {}
        }
    }
}

fn unreadable(text: &str) -> Option<Problem> {
    let cause = "a quoted cell runs over several lines: give the table a header";
    let is_open = text.contains('"') && text.contains(",\"") && text.matches('"').count() % 2 == 1;
    Problem::undecoded(text).or_else(|| is_open.then(|| cause.into()))
}

/// Among games, a label that is a bare number may count the turns. `rest` follows the label.
fn numbered_turn(
    label: Option<&Label>,
    text: &str,
    rest: &str,
    context: &Context,
) -> Option<MoveLine> {
    label.filter(|it| it.is_bare && context.reads_games())?;
    MoveLine::read(text, true, context).ok().filter(|moves| match moves.run.turns.len() {
        1 => !moves.is_whole() && !rest.contains(['.', '|']),
        turns => turns > 1,
    })
}
