//! What sentences call the sides, and the sentences that every game shares.

use super::{
    Mark, Opponent, Outcome,
    words::{capitalised, count, sentence},
};

/// Who is being spoken to. By default the sides are X and O, and nothing has a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Voice {
    you: Option<Mark>,
    rival: Option<Opponent>,
    pub(crate) numbers: bool,
}

#[doc(hidden)]
impl Voice {
    /// For the person who plays this mark, against a bot or just the other mark.
    pub const fn to(you: Mark, rival: Option<Opponent>) -> Self {
        Self { you: Some(you), rival, numbers: false }
    }

    /// With each square's number after its place, for where squares are typed.
    pub const fn numbered(self) -> Self {
        Self { numbers: true, ..self }
    }

    pub fn is_you(self, mark: Mark) -> bool {
        self.you == Some(mark)
    }

    /// `you`, `Queen`, `Friend` or `X`.
    pub fn name(self, mark: Mark) -> String {
        match self.rival {
            _ if self.is_you(mark) => "you".into(),
            Some(bot) if bot.is_bot() => bot.to_string(),
            Some(Opponent::Remote) => "Friend".into(),
            _ => mark.to_string(),
        }
    }

    /// `your`, `Queen's` or `X's`.
    pub fn whose(self, mark: Mark) -> String {
        if self.is_you(mark) { "your".into() } else { self.name(mark) + "'s" }
    }

    /// `you win` or `Queen wins`.
    pub fn does(self, mark: Mark, verb: &str) -> String {
        format!("{} {}", self.name(mark), self.verb(mark, verb))
    }

    /// `you have` or `Queen has`.
    pub fn has(self, mark: Mark) -> String {
        self.name(mark) + if self.is_you(mark) { " have" } else { " has" }
    }

    pub(crate) fn verb(self, mark: Mark, verb: &str) -> String {
        format!("{verb}{}", if self.is_you(mark) { "" } else { "s" })
    }

    /// A side that the sentence has already named.
    pub(crate) fn again(self, mark: Mark) -> String {
        let is_queen = self.rival == Some(Opponent::Queen) && !self.is_you(mark);
        if is_queen { "she".into() } else { self.name(mark) }
    }
}

impl Voice {
    /// Who starts, whose turn it is, or the result.
    pub(crate) fn status(self, outcome: Option<Outcome>, turn: Mark, plies: usize) -> String {
        capitalised(match outcome {
            Some(Outcome::Won(winner)) => self.does(winner, "win"),
            Some(Outcome::Draw) => "draw".into(),
            None if plies == 0 => self.does(turn, "start"),
            None => format!("{} turn", self.whose(turn)),
        })
    }

    /// A game's result and its count of mistakes, as two short sentences.
    pub(crate) fn headline(self, outcome: Option<Outcome>, mistakes: usize) -> String {
        let result = match outcome {
            Some(Outcome::Won(winner)) => sentence(format!("{} won", self.name(winner))),
            Some(Outcome::Draw) => "It was a draw.".into(),
            None => "It is unfinished.".into(),
        };
        match mistakes {
            0 => format!("{result} Neither side made a mistake."),
            1 => format!("{result} There was one mistake."),
            _ => format!("{result} There were {}.", count(mistakes as u64, "mistake")),
        }
    }

    /// Why a game with no mistake in it was won.
    pub(crate) fn won_by_force(self, winner: Mark, opening: &str) -> String {
        let name = self.name(winner);
        let tip = if self.is_you(winner) { "" } else { " When you start, open there yourself." };
        sentence(format!("{name} opened at {opening}, which wins by force: no defence holds")) + tip
    }
}
