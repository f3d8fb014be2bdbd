//! What a bot is asked, and what may come back.

use super::fault::Fault;
use crate::common::{Playable, Ruled, words::excerpt};

/// A bot's move, or why it gave none.
pub type Answer<R> = Result<<R as Playable>::Move, Fault>;

/// An answer, unless whoever asks has to stop the whole run, as on Ctrl-C.
pub type Reply<R, Stop> = Result<Answer<R>, Stop>;

/// Asks a bot for a legal move. `None` ends the search that asks.
pub(super) type Ask<'a, R> =
    dyn FnMut(&<R as Playable>::Game) -> Option<<R as Playable>::Move> + 'a;

/// The move that some text names with a single digit, however it is padded.
pub fn read_answer<R: Playable>(text: &str) -> Answer<R> {
    let named = match text.trim().as_bytes() {
        [digit] => R::numbered(digit.wrapping_sub(b'0')),
        _ => None,
    };
    named.ok_or_else(|| nonsense::<R>(text))
}

/// The answer, if it is a legal move.
pub fn check_legal<R: Playable>(game: &R::Game, answer: Answer<R>) -> Answer<R> {
    apply::<R>(game, answer).map(|(choice, _)| choice)
}

/// The fault of an answer that names no move.
pub fn nonsense<R: Playable>(text: &str) -> Fault {
    let (text, name, last) = (excerpt(text, 60), R::NOUN, R::MOVES.len());
    let what = format!("It answered \"{text}\", which is not a {name} from 1 to {last}.");
    Fault::new("nonsense", what + "\n" + R::NUMBERING)
}

/// The move, with the game after it, if it is legal.
pub(super) fn apply<R: Playable>(
    game: &R::Game,
    answer: Answer<R>,
) -> Result<(R::Move, R::Game), Fault> {
    let (choice, mut after) = (answer?, game.clone());
    play::<R>(&mut after, choice).map(|()| (choice, after))
}

pub(super) fn play<R: Playable>(game: &mut R::Game, choice: R::Move) -> Result<(), Fault> {
    game.play(choice).map_err(|rule| {
        Fault::new("illegal", format!("It answered {choice}, but {rule}.\n{}", R::NUMBERING))
    })
}
