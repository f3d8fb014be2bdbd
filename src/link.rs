//! The page's addresses: the part of a link from its `#`.

use std::fmt;

use crate::{
    Board, Game, Mark, Rules,
    notation::{MovesError, read_game},
    training::{LESSONS, Lesson},
};

/// A place in the page, with what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `#/play`
    Play,
    /// `#/check?board=XO..X...O&first=X`
    Check { board: Option<Board>, first: Mark },
    /// `#/analyze?rules=vanishing&first=X&moves=2758`
    Analyze(Game),
    /// `#/review?rules=classic&first=X&moves=12597`
    Review(Game),
    /// `#/learn?lesson=forks`
    Learn(Option<&'static Lesson>),
    /// `#/practice`
    Practice,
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
    #[error("there are no rules called \"{0}\": use classic or vanishing")]
    Rules(String),
    #[error("\"{0}\" cannot start: use X or O")]
    First(String),
    #[error("\"{0}\" is not a board: use nine of X, O and ., such as XO..X...O")]
    Board(String),
    #[error("there is no lesson called \"{0}\"")]
    Lesson(String),
    #[error(transparent)]
    Moves(#[from] MovesError),
}

impl Link {
    /// Reads a fragment, with or without its `#`. Case does not matter, and fields that the
    /// page does not use are ignored.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let field = |wanted: &str| {
            let mut fields = query.split('&').filter_map(|field| field.split_once('='));
            fields
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| decode(value))
        };
        let first = || match field("first") {
            None => Ok(Mark::X),
            Some(name) => Mark::from_name(&name).ok_or_else(|| LinkError::First(excerpt(&name))),
        };
        let game = || -> Result<Game, LinkError> {
            let rules = match field("rules") {
                None => Rules::Classic,
                Some(name) => {
                    Rules::from_name(&name).ok_or_else(|| LinkError::Rules(excerpt(&name)))?
                }
            };
            Ok(read_game(&field("moves").unwrap_or_default(), rules, first()?)?)
        };
        let board = |text: String| text.parse().map_err(|_| LinkError::Board(excerpt(&text)));

        let lesson = |slug: String| {
            let found = LESSONS.iter().find(|lesson| lesson.slug.eq_ignore_ascii_case(&slug));
            found.ok_or_else(|| LinkError::Lesson(excerpt(&slug)))
        };

        Ok(match path.trim_matches(['#', '/']).to_ascii_lowercase().as_str() {
            "" | "play" => Self::Play,
            "check" => {
                Self::Check { board: field("board").map(board).transpose()?, first: first()? }
            }
            "analyze" | "analyse" => Self::Analyze(game()?),
            "review" => Self::Review(game()?),
            "learn" => Self::Learn(field("lesson").map(lesson).transpose()?),
            "practice" => Self::Practice,
            "matches" => Self::Matches,
            "settings" => Self::Settings,
            other => return Err(LinkError::Page(excerpt(&decode(other)))),
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut with_game = |page: &str, game: &Game| {
            write!(f, "#/{page}?rules={}&first={}&moves={game}", game.rules().name(), game.first())
        };
        match self {
            Self::Analyze(game) => with_game("analyze", game),
            Self::Review(game) => with_game("review", game),
            Self::Check { board: Some(board), first } => {
                write!(f, "#/check?board={board}&first={first}")
            }
            Self::Check { board: None, first } => write!(f, "#/check?first={first}"),
            Self::Learn(Some(lesson)) => write!(f, "#/learn?lesson={}", lesson.slug),
            Self::Learn(None) => f.write_str("#/learn"),
            Self::Play => f.write_str("#/play"),
            Self::Practice => f.write_str("#/practice"),
            Self::Matches => f.write_str("#/matches"),
            Self::Settings => f.write_str("#/settings"),
        }
    }
}

fn decode(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Enough of someone's text to recognise it by.
fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
