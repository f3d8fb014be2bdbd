//! The same work done by Noughts and by a peer, in alternate rounds. Every answer is checked.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use board_game::{
    board::{Board as _, Outcome as PeerOutcome, Player as PeerPlayer},
    games::ttt::TTTBoard,
    util::game_stats::perft_naive,
};
use minimax::Strategy;
use noughts::{
    IllegalMove, Mark, Outcome, Position, Rng, Rules, Square,
    bots::{Bot, Player},
    solver::{self, Solution, Value},
};
use rand::{SeedableRng, rngs::SmallRng};

use crate::{timing::Seconds, vanishing_peer};

const ROUNDS: u64 = 60;

/// One round: it takes a seed, and records our time and the peer's.
type Round = fn(u64, &mut Seconds, &mut Seconds) -> Result<()>;

const RACES: [(&str, &str, f64, Round); 4] = [
    ("perft", "board-game", 5.0, perft),
    ("playouts", "board-game", 4.0, playouts),
    ("solve_classic", "ai-tictactoe", 10.0, solve_classic),
    ("solve_vanishing", "minimax", 1.5, solve_vanishing),
];

pub struct Race {
    pub key: &'static str,
    pub peer_name: &'static str,
    pub ours: Seconds,
    pub theirs: Seconds,
    pub target: f64,
}

impl Race {
    pub fn ratio(&self) -> f64 {
        self.theirs.0 / self.ours.0
    }

    pub fn is_won(&self) -> bool {
        self.ratio() >= self.target
    }
}

pub fn run() -> Result<[Race; 4]> {
    let opening = vanishing_peer::search(13).choose_move(&vanishing_peer::State::default());
    ensure!(matches!(opening, Some(2 | 4 | 6 | 8)), "the peer misses the winning opening");

    let mut races = RACES.map(|(key, peer_name, target, _)| Race {
        key,
        peer_name,
        ours: Seconds::NEVER,
        theirs: Seconds::NEVER,
        target,
    });
    for seed in 0..ROUNDS {
        for (race, (.., round)) in races.iter_mut().zip(RACES) {
            round(seed, &mut race.ours, &mut race.theirs).context(race.key)?;
        }
    }
    Ok(races)
}

fn start(rules: Rules) -> Position {
    black_box(Position::new(rules, Mark::X))
}

fn perft(_: u64, ours: &mut Seconds, theirs: &mut Seconds) -> Result<()> {
    /// Like the peer's, it counts the moves of the last ply without playing them.
    fn sequences(position: Position, depth: u32) -> u64 {
        if depth == 1 {
            return position.moves().len() as u64;
        }
        let mut count = 0;
        for square in position.moves() {
            if let Ok(next) = position.play(square) {
                count += sequences(next, depth - 1);
            }
        }
        count
    }
    let counts = [
        ours.record(1, || sequences(start(Rules::Classic), black_box(9))),
        theirs.record(1, || perft_naive(&black_box(TTTBoard::default()), black_box(9))),
    ];
    ensure!(counts == [127_872; 2], "counted {counts:?} sequences of nine moves");
    Ok(())
}

fn playouts(seed: u64, ours: &mut Seconds, theirs: &mut Seconds) -> Result<()> {
    const GAMES: u32 = 10_000;

    let (empty, mut rng, mut our_wins) = (start(Rules::Classic), Rng::new(seed), 0);
    ours.record(GAMES, || {
        let mut position = empty;
        while let Some(square) = rng.pick(position.moves()) {
            position = position.play(square)?;
        }
        our_wins += u32::from(position.outcome() == Some(Outcome::Won(Mark::X)));
        Ok::<(), IllegalMove>(())
    })?;

    let (mut rng, mut their_wins) = (SmallRng::seed_from_u64(seed), 0);
    theirs.record(GAMES, || {
        let mut board = TTTBoard::default();
        while board.play_random_available_move(&mut rng).is_ok() {}
        their_wins += u32::from(board.outcome() == Some(PeerOutcome::WonBy(PeerPlayer::A)));
    });

    // The starter wins 737 in 1,260. The margin is five standard deviations.
    for wins in [our_wins, their_wins] {
        ensure!(wins.abs_diff(GAMES * 737 / 1260) < 250, "the starter won {wins} of {GAMES}");
    }
    Ok(())
}

fn solve_classic(_: u64, ours: &mut Seconds, theirs: &mut Seconds) -> Result<()> {
    let solution = ours.record(1, || Solution::new(black_box(Rules::Classic)));
    let corner = start(Rules::Classic).play(Square::ALL[0])?;
    ensure!(solution.value(corner) == Some(Value::Draw));
    ensure!(solution.value(corner.play(Square::ALL[1])?) == Some(Value::Win(5)));

    let table = theirs.record(1, ai_tictactoe::Tablebase::build);
    ensure!(table.reachable_positions() == 5_478);
    Ok(())
}

fn solve_vanishing(_: u64, ours: &mut Seconds, theirs: &mut Seconds) -> Result<()> {
    let solution = ours.record(1, || Solution::new(black_box(Rules::Vanishing)));
    ensure!(solution.value(start(Rules::Vanishing)) == Some(Value::Win(13)));
    ensure!(solution.value(centre_opening()?) == Some(Value::Draw));
    search_for_reply(theirs)
}

/// A look-up in the solved table. No peer does the same work, so it is in no race.
pub fn reply_vanishing() -> Result<Seconds> {
    let (position, mut rng, mut time) = (centre_opening()?, Rng::new(0), Seconds::NEVER);
    for _ in 0..ROUNDS {
        ensure_holds(time.record(1_000, || Player::Queen.choose(black_box(position), &mut rng)))?;
    }
    Ok(time)
}

fn centre_opening() -> Result<Position> {
    Ok(start(Rules::Vanishing).play(Square::CENTRE)?)
}

/// The peer starts each search with an empty table, but is not charged for making it.
fn search_for_reply(time: &mut Seconds) -> Result<()> {
    let mut search = vanishing_peer::search(17);
    let position = vanishing_peer::State::default().after(Square::CENTRE.number());
    ensure_holds(time.record(1, || search.choose_move(&position)).and_then(Square::new))
}

fn ensure_holds(reply: Option<Square>) -> Result<()> {
    let holding = solver::holding_moves(centre_opening()?);
    ensure!(
        reply.is_some_and(|square| holding.contains(square)),
        "{reply:?} does not hold the draw"
    );
    Ok(())
}
