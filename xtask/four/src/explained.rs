//! Measures how near to hand the reason for a lost game is.

use anyhow::{Context, Result, ensure};
use noughts::{
    Mark, Rng,
    app::games::Review,
    coach::Voice,
    four::{
        Book, Game,
        bots::Player,
        coach::{self, Reach, Reason},
        solver::{Solver, oracle::Oracle},
    },
};

const SEED: u64 = 1;
const GAMES: usize = 100;

/// Prints, for each pairing, how many plies its deciding mistakes lie from their reasons.
pub fn run() -> Result<()> {
    let mut solver = std::cell::RefCell::new(Solver::new().with_book(Book::built_in()));
    let mut all = Vec::new();
    println!(
        "| Rook against | Deciding mistakes | A short reason | Or a plan after one move | Within nine plies | The longest line |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for rival in [Player::Rook, Player::Ash, Player::Queen] {
        let (mut rng, mut lines) = (Rng::new(SEED), Vec::new());
        for first in Mark::ALL.into_iter().cycle().take(GAMES) {
            let mut game = Game::new(first);
            while let Some(mark) = game.position().next() {
                let player = if mark == Mark::X { Player::Rook } else { rival };
                game.play(
                    player
                        .choose(game.position(), solver.get_mut(), &mut rng)
                        .context("no move")?,
                )?;
            }
            lines.extend(line_to_reason(game, &solver)?);
        }
        print_row(&rival.to_string(), &lines);
        all.extend(lines);
    }
    print_row("all three", &all);
    Ok(())
}

/// The plies before the plan of a lost game's deciding mistake, or 0 if it has a short reason.
fn line_to_reason(game: Game, oracle: &(impl Oracle + 'static)) -> Result<Option<usize>> {
    let review = Review::new(game, Voice::default(), oracle).ok().context("no review")?;
    let Some(step) = review.deciding_mistake().filter(|_| review.turning_point.is_some()) else {
        return Ok(None);
    };
    let values =
        oracle.move_values(review.game.up_to(step.ply - 1).position()).context("no values")?;
    let reach = Reach::Far(&review.game.moves()[step.ply..]);
    let why = coach::explain(&values, step.choice)?.planned(reach, oracle).context("no reason")?;
    ensure!(
        why.reason != Reason::DeepMistake,
        "move {} of {} has no reason",
        step.ply,
        review.game
    );
    Ok(Some(why.reason.route().map_or(0, |route| route.line.len())))
}

fn print_row(name: &str, lines: &[usize]) {
    let shares = [0, 1, 9].map(|most| {
        let count = lines.iter().filter(|&&plies| plies <= most).count();
        format!("{:.0}%", 100.0 * count as f64 / lines.len() as f64)
    });
    let longest = lines.iter().max().unwrap_or(&0);
    println!("| {name} | {} | {} | {longest} |", lines.len(), shares.join(" | "));
}
