//! The reader of pasted text, which is fetched apart from the pages that use it.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        games::{AnyRules, Playable, Taught},
        link::{Link, Page},
        other_game::other_game,
    },
    four,
    reading::{Options, Read, ReadError, Record, Remedy, Symbols, Wanted, read_all, read_one},
    with_rules,
};
use wasm_split_helpers::wasm_split;

use super::{
    controls::LinkButton,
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
    pub read: Result<T, Unread>,
    /// Each guess that the reading rests on.
    pub notes: Vec<String>,
}

/// Why some text could not be read.
#[derive(Clone)]
pub struct Unread {
    pub why: String,
    /// The game that it seems to be of, and the link to its place in that game's page.
    pub elsewhere: Option<(AnyRules, String)>,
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
    Ok(Reader { three_boards: boards::<noughts::Game>, four_boards: boards::<four::Game>, games })
}

fn boards<G: Taught<Rules: Into<AnyRules>>>(
    text: &str,
    symbols: Option<&Symbols>,
) -> Boards<G::Board> {
    let options = Options { symbols: symbols.cloned(), ..Options::new(Wanted::Boards, Mark::X) };
    let all = read_all::<G>(text, G::Rules::USUAL, options).0;
    // The page has its own choice of starter, which only a record that names O overrules.
    let board = |it: &Record<G>| Ok((it.board(), (it.first == Mark::O).then_some(it.first)));
    items(all, board, text, G::Rules::USUAL.into(), Page::Check)
}

fn games(text: &str, rules: AnyRules, first: Mark, page: Page) -> Games {
    // A link by itself opens in the game that it names.
    let is_linked = |rules: &AnyRules| text.contains(&format!("rules={}", rules.name()));
    let linked = AnyRules::ALL.into_iter().find(is_linked);
    match linked.filter(|_| !text.trim().contains(char::is_whitespace)).unwrap_or(rules) {
        AnyRules::Three(rules) => listed(played::<noughts::Game>(text, rules, first, page), page),
        AnyRules::Four => listed(played::<four::Game>(text, four::FourInARow, first, page), page),
    }
}

/// One game or board as it is typed, or else a log of games.
fn played<G: Taught<Rules: Into<AnyRules>>>(
    text: &str,
    rules: G::Rules,
    first: Mark,
    page: Page,
) -> Vec<Item<G>> {
    let options = Options::new(Wanted::Games, first);
    let log = || read_all(text, rules, options.clone()).0;
    let all = read_one(text, rules, options.clone()).map_or_else(|_| log(), |only| vec![Ok(only)]);
    items(all, Record::game, text, rules.into(), page)
}

fn items<G: Taught, T>(
    all: Vec<Read<G>>,
    take: impl Fn(&Record<G>) -> Result<T, ReadError>,
    text: &str,
    rules: AnyRules,
    page: Page,
) -> Vec<Item<T>> {
    let other = all.iter().any(Result::is_err).then(|| other_game(text, rules)).flatten();
    let elsewhere =
        other.map(|other| (other, with_rules!(other, rules => link(text, rules, page))));
    let why = |error: &ReadError| match (other, error.remedy()) {
        (Some(other), _) => format!("this seems to be {other}, not {rules}."),
        (_, Some(Remedy::Symbols)) if page == Page::Check => {
            format!("{error}. The Symbols field can say what stands for X, O and empty.")
        }
        _ => format!("{error}."),
    };
    let item = |read: Read<G>| match read.and_then(|record| Ok((take(&record)?, record))) {
        Ok((read, Record { line, label, notes, .. })) => {
            // What follows a bracket and two hyphens is for the command line.
            let clause = |note: String| note.split(" (--").next().unwrap_or_default().into();
            Item {
                line,
                label,
                read: Ok(read),
                notes: notes.iter().map(|it| clause(it.to_string())).collect(),
            }
        }
        Err(error) => {
            let label = error.label().map(String::from);
            Item {
                line: error.line(),
                label,
                read: Err(Unread { why: why(&error), elsewhere: elsewhere.clone() }),
                notes: Vec::new(),
            }
        }
    };
    all.into_iter().map(item).collect()
}

/// The link to a text's first record in this page of its game.
fn link<R: Playable<Game: Taught>>(text: &str, rules: R, page: Page) -> String {
    let all = read_all::<R::Game>(text, rules, Options::new(Wanted::Positions, Mark::X)).0;
    let record = all.into_iter().flatten().next();
    let link = match (record.as_ref().and_then(|it| it.game().ok()), page) {
        (Some(game), Page::Review) => Link::Review(game),
        (Some(game), Page::Analyze) => Link::Analyze(game),
        _ => Link::Check { board: record.map(|it| it.board()), first: Mark::X },
    };
    link.to_string()
}

#[component]
pub fn Elsewhere(link: Option<(AnyRules, String)>) -> impl IntoView {
    link.map(
        |(rules, link)| view! { <LinkButton to=link>{format!("Open in {rules}")}</LinkButton> },
    )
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
