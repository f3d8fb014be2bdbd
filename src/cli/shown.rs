//! How each game's findings about a bot are drawn.

use crate::{
    cli::{draw, four, search},
    common::{Ruled, words::one_of},
    judging::{Example, Four, Referee, Three},
    three::{audit::unavoidable_losses, coach},
};

/// A referee, as the commands use it.
pub trait Shown: Referee + Send + Sync + Sized {
    /// One more of the same game.
    fn another(&self) -> Self;

    fn draw(game: &Self::Game) -> String;

    /// A lost game with its mistake, told so that it can be followed with nothing else at hand.
    fn tell(example: &Example<Self::Game>) -> String;

    /// The games that even a perfect bot loses, if there are any.
    fn unavoidable_losses(&self) -> Option<&'static str>;
}

/// Calls a function that is generic over [`Shown`], with the referee of these rules.
macro_rules! with_referee {
    ($rules:expr, |$referee:ident| $call:expr) => {
        match $rules {
            $crate::app::series::AnyRules::Three(rules) => {
                let $referee = $crate::judging::Three(rules);
                $call
            }
            $crate::app::series::AnyRules::Four => {
                let $referee = $crate::judging::Four::new($crate::cli::search::solver());
                $call
            }
        }
    };
}
pub(crate) use with_referee;

impl Shown for Three {
    fn another(&self) -> Self {
        *self
    }

    fn draw(game: &Self::Game) -> String {
        let note = draw::vanishing(game.position()).map(|note| format!("\n{note}"));
        draw::position(game.position()) + &note.unwrap_or_default()
    }

    fn tell(Example { game, ply, .. }: &Example<Self::Game>) -> String {
        let mistake = coach::review(game).get(ply - 1).map(draw::mistake).unwrap_or_default();
        format!("{}\n\n{mistake}", draw::filmstrip(game, *ply as u8))
    }

    fn unavoidable_losses(&self) -> Option<&'static str> {
        unavoidable_losses(self.0)
    }
}

impl Shown for Four {
    fn another(&self) -> Self {
        Self::new(search::solver())
    }

    fn draw(game: &Self::Game) -> String {
        four::draw::game(game)
    }

    fn tell(example: &Example<Self::Game>) -> String {
        let Example { game, ply, before, after, why, holding, .. } = example;
        let (mark, column, warning) = (game.turn_after(ply - 1), example.played(), draw::WARNING);
        format!(
            "{}\n\n{warning}Move {ply}. {mark} played column {column}, which turns a {before} into \
             a {after}.{warning:#}\n  {why}\n  Sound there: {}.\n\nIt ends like this:\n\n{}",
            Self::draw(&game.up_to(*ply)),
            one_of(holding),
            Self::draw(game),
        )
    }

    fn unavoidable_losses(&self) -> Option<&'static str> {
        None
    }
}
