use std::{fmt::Debug, str::FromStr};

use crate::{
    app::series::{Match, Playable},
    common::{Mark, State, Voice, words::sentence},
};

/// A game so far, with its rules and the words for what is on its board.
pub trait Ruled:
    State<
        Move: Debug + Eq + Send + Sync,
        Board: Default + FromStr + Send + Sync,
        Illegal: Copy + Eq + Send + Sync,
    > + Send
    + Sync
    + 'static
{
    type Rules: Playable<Game = Self>;

    /// Every move that there can be. The first is numbered 1.
    const MOVES: &[Self::Move];
    /// What one does with [`Self::place`], now and in the past.
    const VERB: [&str; 2];

    fn rules(&self) -> Self::Rules;

    /// `the top edge` or `column 4`.
    fn place(choice: Self::Move, voice: Voice) -> String;

    /// `top` or `column 4`.
    fn label(choice: Self::Move) -> String;

    /// `X on 5` or `X in column 4`.
    fn entry(mark: Mark, choice: Self::Move) -> String;

    /// The last move and what it did, for someone who cannot see it.
    fn last_move_told(&self) -> Option<String>;

    fn board_told(board: Self::Board) -> String;

    fn moves_told(&self) -> String;

    /// What the bot says about the last move, if anything.
    fn comment(played: &Match<Self::Rules>) -> Option<&'static str>;

    /// How many of the moves allowed have been played, under rules that count them.
    fn move_count(&self) -> Option<String> {
        None
    }

    /// Whether the last move made a mark vanish.
    fn has_dropped_a_mark(&self) -> bool {
        false
    }

    /// The game after this move, if it is legal.
    fn then(&self, choice: Self::Move) -> Option<Self> {
        let mut after = self.clone();
        after.play(choice).ok().map(|()| after)
    }

    fn legal_moves(&self) -> impl Iterator<Item = Self::Move> {
        Self::MOVES.iter().copied().filter(|&choice| self.then(choice).is_some())
    }

    /// The game before its last move, and that move.
    fn last_move(&self) -> Option<(Self, Self::Move)> {
        let (&last, earlier) = self.moves().split_last()?;
        Some((self.up_to(earlier.len()), last))
    }

    /// A move in this position, such as `Queen took the centre`.
    fn played(&self, choice: Self::Move, voice: Voice) -> String {
        format!("{} {} {}", voice.name(self.turn()), Self::VERB[1], Self::place(choice, voice))
    }

    /// A move that was not played, as a sentence.
    fn supposed(&self, choice: Self::Move, voice: Voice) -> String {
        let does = voice.does(self.turn(), Self::VERB[0]);
        sentence(format!("suppose {does} {}", Self::place(choice, voice)))
    }
}
