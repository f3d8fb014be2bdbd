//! Which columns of a header hold what.

use super::names::{self, Names, words_of};
use crate::{
    common::{Mark, words::excerpt},
    reading::{
        context::Context,
        moves::MoveLine,
        note::Note,
        options::{Columns, Wanted},
        problem::{Attempt, Problem, Remedy},
        words::{is_among, is_digits},
    },
};

const MOST_SPARE: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub names: Vec<String>,
    /// The columns that are named as a board: one for all of it, or one for each row or place.
    pub board: Option<Vec<usize>>,
    /// Other such columns, which are read if no named ones hold a board.
    pub unnamed: Vec<Vec<usize>>,
    /// A note on how the board's columns were found.
    pub note: Option<Note>,
    /// A column that may hold a board, moves or a link.
    pub position: Option<usize>,
    pub games: Option<Games>,
    /// One column, or a row and a column.
    pub answer: Vec<usize>,
    /// Says where the answers were found, if another column could have held them.
    pub remark: Option<String>,
    pub label: Option<usize>,
    pub game: Option<usize>,
    pub ply: Option<usize>,
    pub side: Option<usize>,
    pub first: Option<usize>,
    /// Whether that column may name a person instead.
    pub has_people: bool,
    pub next: Option<usize>,
    pub rules: Option<usize>,
    /// With a move to a row, the columns that are not read and could be what parts the games.
    pub spare: Vec<usize>,
    /// Whether its moves are headed `X1`, `O1`…, which looks like a game.
    pub has_turns: bool,
    /// Whether the column of moves could count or number them instead, until a game shows otherwise.
    pub could_count: bool,
    /// Our own `match` has a list of these beside `first`, and its numbers start from 1.
    pub comments: Option<usize>,
    /// What keeps every row from being read.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug)]
pub enum Games {
    Whole(usize),
    /// A column for each move.
    Spread(Vec<usize>),
    /// A move to a row, in one column or as a row and a column.
    Log(Vec<usize>),
    /// A turn to a row, with the column of each side from left to right.
    Sheet([(usize, Mark); 2]),
}

impl Layout {
    pub fn new(header: Vec<String>, context: &Context) -> Self {
        let (names, is_answers) = (Names::new(&header), context.wants(Wanted::Answers));
        let own_label = names.find("label").filter(|&at| at == 0 || names.find("notes").is_some());
        let mut layout = Self {
            position: names.find(names::POSITION),
            label: names
                .find(names::LABEL)
                .or(own_label)
                .or(header.iter().position(|it| it == "#")),
            game: names.find(names::GAME_ID),
            ply: names.find(names::PLY),
            side: names.find(names::SIDE),
            first: names.find(names::FIRST),
            next: names.find(names::NEXT).or(names.find(names::SIDE).filter(|_| is_answers)),
            has_people: names.find(names::SECOND).is_some(),
            rules: names.find("rules"),
            comments: names.find("first").and(names.find("comments")),
            names: header,
            ..Self::default()
        };
        layout.find_boards(&names, context);
        layout.find_games(&names, context);
        let columns = context.options.columns.as_ref();
        let given = columns.map_or(Ok(()), |it| layout.follow(it, &names, context));
        let answer = if is_answers { layout.find_answer(&names, context) } else { Ok(()) };
        let is_log_of =
            |ply: &mut usize| matches!(&layout.games, Some(Games::Log(at)) if at.contains(ply));
        layout.ply.take_if(is_log_of);
        layout.spare = layout.find_spare(&names);
        Self { problem: given.and(answer).err().or(layout.problem), ..layout }
    }

    /// Whether its names alone say that it is a header.
    pub fn is_known(&self, context: &Context) -> bool {
        let is_spread = self.unnamed.iter().any(|it| it.len() > 1);
        match &context.options.columns {
            Some(given) => self.problem.is_none() && given.0.concat().contains(char::is_alphabetic),
            None => {
                self.board.is_some() || is_spread || self.games.is_some() || self.position.is_some()
            }
        }
    }

    /// Where a column names the games, only those to its left can part them further.
    fn find_spare(&self, names: &Names) -> Vec<usize> {
        let Some(Games::Log(moves)) = &self.games else { return Vec::new() };
        let read = [self.ply, self.side, self.next, self.rules];
        let is_spare = |at: &usize| {
            !moves.iter().chain(self.board.iter().flatten()).any(|it| it == at)
                && !read.contains(&Some(*at))
                && !names.has_word(*at, names::REMARKS)
        };
        (0..self.game.unwrap_or(names.0.len())).filter(is_spare).take(MOST_SPARE).collect()
    }

    /// Takes a column `game` for the moves, if this row has a game there and not a game's number.
    pub fn find_moves_in(&mut self, fields: &[&str], context: &Context) {
        let Some(at) = self.game.filter(|&at| is_among(self.names[at].trim(), "game")) else {
            return;
        };
        let text = fields[at].trim();
        let is_number = is_digits(text) && (text.len() < 4 || text.contains('0'));
        let has_more =
            fields.iter().any(|it| it.contains('{') || it.starts_with('[') && *it != text);
        if !is_number
            && !has_more
            && MoveLine::game(text, context).is_ok_and(|it| it.spots.len() > 2)
        {
            (self.games, self.game) = (Some(Games::Whole(at)), None);
            let mut names = Names::new(&self.names);
            names.0[at].clear();
            self.label = names.find(names::LABEL);
        }
    }

    fn find_boards(&mut self, names: &Names, context: &Context) {
        self.board = names.places(context).or_else(|| Some(vec![names.find(names::BOARD)?]));
        if let Some(&[at]) = self.board.as_deref()
            && names.0[at + 1..].contains(&names.0[at])
        {
            self.problem = Some(Remedy::Columns.mends("more than one column holds a board"));
        }
        for (stem, mut columns) in names.series() {
            // A data set may number its class too, as V10.
            if columns.len() == context.size + 1 {
                columns.pop();
            }
            let is_spread = columns.len() == context.size && !is_among(&stem, names::MOVE_STEMS);
            if is_spread && is_among(&stem, names::PLACE_STEMS)
                || stem == "row" && columns.len() == context.height
            {
                self.board.get_or_insert(columns);
            } else if is_spread {
                self.unnamed.push(columns);
            }
        }
        let others = (0..names.0.len())
            .filter(|&at| self.label != Some(at) && !names.has_word(at, "id mask legal"));
        self.unnamed.extend(others.map(|at| vec![at]));
    }

    fn find_games(&mut self, names: &Names, context: &Context) {
        let series = names.series().into_iter().find(|it| is_among(&it.0, names::MOVE_STEMS));
        let turns = names.turns();
        self.has_turns = turns.is_some();
        let spread = series.map(|(_, columns)| columns).or(turns);
        let others = names.0.len()
            - [self.game, self.ply, self.side].iter().flatten().count().min(names.0.len());
        let sides = names.find("x").zip(names.find("o")).filter(|_| others == 2);
        // Beside a board, a move is an answer unless the row says of which game or turn it is.
        let is_counted = self.game.is_some() || self.ply.is_some_and(|at| !names.is(at, "move"));
        let is_log = context.reads_games()
            && (self.board.is_none() || is_counted && context.wants(Wanted::Games));
        let single = names
            .find(names::MOVE)
            .filter(|&at| self.position != Some(at) || is_counted || self.side.is_some());
        self.games = match (names.find(names::ROW), names.find(names::COLUMN), sides) {
            _ if let Some(columns) = spread => Some(Games::Spread(columns)),
            _ if let Some(at) = names.find(names::GAME) => Some(Games::Whole(at)),
            _ if !is_log => None,
            (_, Some(column), _) if context.falls => Some(Games::Log(vec![column])),
            (Some(row), Some(column), _) => Some(Games::Log(vec![row, column])),
            (.., Some((x, o))) if x < o => Some(Games::Sheet([(x, Mark::X), (o, Mark::O)])),
            (.., Some((x, o))) => Some(Games::Sheet([(o, Mark::O), (x, Mark::X)])),
            _ => single.map(|at| Games::Log(vec![at])),
        };
        if let Some(Games::Spread(at)) = &self.games
            && (names.has_word(at[0], "o") || self.has_turns && !at.is_sorted())
        {
            let cause =
                "the header's marks do not go X, O, X: call the columns move1, move2 and so on";
            self.problem = Some(cause.into());
        }
        self.could_count = match &self.games {
            Some(Games::Whole(at)) => names.has_word(*at, "moves actions"),
            Some(Games::Log(at)) => self.ply == Some(at[0]) && others > 0,
            _ => false,
        };
    }

    /// Reads the columns that the user has named, in place of those that the header names.
    fn follow(&mut self, given: &Columns, names: &Names, context: &Context) -> Attempt<()> {
        let find = |part: &str| {
            let numbered =
                part.parse::<usize>().ok().filter(|it| (1..=self.names.len()).contains(it));
            numbered
                .map(|it| it - 1)
                .or(self.names.iter().position(|it| it.eq_ignore_ascii_case(part)))
        };
        let mut columns = Vec::new();
        for part in &given.0 {
            let range = || part.split_once('-').and_then(|(from, to)| find(from).zip(find(to)));
            let ends = find(part).map(|at| (at, at)).or_else(range).filter(|it| it.0 <= it.1);
            let (from, to) = ends.ok_or(format!(
                "the header has no column \"{}\": give its names, or numbers from 1",
                excerpt(part, 24)
            ))?;
            columns.extend(from..=to);
        }
        let is_log = self.ply.or(self.side).is_some() && self.position != Some(columns[0])
            || names.has_word(columns[0], "square action column");
        (self.board, self.position, self.games, self.could_count) = (None, None, None, false);
        self.problem = None;
        self.unnamed.clear();
        match columns[..] {
            [_] if is_log && context.reads_games() => self.games = Some(Games::Log(columns)),
            [only] => self.position = Some(only),
            [_, _] if context.reads_games() => self.games = Some(Games::Log(columns)),
            _ if context.wants(Wanted::Games) => self.games = Some(Games::Spread(columns)),
            _ if columns.len() == context.size => self.board = Some(columns),
            _ if context.reads_games() => self.games = Some(Games::Spread(columns)),
            _ => Err(format!(
                "give one column of whole boards, or one for each of {}",
                context.places(context.size)
            ))?,
        }
        Ok(())
    }

    fn find_answer(&mut self, names: &Names, context: &Context) -> Attempt<()> {
        let whole = if let Some(Games::Whole(at)) = self.games { Some(at) } else { None };
        let is_taken = |at: usize| {
            [whole, self.position, self.next].contains(&Some(at))
                || self.board.as_ref().is_some_and(|it| it.contains(&at))
        };
        let is_free =
            |&at: &usize| !is_taken(at) && !names.has_word(at, "row") && !names.0[at].is_empty();
        let free: Vec<usize> = (0..names.0.len()).filter(is_free).collect();
        // A model's answer comes first, then a whole name, and then the best name.
        let rank = |&at: &usize| {
            let name = names::ANSWER.split(' ').position(|it| names.has_word(at, it))?;
            let rank = (!names.has_word(at, names::MODEL), names.0[at].len() > 1, name, at);
            (!names.has_word(at, names::ABOUT)).then_some(rank)
        };
        let best = free.iter().filter_map(rank).min().map(|it| it.3);
        let column = match &context.options.answer {
            Some(given) => names
                .find(&words_of(given).concat())
                .ok_or(format!("there is no such field as {:?}", excerpt(given, 40))),
            None => best.ok_or("no field is named as the answer".into()),
        };
        let column = column.map_err(|cause| Remedy::Answer.mends(cause))?;
        let as_row: String = names.0[column]
            .iter()
            .map(|it| if is_among(it, "col column") { "row" } else { it })
            .collect();
        let row = names.find(&as_row).filter(|&row| row != column && !context.falls);
        self.answer = row.into_iter().chain([column]).collect();
        self.unnamed.retain(|it| !it.contains(&column));
        let used: Vec<String> =
            self.answer.iter().map(|&at| excerpt(&self.names[at], 60)).collect();
        let remark = format!(
            "the answers were taken from \"{}\": --answer names another field",
            used.join("\" and \"")
        );
        self.remark = (context.options.answer.is_none() && free.len() > 1).then_some(remark);
        Ok(())
    }
}
