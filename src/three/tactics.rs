//! Threats and forks: the one definition that bots, comments and the coach all use.

use crate::{
    common::Mark,
    three::{Line, Position, Rules, Square, Squares},
};

/// The empty squares that would give `mark` a line if it played there now, after its oldest mark
/// has gone. Having one is a threat, and having two or more is a fork.
///
/// There are none once the game is over.
#[inline]
pub fn winning_squares(position: Position, mark: Mark) -> Squares {
    completing(position.lasting(mark), position.moves())
}

/// The squares on which `mark`, if it played there now, would have a fork without having won.
///
/// There are never any in Vanishing, where only two marks last and so only one line is open.
pub fn forking_squares(position: Position, mark: Mark) -> Squares {
    if position.rules() == Rules::Vanishing {
        return Squares::NONE;
    }
    let (marks, empty) = (position.lasting(mark), position.moves());
    (empty - completing(marks, empty))
        .filter(|square| completing(marks | square, empty - square).len() >= 2)
}

/// The line that `mark` would make on this square with its next move.
pub(crate) fn line_through(position: Position, mark: Mark, square: Square) -> Option<Line> {
    (position.lasting(mark) | square).lines().next()
}

/// A line for each of `mark`'s winning squares.
pub(crate) fn threatened_lines(position: Position, mark: Mark) -> impl Iterator<Item = Line> {
    let squares = winning_squares(position, mark).into_iter();
    squares.filter_map(move |square| line_through(position, mark, square))
}

/// Two marks that look like a threat but are none, because the older will have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FalseThreat {
    /// The mark that goes with its owner's next move.
    pub falling: Square,
    /// The other mark of the pair.
    pub partner: Square,
    /// The empty third square of their line.
    pub gap: Square,
}

impl FalseThreat {
    pub(crate) fn line(self) -> Option<Line> {
        (Squares::from(self.falling) | self.partner | self.gap).lines().next()
    }
}

/// Every pair of `mark` that is a false threat.
pub fn false_threats(position: Position, mark: Mark) -> impl Iterator<Item = FalseThreat> {
    let lasting = position.lasting(mark);
    let falling = position.board().squares(mark) - lasting;
    Line::ALL.into_iter().filter_map(move |line| {
        let on_line = |squares: Squares| (line.squares() & squares).first();
        Some(FalseThreat {
            falling: on_line(falling)?,
            partner: on_line(lasting)?,
            gap: on_line(position.moves() - winning_squares(position, mark))?,
        })
    })
}

#[inline]
fn completing(marks: Squares, candidates: Squares) -> Squares {
    candidates.filter(|square| (marks | square).has_line())
}
