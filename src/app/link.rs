//! The page's addresses: the part of a link from its `#`.

use std::fmt;

use super::games::{AnyRules, NoGame, Playable, Ruled, Taught, Theme};
use crate::{
    common::{
        Mark,
        training::{Lesson, Source, Topic},
        words,
    },
    three::Game,
};

/// Where `serve` listens unless told otherwise, and so where printed links lead.
pub const DEFAULT_HOST: &str = "127.0.0.1";
pub const DEFAULT_PORT: u16 = 7373;

/// A kind of page. It can be told from a link without the work of reading the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Check,
    Analyze,
    Review,
    Learn,
    Practice,
    Matches,
    Settings,
}

impl Page {
    /// The page that a fragment names, with or without its `#`.
    pub fn of(fragment: &str) -> Option<Self> {
        Some(match path(fragment).to_ascii_lowercase().as_str() {
            "" | "play" | "join" => Self::Play,
            "check" => Self::Check,
            "analyze" | "analyse" => Self::Analyze,
            "review" => Self::Review,
            "learn" => Self::Learn,
            "practice" => Self::Practice,
            "matches" => Self::Matches,
            "settings" => Self::Settings,
            _ => return None,
        })
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Check => "Check",
            Self::Analyze => "Analyze",
            Self::Review => "Review",
            Self::Learn => "Learn",
            Self::Practice => "Practice",
            Self::Matches => "Recent matches",
            Self::Settings => "Settings",
        }
    }
}

/// The game that a fragment is about, which decides the kind of [`Link`] that it is.
pub fn game(fragment: &str) -> AnyRules {
    rules(fragment).map_or(AnyRules::DEFAULT, AnyRules::game)
}

/// The same place in another game, from a fragment that names no rules.
pub fn in_game(fragment: &str, game: AnyRules) -> String {
    match (game.game_name(), fragment.split_once('?')) {
        (None, _) => fragment.into(),
        (Some(name), None) => format!("{fragment}?rules={name}"),
        (Some(name), Some((page, fields))) => format!("{page}?rules={name}&{fields}"),
    }
}

/// The rules that a fragment names, if it names any.
pub fn rules(fragment: &str) -> Option<AnyRules> {
    let named = fields(fragment).filter_map(|field| field.split_once('='));
    named
        .filter(|(name, _)| name.eq_ignore_ascii_case("rules"))
        .find_map(|(_, rules)| AnyRules::from_name(rules))
}

/// The play page, showing the match of these rules.
pub fn to_play(rules: impl Playable) -> String {
    format!("#/play?rules={}", rules.name())
}

/// Whether a fragment of the practice page asks for the player's own mistakes.
pub fn is_for_mistakes(fragment: &str) -> bool {
    fields(fragment).any(|field| field.eq_ignore_ascii_case("theme=mistakes"))
}

/// Whether a fragment invites to a room, however well it names one.
pub fn is_invitation(fragment: &str) -> bool {
    path(fragment).eq_ignore_ascii_case("join")
}

/// A place in the page, with what it shows. Each link of Four in a Row has `rules=four`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link<G: Taught = Game> {
    /// `#/play`
    Play,
    /// `#/check?board=XO..X...O&first=X`
    Check { board: Option<G::Board>, first: Mark },
    /// `#/analyze?rules=vanishing&first=X&moves=2758`
    Analyze(G),
    /// `#/review?rules=classic&first=X&moves=12597`
    Review(G),
    /// `#/review?rules=classic&first=X&moves=12597&retry=2`: a second try at that move
    Retry(G, usize),
    /// `#/review?rules=four&first=X&moves=4455667&win=4`: the winning side, from that move on
    Win(G, usize),
    /// The same with `defend=4`: the other side, against the plan
    Defend(G, usize),
    /// `#/learn?lesson=forks`
    Learn(Option<&'static Lesson<G::Rules>>),
    /// `#/practice?theme=daily`
    Practice(Option<Source<Theme<G>>>),
    /// `#/practice?theme=mistakes`, which has those of every game
    Mistakes,
    /// `#/matches`
    Matches,
    /// `#/settings`
    Settings,
}

/// Why a link leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("there is no page called \"{0}\"")]
    Page(String),
    #[error("there are no rules called \"{0}\": use classic, vanishing or four")]
    Rules(String),
    #[error("\"{0}\" cannot start: use X or O")]
    First(String),
    #[error("\"{0}\" is not a board: use {1}")]
    Board(String, &'static str),
    #[error("there is no lesson called \"{0}\"")]
    Lesson(String),
    #[error("there are no puzzles called \"{0}\"")]
    Theme(String),
    #[error(transparent)]
    NoGame(NoGame),
    #[error("{0}")]
    Moves(String),
}

impl Link {
    /// [`Self::read`], for the 3 by 3 games.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        Self::read(fragment)
    }
}

impl<G: Taught> Link<G> {
    /// Reads a fragment, with or without its `#`. Case does not matter, and fields that the
    /// page does not use are ignored.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        let field = |wanted: &str| {
            let mut fields = fields(fragment).filter_map(|field| field.split_once('='));
            fields
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| decode(value))
        };
        let first = || match field("first") {
            None => Ok(Mark::X),
            Some(name) => Mark::from_name(&name).ok_or_else(|| LinkError::First(excerpt(&name))),
        };
        let game = || {
            let rules = match field("rules") {
                None => G::Rules::USUAL,
                Some(name) => {
                    G::Rules::named(&name).ok_or_else(|| LinkError::Rules(excerpt(&name)))?
                }
            };
            let game = rules.read_game(&field("moves").unwrap_or_default(), first()?);
            game.map_err(|cause| LinkError::Moves(cause.to_string()))
        };
        let board = |text: String| {
            text.parse().map_err(|_| LinkError::Board(excerpt(&text), G::BOARD_FORM))
        };

        let lesson = |slug: String| {
            let found = G::LESSONS.iter().find(|lesson| lesson.slug.eq_ignore_ascii_case(&slug));
            found.ok_or_else(|| LinkError::Lesson(excerpt(&slug)))
        };
        let source = |slug: String| match Topic::from_slug(&slug) {
            Some(theme) => Ok(Source::Theme(theme)),
            None if slug.eq_ignore_ascii_case("daily") => Ok(Source::Daily),
            None => Err(LinkError::Theme(excerpt(&slug))),
        };

        let unknown = || LinkError::Page(excerpt(&decode(path(fragment))));
        Ok(match Page::of(fragment).ok_or_else(unknown)? {
            Page::Play => Self::Play,
            Page::Check => {
                Self::Check { board: field("board").map(board).transpose()?, first: first()? }
            }
            Page::Analyze => match field("board").filter(|_| field("moves").is_none()) {
                Some(text) => Self::analyze_board(board(text)?, &game()?)?,
                None => Self::Analyze(game()?),
            },
            Page::Review => {
                let ply = |name| field(name).and_then(|ply| ply.parse().ok());
                match (ply("retry"), ply("win"), ply("defend")) {
                    (Some(ply), ..) => Self::Retry(game()?, ply),
                    (_, Some(ply), _) => Self::Win(game()?, ply),
                    (.., Some(ply)) => Self::Defend(game()?, ply),
                    _ => Self::Review(game()?),
                }
            }
            Page::Learn => Self::Learn(field("lesson").map(lesson).transpose()?),
            Page::Practice if is_for_mistakes(fragment) => Self::Mistakes,
            Page::Practice => Self::Practice(field("theme").map(source).transpose()?),
            Page::Matches => Self::Matches,
            Page::Settings => Self::Settings,
        })
    }

    /// A board leads to a game that reaches it, or else to the check, which says why none does.
    fn analyze_board(board: G::Board, start: &G) -> Result<Self, LinkError> {
        let first = start.first();
        match start.reaching(board) {
            Ok(game) => Ok(Self::Analyze(game)),
            Err(NoGame::Unreachable) => Ok(Self::Check { board: Some(board), first }),
            Err(cause) => Err(LinkError::NoGame(cause)),
        }
    }
}

impl<G: Taught> fmt::Display for Link<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, only_rules) = match G::Rules::USUAL.name() {
            name if name == AnyRules::DEFAULT.name() => Default::default(),
            name => (format!("rules={name}&"), format!("?rules={name}")),
        };
        match self {
            Self::Analyze(game) => f.write_str(&fragment("analyze", game)),
            Self::Review(game) => f.write_str(&fragment("review", game)),
            Self::Retry(game, ply) => write!(f, "{}&retry={ply}", fragment("review", game)),
            Self::Win(game, ply) => write!(f, "{}&win={ply}", fragment("review", game)),
            Self::Defend(game, ply) => write!(f, "{}&defend={ply}", fragment("review", game)),
            Self::Check { board: Some(board), first } => {
                write!(f, "#/check?{rules}board={board}&first={first}")
            }
            Self::Check { board: None, first } => write!(f, "#/check?{rules}first={first}"),
            Self::Learn(Some(lesson)) => write!(f, "#/learn?{rules}lesson={}", lesson.slug),
            Self::Learn(None) => write!(f, "#/learn{only_rules}"),
            Self::Play => f.write_str("#/play"),
            Self::Practice(None) => write!(f, "#/practice{only_rules}"),
            Self::Practice(Some(source)) => write!(f, "#/practice?{rules}theme={}", source.slug()),
            Self::Mistakes => write!(f, "#/practice?{rules}theme=mistakes"),
            Self::Matches => f.write_str("#/matches"),
            Self::Settings => f.write_str("#/settings"),
        }
    }
}

/// The full address of [`Link::Analyze`], while `noughts` is serving the page.
pub fn to_analysis(game: &impl Ruled) -> String {
    format!("http://{DEFAULT_HOST}:{DEFAULT_PORT}/{}", fragment("analyze", game))
}

/// The same for [`Link::Review`].
pub fn to_review(game: &impl Ruled) -> String {
    format!("http://{DEFAULT_HOST}:{DEFAULT_PORT}/{}", fragment("review", game))
}

fn fragment(page: &str, game: &impl Ruled) -> String {
    format!("#/{page}?rules={}&first={}&moves={game}", game.rules().name(), game.first())
}

fn fields(fragment: &str) -> impl Iterator<Item = &str> {
    fragment.split_once('?').map_or("", |(_, query)| query).split('&')
}

fn path(fragment: &str) -> &str {
    fragment.split('?').next().unwrap_or_default().trim_matches(['#', '/'])
}

fn decode(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Enough of someone's text to recognise it by.
fn excerpt(text: &str) -> String {
    words::excerpt(text, 24)
}
