use std::{cmp::Reverse, collections::HashMap};

use super::{Card, Examined, card::span};
use crate::{
    app::{practice::Attempts, series::Record},
    common::{Mark, Playable, Solved, game::Diagnosed, words::count},
};

/// A puzzle for each position in which the player has erred. Mirror images count once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck(Vec<Card>);

impl Deck {
    /// The mistakes of these matches, and those of earlier ones that have been tried.
    pub fn of<G: Diagnosed>(
        recent: &[Record<G::Rules>],
        examined: &Examined,
        attempts: &Attempts,
    ) -> Self {
        let made = recent.iter().flat_map(|record| {
            let lapses = examined.lapses::<G>(record).unwrap_or_default().into_iter();
            lapses.map(|(plies, _)| Card {
                name: Card::name_of(&record.played.game().up_to(plies)),
                made_at: record.finished_at,
                attempt: None,
            })
        });
        let tried = attempts.iter().map(|(name, it)| Card {
            name: name.into(),
            made_at: 0,
            attempt: Some(it),
        });

        let (mut cards, mut places) = (Vec::<Card>::new(), HashMap::new());
        for card in made.chain(tried) {
            let Some(game) = card.game::<G>().filter(|game| !game.is_over()) else { continue };
            // It is the same puzzle, whichever mark started.
            let start = game.rules().new_game(Mark::X);
            let same = game.moves().iter().try_fold(start, |game, &choice| game.then(choice));
            let class = (game.rules(), same.map(|it| G::Rules::symmetry_class(it.position())));
            let place = *places.entry(class).or_insert(cards.len());
            match cards.get_mut(place) {
                Some(first) => first.attempt = first.attempt.max(card.attempt),
                None => cards.push(card),
            }
        }
        Self(cards)
    }

    #[must_use]
    pub fn and(mut self, mut other: Self) -> Self {
        self.0.append(&mut other.0);
        self
    }

    /// The puzzle to set now. One that is coming back goes before any new one, so that it does come
    /// back soon, and the new ones go from the latest match.
    pub fn next(&self, now: u64) -> Option<&Card> {
        self.due(now).min_by_key(|card| {
            (card.standing_attempt().is_none(), card.due_at(), Reverse(card.made_at))
        })
    }

    pub fn due(&self, now: u64) -> impl Iterator<Item = &Card> {
        self.0.iter().filter(move |card| card.due_at().is_some_and(|at| at <= now))
    }

    /// Why there is no puzzle to set, as a sentence or two.
    pub fn rest_told(&self, now: u64) -> String {
        match self.0.iter().filter_map(Card::due_at).min() {
            Some(at) => format!("Nothing is due. The next comes back in {}.", span(at.saturating_sub(now))),
            None if self.0.is_empty() => "No puzzles yet. Play a few matches, and each mistake that the coach can show becomes a puzzle here.".into(),
            None => format!("Nothing is due: you have retired {}.", count(self.0.len() as u64, "puzzle")),
        }
    }
}
