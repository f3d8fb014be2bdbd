//! The reader of pasted text, which is fetched apart from the pages that use it.

use noughts::{
    Mark, Rules,
    app::{
        games::Taught,
        link::{Link, Page},
        series::AnyRules,
    },
    four::{
        self,
        notation::{Subject, Wanted},
    },
    notation::{self, PositionReader, Symbols},
};
use wasm_split_helpers::wasm_split;

use super::{
    diagram::{Drawn, Still},
    lazy::Fetched,
};

/// Larger files are for the command line, which streams them.
const MAX_BYTES: usize = 1_000_000;
const MOST_GAMES: usize = 100;

/// One thing in a text, or why it could not be read.
#[derive(Clone)]
pub struct Item<T> {
    pub line: u64,
    pub label: Option<String>,
    pub read: Result<T, String>,
    /// Each guess that the reading rests on.
    pub notes: Vec<String>,
}

/// Each board comes with its starter, where the text says.
pub type Boards<Board> = Vec<Item<(Board, Option<Mark>)>>;
pub type ReadBoards<Board> = fn(&str, Option<&Symbols>) -> Boards<Board>;

pub struct Pasted {
    pub still: Still,
    pub moves: String,
    pub link: String,
}

/// The first of a text's games, and how many more it has.
pub type Games = (Vec<Item<Pasted>>, usize);

#[derive(Clone, Copy)]
pub struct Reader {
    pub three_boards: ReadBoards<noughts::Board>,
    pub four_boards: ReadBoards<four::Board>,
    /// The rules and the starter hold where the text does not say. Links lead to this page.
    pub games: fn(&str, AnyRules, Mark, Page) -> Games,
}

#[wasm_split(reader, fallible)]
pub fn fetch() -> Fetched<Reader> {
    Ok(Reader { three_boards, four_boards, games })
}

fn three_boards(text: &str, symbols: Option<&Symbols>) -> Boards<noughts::Board> {
    let item = |read: Result<notation::Reading, notation::ReadError>| match read {
        Ok(it) => Item::of(it.line, it.label, (it.board, None), &it.notes),
        Err(it) => Item::unread(it.line(), it.label(), &it, it.wants_symbols()),
    };
    notation::read_boards(text, symbols).into_iter().map(item).collect()
}

fn four_boards(text: &str, symbols: Option<&Symbols>) -> Boards<four::Board> {
    let symbols = symbols.map(Symbols::names);
    let item = |read: Result<four::notation::Reading, four::notation::ReadError>| match read {
        Ok(it) => Item::of(it.line, it.label, (it.subject.board(), it.first), &it.notes),
        Err(it) => Item::unread(it.line(), it.label(), &it, it.wants_symbols()),
    };
    let mut reader = four::notation::Reader::new(Wanted::Boards, Mark::X, None, symbols, None);
    reader.all(text).into_iter().map(item).collect()
}

fn games(text: &str, rules: AnyRules, first: Mark, page: Page) -> Games {
    // A link by itself opens in the game that it names.
    let is_linked = |rules: &AnyRules| text.contains(&format!("rules={}", rules.name()));
    let linked = AnyRules::ALL.into_iter().find(is_linked);
    match linked.filter(|_| !text.trim().contains(char::is_whitespace)).unwrap_or(rules) {
        AnyRules::Three(rules) => listed(three_games(text, rules, first), page),
        AnyRules::Four => listed(four_games(text, first), page),
    }
}

fn three_games(text: &str, rules: Rules, first: Mark) -> Vec<Item<noughts::Game>> {
    let only = PositionReader::new(rules, first, None, None, None).for_review();
    let all =
        one_or_log(only.argument(text.trim()), notation::read_games(text, rules, first, None));
    let item = |read: Result<notation::GameReading, notation::ReadError>| match read {
        Ok(it) => Item::of(it.line, it.label, it.game, &it.notes),
        Err(it) => Item::unread(it.line(), it.label(), &it, false),
    };
    all.into_iter().map(item).collect()
}

fn four_games(text: &str, first: Mark) -> Vec<Item<four::Game>> {
    let reader = |wanted| four::notation::Reader::new(wanted, first, None, None, None);
    let all = one_or_log(
        reader(Wanted::Positions).argument(text.trim()),
        reader(Wanted::Games).all(text),
    );
    let item = |read: Result<four::notation::Reading, four::notation::ReadError>| {
        let mut it = match read {
            Ok(it) => it,
            Err(it) => return Item::unread(it.line(), it.label(), &it, false),
        };
        let game = match it.subject {
            Subject::Game(game) => Some(game),
            Subject::Board(board) => {
                it.notes
                    .push("a board has no order of moves, so this is one that reaches it".into());
                four::check::game_reaching(board, it.first.unwrap_or(first))
            }
        };
        match game {
            Some(game) => Item::of(it.line, it.label, game, &it.notes),
            None => Item::unread(
                it.line,
                it.label.as_deref(),
                &noughts::check::NoGame::Unreachable,
                false,
            ),
        }
    };
    all.into_iter().map(item).collect()
}

/// One game or board, or else a log of games.
fn one_or_log<T, E>(only: Result<T, E>, log: Vec<Result<T, E>>) -> Vec<Result<T, E>> {
    let is_log = log.iter().flatten().count() > 1 || only.is_err() && log.len() > 1;
    if is_log { log } else { vec![only] }
}

fn listed<G: Taught + Drawn>(games: Vec<Item<G>>, page: Page) -> Games {
    let pasted = |game: G| Pasted {
        still: G::still(game.board()),
        moves: game.moves_told(),
        link: if page == Page::Review { Link::Review(game) } else { Link::Analyze(game) }
            .to_string(),
    };
    let more = games.len().saturating_sub(MOST_GAMES);
    let item = |Item { line, label, read, notes }: Item<G>| Item {
        line,
        label,
        read: read.map(pasted),
        notes,
    };
    (games.into_iter().take(MOST_GAMES).map(item).collect(), more)
}

impl<T> Item<T> {
    fn of(line: u64, label: Option<String>, read: T, notes: &[impl ToString]) -> Self {
        Self { line, label, read: Ok(read), notes: notes.iter().map(ToString::to_string).collect() }
    }

    fn unread(line: u64, label: Option<&str>, cause: &dyn ToString, wants_symbols: bool) -> Self {
        let hint = " The Symbols field can say what stands for X, O and empty.";
        let why = [cause.to_string().as_str(), ".", if wants_symbols { hint } else { "" }].concat();
        Self { line, label: label.map(String::from), read: Err(why), notes: Vec::new() }
    }

    /// What the text calls it, or else its line.
    pub fn name(&self) -> String {
        self.label.clone().unwrap_or_else(|| format!("Line {}", self.line))
    }
}

/// Why a text is not worth reading, if it is not.
pub fn refusal(text: &str, wanted: &str, command: &str) -> Option<String> {
    if text.len() > MAX_BYTES {
        return Some(format!(
            "That is more than 1 MB of text. The command “noughts {command}” reads files of any size."
        ));
    }
    text.trim().is_empty().then(|| format!("Type or paste a {wanted} into the box first."))
}
