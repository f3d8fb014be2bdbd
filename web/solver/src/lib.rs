//! The solver of Four in a Row as a module of its own, built for speed. web/static/loader/solver.js
//! runs it.

use noughts::four::{
    Book,
    solver::{self, oracle::Question},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solver(solver::Solver);

#[wasm_bindgen]
impl Solver {
    /// Nothing, if the bytes are no book.
    pub fn with_book(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(solver::Solver::new().with_book(Book::from_bytes(bytes).ok()?)))
    }

    /// Changes its book and keeps all that it has found. It keeps the old one if the bytes are no book.
    pub fn change_book(&mut self, bytes: Vec<u8>) {
        if let Ok(book) = Book::from_bytes(bytes) {
            self.0 = std::mem::take(&mut self.0).with_book(book);
        }
    }

    /// Nothing, if that takes more than about this many nodes.
    pub fn answer(&mut self, question: &str, nodes: u32) -> Option<String> {
        Question::parse(question)?.answer(&mut self.0, nodes.into())
    }
}
