use super::{Aim, Theme, Topic};
use crate::{
    common::{Mark, Playable, Rng},
    four::rules::{FourInARow, Game},
};

/// A theme, a level and a game on each line, as `cargo xtask puzzles` writes them.
const MINED: &str = include_str!("puzzles.txt");

/// A position in which the moves that keep the result are just those that the prompt asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub theme: Theme,
    pub level: u8,
    pub prompt: String,
    pub game: Game,
    pub aim: Aim,
}

impl Puzzle {
    /// A random puzzle. A level that the theme does not have becomes the nearest that it does.
    pub fn draw(theme: Theme, level: u8, rng: &mut Rng) -> Self {
        let level = level.clamp(1, theme.levels());
        let games = mined(theme, level);
        let moves = games.get(rng.below(games.len() as u32) as usize);
        Self::of(theme, level, moves.copied().unwrap_or_default())
    }

    /// Every puzzle of one theme and level.
    pub fn all(theme: Theme, level: u8) -> impl Iterator<Item = Self> {
        mined(theme, level).into_iter().map(move |moves| Self::of(theme, level, moves))
    }

    fn of(theme: Theme, level: u8, moves: &str) -> Self {
        let game = FourInARow.read_game(moves, Mark::X).unwrap_or_else(|_| Game::new(Mark::X));
        let prompt = theme.prompt(level, game.position().turn());
        Self { theme, level, prompt, game, aim: Aim::Hold }
    }
}

fn mined(theme: Theme, level: u8) -> Vec<&'static str> {
    let start = format!("{} {level} ", theme.slug());
    MINED.lines().filter_map(|line| line.strip_prefix(&start)).collect()
}
