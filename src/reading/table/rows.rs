//! Makes records of the rows under one header.

use super::{
    layout::{Games, Layout},
    log::{Log, one_step, only_counts},
};
use crate::{
    common::{Mark, words::excerpt},
    reading::{
        board::{Cells, Symbol, in_field, plain},
        context::Context,
        draft::{Draft, Drafts},
        memo::Memo,
        moves::{MoveLine, Moves, Run},
        note::Note,
        object::Object,
        options::{Numbering, Options, Wanted},
        position::position,
        problem::{Attempt, Problem, Remedy},
        stated_turn::StatedTurn,
        words::{field, is_digits, is_units, side_named, tidy},
    },
};

const UNNAMED: Note =
    Note::new("the numbers were read as a board, though their field is not named as one");

#[derive(Clone, Debug, Default)]
pub struct Rows {
    pub layout: Layout,
    pub log: Log,
    /// The layout of the last objects that a field has listed as its moves.
    inner: Layout,
    memo: Memo<Option<Attempt<Cells>>>,
    /// Whether a row has been read, and whether one has shown where the boards are.
    has_rows: bool,
    has_boards: bool,
}

impl Rows {
    /// Changes the header, though the game in hand may go on.
    pub fn set_layout(&mut self, layout: Layout) {
        (self.layout, self.has_rows, self.has_boards) = (layout, false, false);
    }

    /// Whether the header names, or this row has, anything to read.
    pub fn can_read(&mut self, fields: &[&str], context: &Context) -> bool {
        let has_moves = self.layout.games.is_some() && !context.wants(Wanted::Boards);
        if !(self.has_boards || has_moves && self.has_rows) {
            self.has_boards = self.find_boards(fields, has_moves, context);
        }
        let is_named = has_moves || self.layout.board.is_some() || self.layout.position.is_some();
        if !is_named && !self.has_rows && context.reads_games() {
            self.layout.find_moves_in(fields, context);
        }
        is_named || self.layout.games.is_some() && context.reads_games()
    }

    /// Keeps the named columns if they are meant for a board, and otherwise takes the only others
    /// that hold one. Numbers could be anything, so only a run of them is taken, with a note.
    fn find_boards(&mut self, fields: &[&str], has_moves: bool, context: &Context) -> bool {
        let layout = &mut self.layout;
        if layout.board.as_ref().is_some_and(|at| {
            fields[at[0]].trim().is_empty() || board(at, fields, context).is_some()
        }) {
            return true;
        }
        let read = |at: &Vec<usize>| {
            let cells = board(at, fields, context)?.ok().filter(|it| it.is_coherent(context))?;
            Some((at.clone(), cells))
        };
        let (numbers, marks): (Vec<_>, Vec<_>) =
            layout.unnamed.iter().filter_map(read).partition(|it| it.1.is_numbers());
        let numbers = numbers
            .iter()
            .find(|(at, _)| !has_moves && !fields[at[0]].contains('[') && at.len() == 1);
        match (&marks[..], numbers) {
            ([_, _, ..], _) => {
                layout.problem = Some(Remedy::Columns.mends("more than one column holds a board"))
            }
            ([(at, _)], _) => layout.board = Some(at.clone()),
            ([], Some((at, _))) => (layout.board, layout.note) = (Some(at.clone()), Some(UNNAMED)),
            ([], None) => return false,
        }
        true
    }

    /// There is a field for each name of the header.
    pub fn row(&mut self, line: u64, fields: &[&str], out: &mut Drafts) {
        let (can_read, layout) = (self.can_read(fields, &out.context), &self.layout);
        // Hyphens alone under the header say that the columns have no units. As places, they may
        // be the empty board, which the other rows will show.
        let is_spread = layout.board.as_ref().is_some_and(|columns| columns.len() > 1);
        if !self.has_rows && !is_spread && is_units(fields) {
            return out.passed_over.add(line);
        }
        let (about, fault) = about(line, fields, layout, &out.context);
        let unread = || (!can_read).then(|| nothing_named(&out.context));
        let is_log = matches!(layout.games, Some(Games::Log(_) | Games::Sheet(_)));
        match (layout.problem.clone().or_else(unread), fault) {
            (None, fault) if is_log => {
                let ended = self.log.row(about, fields, layout, &out.context);
                ended.into_iter().for_each(|game| out.add(game.line, game));
                if let Some((problem, (_, run))) = fault.zip(self.log.open.as_mut()) {
                    run.spoil(problem.on_line(line));
                }
            }
            (Some(problem), _) | (_, Some(problem)) => self.refuse(line, about.label, problem, out),
            (None, None) => self.record(about, fields, out),
        }
        self.has_rows = true;
    }

    /// A row that is a record by itself.
    fn record(&mut self, about: Draft, fields: &[&str], out: &mut Drafts) {
        let parts = self.layout.answer.iter().map(|&at| fields[at].trim().into());
        let answer = parts.reduce(|row: String, column| row + " " + &column);
        out.remark = out.remark.take().or_else(|| self.layout.remark.clone());
        self.end_game(out);
        let mut found = self.position(about.line, fields, &out.context);
        let is_coded = matches!(&found.board, Some(Ok(cells)) if cells.is_numbers());
        let to_move = || to_move(fields, is_coded, &self.layout, &out.context);
        found.stated_turn = found.stated_turn.or(about.stated_turn).or_else(to_move);
        found.rules = found.rules.or(about.rules);
        out.add(about.line, Draft { label: about.label, answer, ..found });
    }

    /// A faulty row is the fault of the game that it interrupts, if there is one.
    pub fn refuse(&mut self, line: u64, label: Option<String>, problem: Problem, out: &mut Drafts) {
        if matches!(self.layout.games, Some(Games::Log(_))) && self.layout.ply.is_none() {
            self.log.broken = Some(problem.clone().on_line(line));
        }
        match &mut self.log.open {
            Some((_, run)) => run.spoil(problem.on_line(line)),
            None => out.add(line, Draft { label, ..Draft::error(problem) }),
        }
    }

    pub fn end_game(&mut self, out: &mut Drafts) {
        self.log.finish().into_iter().for_each(|game| out.add(game.line, game));
    }

    fn position(&mut self, line: u64, fields: &[&str], context: &Context) -> Draft {
        let layout = &self.layout;
        let is_board = |it: &Option<_>| matches!(it, Some(Ok(_)));
        let drawn = layout.board.as_deref().and_then(|at| match *at {
            [only] if let Some(cells) = plain(fields[only], context) => Some(Ok(cells)),
            [only] => self.memo.get(fields[only], || board(at, fields, context), is_board),
            _ => board(at, fields, context),
        });
        let drawn = drawn.map(|it| it.map(|cells| Cells(cells.0, layout.note.or(cells.1))));
        let (moves, layout) = (self.moves(line, fields, drawn.is_some(), context), &self.layout);
        let loose = layout.position.and_then(|at| position(&tidy(fields[at]), context));
        // A link says more than any other field, since it names its rules and its starter.
        if let Some(found) =
            loose.filter(|it| it.rules.is_some() || drawn.is_none() && moves.is_none())
        {
            return Draft { board: drawn.or(found.board), ..found };
        }
        let columns = layout.board.as_deref().unwrap_or(layout.position.as_slice());
        let missing = || {
            let name = excerpt(columns.first().map_or("board", |&at| &layout.names[at]), 40);
            format!("the field called {name} holds no board: write one like {}", context.example())
        };
        let has_moves = moves.is_some() && !context.wants(Wanted::Boards);
        let may_be_units = |it: &Symbol| it.is_stroke() && !self.has_rows && columns.len() > 1;
        let stroke = drawn.as_ref().and_then(|it| it.as_ref().ok()?.only()).filter(may_be_units);
        Draft {
            board: drawn.or_else(|| (!has_moves).then(|| Err(missing().into()))),
            moves,
            stroke,
            ..Draft::default()
        }
    }

    fn moves(
        &mut self,
        line: u64,
        fields: &[&str],
        has_board: bool,
        context: &Context,
    ) -> Option<Attempt<Moves>> {
        let may_be_empty = self.layout.board.is_some() || context.wants(Wanted::Answers);
        // Beside a board, moves count only if they lead to it.
        let could_count = self.layout.could_count && !has_board;
        let moves = match *self.layout.games.as_ref()? {
            Games::Whole(at) => match tidy(fields[at].trim()) {
                text if text.is_empty() && !may_be_empty => Err(context.nothing()),
                text if text.starts_with('[') && text.contains('{') => {
                    self.listed_moves(line, &text, context)
                }
                text if could_count && text.len() < 3 && is_digits(&text) => Err(only_counts()),
                text => {
                    MoveLine::game(&text, context).inspect(|_| self.layout.could_count &= has_board)
                }
            },
            Games::Spread(ref columns) => {
                spread_game(columns.iter().map(|&at| fields[at]), context)
            }
            Games::Log(_) | Games::Sheet(_) => return None,
        };
        let is_ours = field(fields, self.layout.comments).is_some_and(|it| it.starts_with('['));
        let numbering = is_ours.then(|| context.options.numbering.unwrap_or(Numbering::FromOne));
        Some(moves.map(|it| Moves { numbering, ..it }))
    }

    /// A list of objects with a move each.
    fn listed_moves(&mut self, line: u64, json: &str, context: &Context) -> Attempt<Moves> {
        let (mut log, unknown) =
            (Log::default(), "the list holds something other than one game's moves");
        for item in Object::items(json) {
            let object = Object::parse(item).map_err(|_| unknown)?;
            if !object.has_keys(&self.inner.names) {
                let options = Options { wanted: Wanted::Games, ..Options::default() };
                self.inner = Layout::new(object.keys(), &Context { options, ..*context });
                self.inner.spare.clear();
            }
            let fields = object.fields();
            let fields: Vec<&str> = fields.iter().map(|it| &**it).collect();
            log.row(Draft { line, ..Draft::default() }, &fields, &self.inner, context)
                .map_or(Ok(()), |_| Err(unknown))?;
        }
        log.finish().and_then(|game| game.moves).ok_or(unknown)?
    }
}

/// What a row says of its record, and what is wrong with that or with its text.
fn about(
    line: u64,
    fields: &[&str],
    layout: &Layout,
    context: &Context,
) -> (Draft, Option<Problem>) {
    let first =
        field(fields, layout.first).map_or(Ok(None), |it| StatedTurn::in_field(it, context));
    let unclear = first.clone().err().filter(|_| !layout.has_people);
    let about = Draft {
        line,
        label: field(fields, layout.label).map(|label| excerpt(label, 40)),
        stated_turn: first.unwrap_or_default(),
        rules: field(fields, layout.rules).map(|name| excerpt(name, 24)),
        ..Draft::default()
    };
    (about, fields.iter().find_map(|it| Problem::undecoded(it)).or(unclear))
}

/// As on a board, -1 is O. So is 2, unless it could count the turns or number a person.
fn to_move(
    fields: &[&str],
    is_coded: bool,
    layout: &Layout,
    context: &Context,
) -> Option<StatedTurn> {
    let text = fields[layout.next?].trim();
    let has_codes = layout.next != layout.ply && (is_coded || layout.next != layout.side);
    let coded = || match Symbol::of_field(text, context) {
        Symbol::Mark(mark) if has_codes => Some(mark),
        Symbol::Number(2) if has_codes => Some(Mark::O),
        Symbol::Number(-1) => Some(Mark::O),
        _ => None,
    };
    side_named(text, context.falls).or_else(coded).map(StatedTurn::ToMove)
}

/// The board in these columns. `None` is a field that was not meant for one.
fn board(columns: &[usize], fields: &[&str], context: &Context) -> Option<Attempt<Cells>> {
    let parts = columns.iter().map(|&at| tidy(fields[at]));
    match columns {
        &[only] => in_field(&tidy(fields[only]), context),
        _ if columns.len() == context.height => {
            in_field(&parts.collect::<Vec<_>>().join("/"), context)
        }
        _ => Some(Ok(Cells(parts.map(|it| Symbol::of_field(&it, context)).collect(), None))),
    }
}

fn spread_game<'a>(fields: impl Iterator<Item = &'a str>, context: &Context) -> Attempt<Moves> {
    let mut steps = fields.map(|field| one_step(field, context)).collect::<Attempt<Vec<_>>>()?;
    while steps.pop_if(|last| last.is_none()).is_some() {}
    let steps: Vec<_> =
        steps.into_iter().collect::<Option<_>>().ok_or("there is a gap among the moves")?;
    if steps.is_empty() { Err(context.nothing()) } else { Run { steps, ..Run::default() }.finish() }
}

fn nothing_named(context: &Context) -> Problem {
    let places = if context.falls {
        "places, such as a1 to g6"
    } else {
        "squares, such as top-left or c1 to c9"
    };
    Remedy::Columns.mends(match context.options.wanted {
        Wanted::Boards => format!(
            "no board found: the header names no {places}, and no column holds whole boards"
        ),
        _ => "no game found: no column is called moves or board, and no two are called X and O"
            .into(),
    })
}
