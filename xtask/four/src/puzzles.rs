//! Mines the puzzles from games between the bots.

use std::{collections::HashSet, fs};

use anyhow::{Result, bail};
use noughts::{
    Mark, Rng,
    four::{
        Book, Game, Position,
        bots::{Player, duel},
        solver::{MoveValues, Prospect, Solver},
        training::{Theme, Topic},
    },
};

use crate::themes::{Question, question};

const PATH: &str = "src/four/training/puzzles.txt";
const SEED: u64 = 1;
const PER_LEVEL: usize = 20;
const MOST_GAMES: usize = 200_000;

/// What the values of a position's moves may cost, so that the page judges an answer at once.
const MOST_NODES: u64 = 200_000;

const PAIRINGS: [[Player; 2]; 4] = [
    [Player::Rook, Player::Rook],
    [Player::Rook, Player::Ash],
    [Player::Rook, Player::Rook],
    [Player::Ash, Player::Rook],
];

/// The puzzles of one theme and level.
struct Shelf {
    theme: Theme,
    level: u8,
    games: Vec<Game>,
}

pub fn run() -> Result<()> {
    let levels = |theme: Theme| {
        (1..=theme.levels()).map(move |level| Shelf { theme, level, games: Vec::new() })
    };
    let mut shelves: Vec<Shelf> = Theme::ALL.into_iter().flat_map(levels).collect();
    let (mut rng, mut seen) = (Rng::new(SEED), HashSet::new());
    for (pairing, played) in PAIRINGS.into_iter().cycle().zip(1..=MOST_GAMES) {
        let [mut x, mut o] = pairing.map(|player| player.with(Solver::new()));
        let game = duel(&mut x, &mut o, Mark::X, &mut rng)?;
        // One puzzle from a game, as its positions look alike.
        for shelf in shelves.iter_mut().filter(|shelf| shelf.has_room()) {
            if let Some(found) = shelf.find(&game, &mut seen) {
                shelf.games.push(found);
                if !shelf.has_room() {
                    println!("{} {}: full after {played} games", shelf.theme.slug(), shelf.level);
                }
                break;
            }
        }
        if !shelves.iter().any(Shelf::has_room) {
            return Ok(fs::write(PATH, shelves.iter().map(Shelf::lines).collect::<String>())?);
        }
    }
    bail!("{MOST_GAMES} games did not fill every level, so {PATH} is unchanged")
}

impl Shelf {
    fn has_room(&self) -> bool {
        self.games.len() < PER_LEVEL
    }

    /// The game up to its first new position that belongs here.
    fn find(&self, game: &Game, seen: &mut HashSet<Position>) -> Option<Game> {
        let position = game.turns().map(|turn| turn.before).find(|&position| {
            let is_new = !seen.contains(&position) && !seen.contains(&position.mirrored());
            let fits = |asked: Question| asked.level == self.level && is_sound(position, asked);
            is_new && question(self.theme, position).is_some_and(fits)
        })?;
        seen.insert(position);
        Some(game.up_to(position.ply().into()))
    }

    fn lines(&self) -> String {
        let (slug, level) = (self.theme.slug(), self.level);
        self.games.iter().map(|game| format!("{slug} {level} {game}\n")).collect()
    }
}

/// Whether the answers are just the moves that keep the result, a guess is no likelier right than
/// wrong, and it is all cheap to prove, even after a wrong move.
fn is_sound(position: Position, Question { answers, goal, .. }: Question) -> bool {
    let wrong = position.moves() - answers;
    let holds = |values: MoveValues| {
        values.holding() == answers
            && values.value().prospect() != Prospect::Loss
            && goal.is_met(&values)
    };
    (1..=wrong.len()).contains(&answers.len())
        && cheap_values(position).is_some_and(holds)
        && wrong
            .into_iter()
            .all(|column| position.play(column).ok().and_then(cheap_values).is_some())
}

/// By a new solver, as the page's may be.
fn cheap_values(position: Position) -> Option<MoveValues> {
    let mut solver = Solver::new().with_book(Book::built_in());
    MoveValues::gather(position, |after| {
        let left = MOST_NODES.checked_sub(solver.nodes())?;
        solver.value_within(after, left)
    })
}
