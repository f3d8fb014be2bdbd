//! The reader itself, which makes records of drafts as soon as their file allows.

use std::{collections::VecDeque, mem};

use super::{
    advice::Advice,
    board::{Cells, Grid, Legend, Symbol},
    context::Context,
    conventions::Conventions,
    draft::{Draft, Drafts},
    meaning::{Meaning, answer},
    note::Note,
    options::{
        Numbering::{self, FromOne, FromZero},
        Options, Wanted,
    },
    problem::{Attempt, LIMIT, Problem, ReadError},
    record::{Record, Subject},
    source::Source,
};
use crate::common::game::{Playable, Taught};

/// The most records, and bytes of their moves and answers, that wait for their file to show its
/// conventions.
const MOST_WAITING: usize = 20_000;
const MOST_BYTES: usize = 4_000_000;

pub type Read<G> = Result<Record<G>, ReadError>;

/// A draft that the conventions have seen, with its board and the notes on that.
type Waiting = (Draft, Option<Attempt<Grid>>, Vec<Note>);

/// Reads a text of any size in a fixed amount of memory.
#[derive(Clone, Debug)]
pub struct Reader<G: Taught> {
    rules: G::Rules,
    source: Source,
    drafts: Drafts,
    waiting: VecDeque<Waiting>,
    waiting_bytes: usize,
    legend: Legend,
    conventions: Conventions,
    advice: Advice,
    has_ended: bool,
    has_answered: bool,
}

/// What there is to say about a text as a whole, in clauses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub passed_over: Option<String>,
    /// Each option that would make every record legal, where some are not.
    pub advice: Vec<String>,
    /// Where the answers were found.
    pub remark: Option<String>,
    /// The numbering of its moves, if that had to be settled.
    pub numbering: Option<Numbering>,
}

/// Reads a whole text, with an error for each record that fails. A text with none gives one error.
pub fn read_all<G: Taught>(
    mut text: &str,
    rules: G::Rules,
    options: Options,
) -> (Vec<Read<G>>, Summary) {
    let (mut reader, mut all) = (Reader::new(rules, options), Vec::new());
    while !text.is_empty() {
        text = reader.push(text);
        all.extend(&mut reader);
    }
    reader.finish();
    all.extend(&mut reader);
    (all, reader.summary())
}

/// Reads text that holds exactly one record. Where moves are wanted, none is the empty board.
pub fn read_one<G: Taught>(text: &str, rules: G::Rules, options: Options) -> Read<G> {
    let (first, is_typed) = (options.first.usual(), !text.trim().contains(['\n', '\r']));
    let may_be_plain =
        is_typed && options.wanted != Wanted::Boards && options.numbering != Some(FromZero);
    let all =
        (text.len() <= LIMIT).then(|| read_all(text, rules, Options { is_typed, ..options }).0);
    let mut all = all.unwrap_or_default().into_iter();
    match (all.next().unwrap_or(Err(Problem::too_long().at(1, None))), all.next()) {
        (Ok(_), Some(second)) => {
            Err(second?.error("found more than one board or game: give just one".into()))
        }
        (Err(error), _) if may_be_plain => {
            let subject = Subject::Game(rules.read_game(text, first).map_err(|_| error)?);
            Ok(Record { subject, rules, first, line: 1, label: None, notes: vec![], answer: None })
        }
        (only, _) => only,
    }
}

impl<G: Taught> Reader<G> {
    /// `rules` hold where a record names none.
    pub fn new(rules: G::Rules, options: Options) -> Self {
        let mut conventions = Conventions::default();
        conventions.numbering = options.numbering;
        Self {
            rules,
            source: Source::new(),
            drafts: Drafts::new(Context::new::<G::Rules>(options)),
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            legend: Legend::default(),
            conventions,
            advice: Advice::default(),
            has_ended: false,
            has_answered: false,
        }
    }

    /// Takes the text up to its first line end, and gives the rest. The records that this settles
    /// come from iterating over the reader.
    pub fn push<'a>(&mut self, text: &'a str) -> &'a str {
        self.source.push(text, &mut self.drafts)
    }

    /// Ends the text, which settles all that was still open.
    pub fn finish(&mut self) {
        self.source.finish(&mut self.drafts);
        self.has_ended = true;
    }

    /// Whether a line has run so far past the limit that reading on is pointless.
    pub fn is_endless(&self) -> bool {
        self.source.is_endless()
    }

    pub fn summary(&self) -> Summary {
        Summary {
            passed_over: self.drafts.passed_over.clause(),
            advice: self.advice.clauses(),
            remark: self.drafts.remark.clone(),
            numbering: self.conventions.numbering,
        }
    }

    fn meaning(&self, notes: Vec<Note>) -> Meaning<'_, G> {
        let (context, conventions) = (&self.drafts.context, &self.conventions);
        let first = context.options.first.usual();
        Meaning { rules: self.rules, first, notes, context, conventions }
    }

    /// Whether nothing that follows can change the meaning of the first draft that waits.
    fn is_ready(&self) -> bool {
        self.waiting.front().is_some_and(|(draft, ..)| {
            let is_sure = draft.stroke.is_none() || self.legend.empty.is_some();
            is_sure && draft.moves.iter().flatten().all(|moves| self.conventions.can_read(moves))
        })
    }

    fn next_draft(&mut self) -> Option<Waiting> {
        while !self.is_ready()
            && self.waiting.len() < MOST_WAITING
            && self.waiting_bytes < MOST_BYTES
        {
            match self.drafts.queue.pop_front() {
                Some(draft) => self.observe(draft),
                None if self.has_ended => break,
                None => return None,
            }
        }
        if self.conventions.numbering.is_none() && !self.is_ready() {
            self.conventions.settle(self.likeliest_numbering());
        }
        self.waiting.pop_front().inspect(|it| self.waiting_bytes -= it.0.weight())
    }

    fn observe(&mut self, mut draft: Draft) {
        let mut notes = Vec::new();
        let grid = draft.board.take().map(|cells| self.grid(&cells?, &mut notes));
        if let Some(Ok(moves)) = &draft.moves {
            let drawn = grid.iter().flatten().find(|_| self.conventions.numbering.is_none());
            let proved = drawn.and_then(|&it| {
                Some(self.meaning(Vec::new()).leading_to(it, moves, draft.stated_turn)?.1)
            });
            self.conventions.observe(moves, proved, &self.drafts.context);
        }
        self.waiting_bytes += draft.weight();
        self.waiting.push_back((draft, grid, notes));
    }

    fn grid(&mut self, cells: &Cells, notes: &mut Vec<Note>) -> Attempt<Grid> {
        let context = &self.drafts.context;
        let grid = self.legend.read(cells, context, notes)?;
        let floats = |Grid([x, o])| {
            ((x | o) << context.width & !(x | o)).trailing_zeros() < context.size as u32
        };
        let is_uci = context.falls && cells.0.contains(&Symbol::Dark('b')) && floats(grid);
        if is_uci && !floats(grid.rearranged(context.size, |at| context.by_columns(at))) {
            Err("the places seem to run up each column, as in the UCI table: head them a1 to g6")?;
        }
        Ok(if context.options.rows_go_up { grid.upside_down(context) } else { grid })
    }

    /// From 1, unless several games all come to their end only when counted from 0.
    fn likeliest_numbering(&self) -> Numbering {
        let meaning = self.meaning(Vec::new());
        let games = || self.waiting.iter().flat_map(|it| it.0.moves.iter().flatten());
        let all_end = |from| {
            games().all(|it| meaning.replay(it, meaning.first, from).is_ok_and(|it| it.is_over()))
        };
        let is_from_zero = games().count() > 1 && all_end(FromZero) && !all_end(FromOne);
        if is_from_zero { FromZero } else { FromOne }
    }

    fn record(&mut self, (mut draft, grid, notes): Waiting) -> Read<G> {
        let (mut advice, mut meaning) = (self.advice, self.meaning(notes));
        let (drawn, context) = (grid.iter().flatten().next().copied(), meaning.context);
        let is_alone = drawn.is_none() && context.reads_games();
        let numbered =
            draft.moves.iter().flatten().find(|it| it.are_numbered() && is_alone).cloned();
        let subject = meaning.subject(&mut draft, grid);
        let Meaning { rules, first, .. } = meaning;
        if let Some(moves) = &numbered {
            advice.game(subject.is_ok(), |from| meaning.replay(moves, first, from).is_ok());
        } else if let (Some(grid), Ok(Subject::Board(_)), true) =
            (drawn, &subject, G::can_check(rules))
        {
            meaning.notes.extend(advice.board::<G>(grid, first, self.legend.code, context));
        }
        let answer = draft.answer.map(|it| answer::<G::Rules>(it, context));
        let (line, label, notes) = (draft.line, draft.label, meaning.notes);
        self.advice = advice;
        match subject {
            Ok(subject) => Ok(Record { subject, rules, first, line, label, notes, answer }),
            Err(problem) => Err(problem.at(line, label)),
        }
    }
}

impl<G: Taught> Iterator for Reader<G> {
    type Item = Read<G>;

    /// The next record that is settled. More may follow once more text is pushed.
    fn next(&mut self) -> Option<Read<G>> {
        while let Some(waiting) = self.next_draft() {
            let (Draft { line, stroke, .. }, is_alone) = (&waiting.0, self.drafts.count == 1);
            if stroke.is_none_or(|it| self.legend.empty.map_or(is_alone, |empty| empty == it)) {
                self.has_answered = true;
                return Some(self.record(waiting));
            }
            self.drafts.passed_over.add(*line);
        }
        let is_empty = self.has_ended && !mem::replace(&mut self.has_answered, true);
        is_empty.then(|| Err(self.drafts.context.nothing().at(1, None)))
    }
}
