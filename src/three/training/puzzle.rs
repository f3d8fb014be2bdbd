use super::{Theme, Topic};
use crate::{
    common::{Mark, Rng, game},
    three::{
        Board, Game, Rules, Square,
        check::{Fault, faults},
    },
};

/// Random games stop here: every Vanishing position is met well before.
const LONGEST_SETUP: u8 = 12;

pub type Challenge = game::Challenge<Game>;

/// One puzzle, drawn from the solved tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub theme: Theme,
    pub level: u8,
    pub prompt: String,
    pub challenge: Challenge,
}

impl Puzzle {
    /// A random puzzle. A level that the theme does not have becomes the nearest that it does.
    pub fn draw(theme: Theme, level: u8, rng: &mut Rng) -> Self {
        let level = level.clamp(1, theme.levels());
        let (prompt, challenge) = if theme == Theme::Possible {
            let prompt = "X starts. Could this board occur in a game of Classic?";
            (prompt.into(), Challenge::Judge(find_board(level, rng)))
        } else {
            let game = find_game(theme, level, rng);
            (theme.prompt(level, game.position()), Challenge::Play(game, theme.aim(level)))
        };
        Self { theme, level, prompt, challenge }
    }

    /// The prompt, after the name of the rules unless they are the usual ones.
    pub fn task(&self) -> String {
        match self.theme.rules() {
            Rules::Classic => self.prompt.clone(),
            rules => format!("{rules}. {}", self.prompt),
        }
    }

    /// The puzzle for a date written as a number, such as 20270131. It is the same for everyone.
    pub fn daily(date: u32) -> Self {
        const THEMES: [Theme; 5] = [
            Theme::MakeFork,
            Theme::StopFork,
            Theme::FalseThreat,
            Theme::ExpiringBlock,
            Theme::LongWin,
        ];
        let mut rng = Rng::new(date.into());
        let theme = THEMES[rng.below(THEMES.len() as u32) as usize];
        Self::draw(theme, 2 + rng.below(2) as u8, &mut rng)
    }
}

/// Plays at random until a position fits. A test shows that one does for each theme and level.
fn find_game(theme: Theme, level: u8, rng: &mut Rng) -> Game {
    loop {
        let mut game = Game::new(theme.rules(), Mark::X);
        let length = 1 + rng.below(LONGEST_SETUP.into());
        for _ in 0..length {
            if rng.pick(game.position().moves()).is_none_or(|square| game.play(square).is_err()) {
                break;
            }
        }
        if theme.level_of(game.position()) == Some(level) {
            return game;
        }
    }
}

/// A board that is as likely to be possible as not. Each level turns on one fault.
fn find_board(level: u8, rng: &mut Rng) -> Board {
    let fault = match level {
        1 => Fault::TurnCounts,
        2 => Fault::BothHaveLines,
        _ => Fault::MovedAfterWin,
    };
    let wanted = if rng.chance(1, 2) { vec![fault] } else { Vec::new() };
    loop {
        let board = Square::ALL.into_iter().fold(Board::EMPTY, |board, square| {
            board.with(square, Mark::ALL.get(rng.below(3) as usize).copied())
        });
        let has_line = board.lines().next().is_some();
        if has_line == (level > 1) && faults(board, Mark::X) == wanted {
            return board;
        }
    }
}
