//! A game of any kind: its moves, and the position that they make.

use std::fmt;

use noughts::{
    Mark, Square,
    four::{self, Column},
    notation,
};
use pyo3::prelude::*;

use crate::{
    errors::{illegal, unreadable},
    position::{Position, either},
    rules::Rules,
};

#[derive(Clone, PartialEq, Eq)]
pub enum Record {
    Three(noughts::Game),
    Four(four::Game),
}

impl Record {
    pub const fn new(rules: Rules, first: Mark) -> Self {
        match rules {
            Rules::Three(rules) => Self::Three(noughts::Game::new(rules, first)),
            Rules::Four => Self::Four(four::Game::new(first)),
        }
    }

    pub fn read(text: &str, rules: Rules, first: Mark) -> PyResult<Self> {
        match rules {
            Rules::Three(rules) => match notation::read_game(text, rules, first) {
                Ok(game) => Ok(Self::Three(game)),
                Err(notation::MovesError::Illegal(cause)) => Err(illegal(cause)),
                Err(cause) => Err(unreadable(cause)),
            },
            Rules::Four => match four::notation::read_game(text, first) {
                Ok(game) => Ok(Self::Four(game)),
                Err(four::notation::MovesError::Illegal(cause)) => Err(illegal(cause)),
                Err(cause) => Err(unreadable(cause)),
            },
        }
    }

    pub const fn position(&self) -> Position {
        match self {
            Self::Three(game) => Position::Three(game.position()),
            Self::Four(game) => Position::Four(game.position()),
        }
    }

    pub fn first(&self) -> Mark {
        either!(self, game => game.first())
    }

    pub fn moves(&self) -> Vec<u8> {
        either!(self, game => game.moves().iter().map(|it| it.number()).collect())
    }

    /// Makes a move, or says why it cannot.
    pub fn play(&mut self, number: u8) -> Result<(), String> {
        let played = match self {
            Self::Three(game) => {
                Square::new(number).map(|it| game.play(it).map_err(|cause| cause.to_string()))
            }
            Self::Four(game) => {
                Column::new(number).map(|it| game.play(it).map_err(|cause| cause.to_string()))
            }
        };
        played.unwrap_or_else(|| Err(self.position().rules().no_such_move(number)))
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<u8> {
        either!(self, game => {
            let (last, earlier) = game.moves().split_last()?;
            let number = last.number();
            *game = game.up_to(earlier.len());
            Some(number)
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, game => game.fmt(f))
    }
}
