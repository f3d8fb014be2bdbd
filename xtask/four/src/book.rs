//! Fills in the book.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::Result;
use noughts::four::{Book, solver::Solver};

const PATH: &str = "src/four/book/book.bin";

/// Ply 8 comes first, as every earlier one follows from it at once. The table then holds much of
/// what ply 9 needs.
const PLIES: [u8; Book::DEPTH as usize + 1] = [8, 7, 6, 5, 4, 3, 2, 1, 0, 9];

const BATCH: usize = 256;
const SAVE_EVERY: Duration = Duration::from_secs(120);

pub fn run(mut solver: Solver) -> Result<()> {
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
        for batch in positions.chunks(BATCH) {
            for (&position, value) in batch.iter().zip(solver.values(batch)) {
                book.insert(position, value);
            }
            done += batch.len();
            if done == all || saved.elapsed() > SAVE_EVERY {
                save(&book)?;
                saved = Instant::now();
                println!("ply {ply}: {done} of {all}, after {} nodes", solver.nodes());
            }
        }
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
