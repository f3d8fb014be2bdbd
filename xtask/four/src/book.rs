//! Fills in the book.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::Result;
use noughts::{
    crew::share_out,
    four::{Book, solver::Solver},
};

const PATH: &str = "src/four/book/book.bin";

/// Ply 8 comes first, as every earlier one follows from it at once. Each later one is then bounded
/// by the one before it.
const PLIES: [u8; Book::DEPTH as usize + 1] = [8, 7, 6, 5, 4, 3, 2, 1, 0, 9, 10];

const SAVE_EVERY: Duration = Duration::from_secs(120);

pub fn run(mut solver: Solver, threads: usize) -> Result<()> {
    let mut book = match fs::read(PATH) {
        Ok(bytes) if !bytes.is_empty() => Book::from_bytes(bytes)?,
        _ => Book::empty(),
    };
    let mut saved = Instant::now();
    for ply in PLIES {
        solver = solver.with_book(book.clone());
        let mut positions = Book::positions(ply);
        let all = positions.len();
        positions.retain(|&position| book.value(position).is_none());
        let mut done = all - positions.len();
        let solve = |&position: &_, solver: &mut Solver| Some((position, solver.value(position)));
        share_out(&mut solver, threads, &positions, solve, |values| {
            done += values.len();
            values.into_iter().for_each(|(position, value)| book.insert(position, value));
            if done == all || saved.elapsed() > SAVE_EVERY {
                save(&book)?;
                saved = Instant::now();
                println!("ply {ply}: {done} of {all}");
            }
            anyhow::Ok(())
        })?;
    }
    println!("The book is whole.");
    Ok(())
}

/// By renaming, so that being stopped never leaves half a file.
fn save(book: &Book) -> Result<()> {
    let draft = format!("{PATH}.new");
    fs::write(&draft, book.as_bytes())?;
    Ok(fs::rename(draft, PATH)?)
}
