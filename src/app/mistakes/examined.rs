use serde::{Deserialize, Serialize};

use crate::{
    app::series::{Opponent, Playable, Record},
    common::game::{Diagnosed, Lapse},
};

/// How many of a game's matches are examined. Older ones say little about how someone plays now,
/// and this keeps the work the same however many there are.
pub const RECENT: usize = 200;

/// The latest of these matches, from the newest. Each list has its oldest first.
pub fn recent<R: Playable>(lists: &[&[Record<R>]]) -> Vec<Record<R>> {
    let mut all: Vec<_> = lists.iter().flat_map(|list| list.iter().rev().take(RECENT)).collect();
    all.sort_by_key(|record| std::cmp::Reverse(record.finished_at));
    all.into_iter().take(RECENT).cloned().collect()
}

/// The mistakes found so far. It can all be worked out again, so it is only a cache.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examined(Vec<Report>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Report {
    id: u64,
    /// How many moves came before each mistake, and the title of its kind.
    lapses: Vec<(usize, String)>,
}

impl Examined {
    /// Those of these matches that are still to be examined.
    pub fn waiting<'a, R: Playable>(
        &self,
        recent: &'a [Record<R>],
    ) -> impl Iterator<Item = &'a Record<R>> {
        recent.iter().filter(|record| self.report(record).is_none())
    }

    /// With the next of these matches examined, and no others remembered. `None` if there is none,
    /// or while the oracle is at work. With two players at one device, both sides are examined.
    pub fn with_next<G: Diagnosed>(
        &self,
        recent: &[Record<G::Rules>],
        oracle: &G::Oracle,
    ) -> Option<Self> {
        let played = &self.waiting(recent).next()?.played;
        let (game, choices) = (played.game(), played.choices());
        let is_own = |&(plies, _): &(usize, _)| {
            choices.opponent == Opponent::Friend || game.turn_after(plies) == choices.mark
        };
        // Every move is asked about before any answer is missed, so that the oracle can work on all.
        let moves = game.moves().iter().enumerate().filter(is_own);
        let asked: Vec<_> =
            moves.map(|(plies, &it)| (plies, game.up_to(plies).lapse(it, oracle))).collect();
        let mut lapses = Vec::new();
        for (plies, lapse) in asked {
            lapses.extend(lapse?.map(|lapse| (plies, lapse.title.into())));
        }
        let kept = recent.iter().filter_map(|record| self.report(record)).cloned();
        Some(Self(kept.chain([Report { id: played.id().0, lapses }]).collect()))
    }

    /// If the match has been examined, its mistakes: the number of moves before each, and its kind.
    pub(super) fn lapses<G: Diagnosed>(
        &self,
        record: &Record<G::Rules>,
    ) -> Option<Vec<(usize, &'static Lapse)>> {
        let known = |(plies, title): &(usize, String)| {
            Some((*plies, G::LAPSES.iter().find(|it| it.title == title)?))
        };
        Some(self.report(record)?.lapses.iter().filter_map(known).collect())
    }

    fn report<R: Playable>(&self, record: &Record<R>) -> Option<&Report> {
        self.0.iter().find(|report| report.id == record.played.id().0)
    }
}
