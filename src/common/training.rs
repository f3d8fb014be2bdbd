//! What lessons and puzzles are made of, in any game.

use std::{convert::Infallible, fmt::Debug};

use super::Opponent;

/// What a lesson or a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One move that keeps the result.
    Hold,
    /// One move that wins as quickly as can be.
    Quickest,
    /// The quickest win, played out against the best defence.
    Finish,
    /// The rest of the game against Queen, with no move that lets the result slip.
    HoldAndPlayOn,
    /// In a lost position, moves against Queen that keep her from winning by this ply.
    HoldOut(usize),
    /// As [`Self::HoldAndPlayOn`], for the side that has just moved, with its plan as a guide.
    FollowPlan,
    /// Any moves, against the plan of the side that has just moved.
    FacePlan,
    /// A game against this bot, which must not be lost.
    Play(Opponent),
    /// Moves against this bot, until the learner's first mark has fallen.
    WatchFall(Opponent),
}

impl Aim {
    /// The bot that plays the other side, where the learner is told of one.
    pub const fn rival(self) -> Option<Opponent> {
        match self {
            Self::Play(bot) | Self::WatchFall(bot) => Some(bot),
            Self::HoldAndPlayOn | Self::HoldOut(_) | Self::FollowPlan | Self::FacePlan => {
                Some(Opponent::Queen)
            }
            Self::Hold | Self::Quickest | Self::Finish => None,
        }
    }
}

/// Boards under the rules `R`, each of which teaches something.
#[derive(Debug)]
pub struct Lesson<R: 'static> {
    /// Its name in links and saved data, which must never change.
    pub slug: &'static str,
    pub title: &'static str,
    /// What there is to look up, beyond what the boards teach.
    pub blocks: &'static [Block],
    pub tasks: &'static [Task<R>],
}

impl<R> PartialEq for Lesson<R> {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl<R> Eq for Lesson<R> {}

#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    Text(&'static str),
    /// Numbered points, each with its opening words set apart.
    Points(&'static [(&'static str, &'static str)]),
    /// A diagram of how many lines pass through each place.
    LineCounts,
    /// Folded away under a heading.
    Spoiler(&'static str, &'static str),
}

/// Something to do on a lesson's board.
#[derive(Debug, PartialEq, Eq)]
pub struct Task<R> {
    pub rules: R,
    /// What has been played, with X starting.
    pub moves: &'static str,
    pub aim: Aim,
    pub prompt: &'static str,
    /// What it teaches, in few enough words to stay in view under the board on a phone.
    pub teaching: &'static str,
}

/// The kinds of puzzle that a game has.
pub trait Topic: Copy + Debug + Eq + Send + Sync + 'static {
    /// From the easiest.
    const EVERY: &[Self];

    /// Its name in links and saved data, which must never change.
    fn slug(self) -> &'static str;

    fn title(self) -> &'static str;

    /// Its levels run from 1 to this.
    fn levels(self) -> u8;

    fn from_slug(slug: &str) -> Option<Self> {
        Self::EVERY.iter().copied().find(|theme| theme.slug().eq_ignore_ascii_case(slug))
    }
}

/// For a game with no puzzles.
impl Topic for Infallible {
    const EVERY: &[Self] = &[];

    fn slug(self) -> &'static str {
        match self {}
    }

    fn title(self) -> &'static str {
        match self {}
    }

    fn levels(self) -> u8 {
        match self {}
    }
}

/// Where the next puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<T> {
    Daily,
    Theme(T),
}

impl<T: Topic> Source<T> {
    /// Its name in links.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Theme(theme) => theme.slug(),
        }
    }
}
