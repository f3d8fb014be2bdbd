//! A position of any game, with its moves as plain numbers from 1.

use noughts::{
    Line, Mark, Outcome, Square,
    four::{self, Column, Place},
};

use crate::{moves::Moves, rules::Rules};

#[derive(Clone, Copy)]
pub enum Position {
    Three(noughts::Position),
    Four(four::Position),
}

/// Gives the same expression for either game.
macro_rules! either {
    ($subject:expr, $inner:ident => $answer:expr) => {
        match $subject {
            Self::Three($inner) => $answer,
            Self::Four($inner) => $answer,
        }
    };
}
pub(crate) use either;

/// What stands in one place of the board.
#[derive(Clone, Copy)]
pub struct Piece {
    pub mark: Mark,
    /// Where marks vanish, from 1 for its owner's newest to 3. Elsewhere it is 0.
    pub age: u8,
}

impl Position {
    pub const fn new(rules: Rules, first: Mark) -> Self {
        match rules {
            Rules::Three(rules) => Self::Three(noughts::Position::new(rules, first)),
            Rules::Four => Self::Four(four::Position::new(first)),
        }
    }

    pub const fn rules(self) -> Rules {
        match self {
            Self::Three(position) => Rules::Three(position.rules()),
            Self::Four(_) => Rules::Four,
        }
    }

    pub fn turn(self) -> Mark {
        either!(self, position => position.turn())
    }

    pub fn next(self) -> Option<Mark> {
        either!(self, position => position.next())
    }

    #[inline(always)]
    pub fn outcome(self) -> Option<Outcome> {
        either!(self, position => position.outcome())
    }

    pub fn board(self) -> String {
        either!(self, position => position.board().to_string())
    }

    #[inline(always)]
    pub fn moves(self) -> Moves {
        match self {
            Self::Three(position) => {
                Moves::new(Square::ALL.map(|square| position.moves().contains(square)))
            }
            Self::Four(position) if position.is_over() => Moves::new([]),
            Self::Four(position) => {
                Moves::new(Column::ALL.map(|column| position.landing(column).is_some()))
            }
        }
    }

    /// The position after a move, unless it is no legal one.
    #[inline(always)]
    pub fn after(self, number: u8) -> Option<Self> {
        match self {
            Self::Three(position) => position.play(Square::new(number)?).ok().map(Self::Three),
            Self::Four(position) => position.play(Column::new(number)?).ok().map(Self::Four),
        }
    }

    /// The square whose mark the next move will remove.
    pub fn vanishing(self) -> Option<u8> {
        match self {
            Self::Three(position) => position.vanishing().map(Square::number),
            Self::Four(_) => None,
        }
    }

    /// Visits each mark, with the index of its place by rows from the top left.
    pub fn for_each_piece(self, mut visit: impl FnMut(usize, Piece)) {
        for mark in Mark::ALL {
            match self {
                Self::Three(position) => {
                    for square in position.board().squares(mark) {
                        let age = position.life(square).map_or(0, |life| 4 - life);
                        visit(square.index(), Piece { mark, age });
                    }
                }
                Self::Four(position) => {
                    for place in position.board().places(mark).iter() {
                        visit(index(place), Piece { mark, age: 0 });
                    }
                }
            }
        }
    }

    /// The indices of the places on each line.
    pub fn lines(self) -> Vec<Vec<usize>> {
        match self {
            Self::Three(position) => {
                let squares = |line: Line| line.squares().into_iter().map(Square::index).collect();
                position.board().lines().map(squares).collect()
            }
            Self::Four(position) => {
                position.board().lines().map(|line| line.places().map(index).into()).collect()
            }
        }
    }
}

fn index(place: Place) -> usize {
    let (rows, columns) = Rules::Four.shape();
    (rows - usize::from(place.row())) * columns + place.column().index()
}
