//! What the columns of a table of games hold: a game to a row, or a move to a row.

use crate::{
    common::Mark,
    reading::{
        names::{Columns, counts_moves, series, words_of},
        record::{Fault, Fit},
    },
};

#[derive(Clone, Debug, Default)]
pub(super) enum Moves {
    #[default]
    Unknown,
    Missing(Fault),
    /// Columns that may each hold a whole game, the likeliest first.
    Listed(Vec<usize>),
    /// A column for each move.
    Spread(Vec<usize>),
    /// Columns that may each hold the row's one move, the likeliest first.
    Single(Vec<usize>),
    /// The row and the column of its one move.
    Paired(usize, usize),
    /// A column for each side, as on a score sheet, from the left.
    Sides([(usize, Mark); 2]),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Roles {
    pub moves: Moves,
    pub game: Option<usize>,
    pub ply: Option<usize>,
    pub mark: Option<usize>,
    pub rules: Option<usize>,
    /// A column called `move` that may only count, since some other column could hold the moves.
    pub doubtful: Option<usize>,
    /// Whether they are the fields that `match --json` or `table` writes.
    pub is_ours: bool,
    /// Whether they are those of `analyze --json`, whose `moves` have not been played.
    pub is_analysis: bool,
}

impl Roles {
    pub fn new(header: &[String], given: Option<&Columns>) -> Self {
        let names: Vec<String> = header.iter().map(|name| words_of(name).concat()).collect();
        let all = |wanted: &str| -> Vec<usize> {
            wanted.split(' ').filter_map(|one| names.iter().position(|name| name == one)).collect()
        };
        let find = |wanted: &str| all(wanted).first().copied();
        let game =
            find("gameid game gameno gamenumber gamenum gameindex matchid match episode episodeid");
        let counter =
            find("ply plyno movenumber moveno movenum moveindex moveid turnnumber step turn order");
        let mark = find("mark symbol side piece player currentplayer playerid who by turn");
        let unmarked: Vec<String> = header.iter().map(|name| unmarked(name)).collect();
        let spread = series(&unmarked).into_iter().find(|(stem, _)| counts_moves(stem));
        let listed = all(
            "link movelist movesequence movehistory moveorder sequence history moves actions plays gamemoves record turns",
        );
        let single =
            all("square cell position pos action spot moveposition movepos field location move");
        let paired = find("row r moverow rowindex")
            .zip(find("col column c movecol colindex"))
            .or(find("y").zip(find("x")));
        let sides = find("x xmove xmoves")
            .zip(find("o omove omoves"))
            .filter(|_| counter.or(game).or(find("move round")).is_some());
        let is_a_move_each = counter.is_some()
            && (paired.is_some() || !single.is_empty())
            && find("moves link").is_none();
        let is_analysis = all("board first plies moves history").len() == 5;
        let moves = match (given.map(|given| given.among(header)), spread, paired) {
            (Some(Err(fault)), ..) => Moves::Missing(fault),
            (Some(Ok(columns)), ..) => match columns[..] {
                [one] if counter.or(find("move").filter(|&at| at != one)).is_some() => {
                    Moves::Single(columns)
                }
                [_] => Moves::Listed(columns),
                [row, column] => Moves::Paired(row, column),
                _ => Moves::Spread(columns),
            },
            _ if is_analysis => Moves::Listed(all("history")),
            (_, Some((_, columns)), _) => Moves::Spread(columns),
            _ if !listed.is_empty() && !is_a_move_each => Moves::Listed(listed),
            _ if let Some((x, o)) = sides => {
                let mut sides = [(x, Mark::X), (o, Mark::O)];
                sides.sort_by_key(|(column, _)| *column);
                Moves::Sides(sides)
            }
            (.., Some((row, column))) => Moves::Paired(row, column),
            _ if !single.is_empty() => Moves::Single(single),
            _ => find("game").map_or(Moves::Unknown, |column| Moves::Listed(vec![column])),
        };
        let has_square = !matches!(&moves, Moves::Single(columns) if names[columns[0]] == "move");
        let known = [game, counter, mark, find("move")];
        let has_other =
            (0..names.len()).any(|at| !known.contains(&Some(at)) && !names[at].is_empty());
        Self {
            doubtful: find("move").filter(|_| has_other && given.is_none()),
            ply: counter.or(find("move").filter(|_| has_square)).or(sides.and(find("round"))),
            rules: find("rules"),
            is_analysis,
            is_ours: is_analysis
                || all("first moves comments").len() == 3
                || names == ["history", "board", "next", "result", "plies"],
            moves,
            game,
            mark,
        }
    }

    pub fn fit(&self, header: &[String]) -> Fit {
        match &self.moves {
            Moves::Unknown | Moves::Missing(_) => Fit::None,
            // A field called `game` may hold anything.
            Moves::Listed(columns) if self.game == Some(columns[0]) && header.len() > 1 => {
                Fit::None
            }
            Moves::Listed(_) => Fit::Weak,
            Moves::Spread(_) => Fit::Strong,
            _ if self.game.is_some() && self.mark.or(self.ply).is_some() => Fit::Strong,
            Moves::Single(_) | Moves::Paired(..) | Moves::Sides(_) => Fit::Weak,
        }
    }
}

/// `Move 1-X (Row-Col)` as `move1`, so long as its mark agrees that X started.
fn unmarked(name: &str) -> String {
    let plain = words_of(name).concat();
    match plain.trim_end_matches("rowcol").as_bytes() {
        [.., b'1' | b'3' | b'5' | b'7' | b'9', b'x'] | [.., b'2' | b'4' | b'6' | b'8', b'o'] => {
            plain.trim_end_matches(char::is_alphabetic).into()
        }
        _ => name.into(),
    }
}
