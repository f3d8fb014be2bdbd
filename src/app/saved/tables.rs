//! Moving between games. Each keeps its match until another is started under its rules.

use super::{Profile, Shelf};
use crate::app::series::{Choices, Picked, Playable};

impl<S: Shelf, R: Playable> Profile<S, R> {
    /// Returns to the unfinished match of these rules, unless the player has picked another
    /// opponent or mark than it has. Otherwise it starts one.
    pub fn choose(&mut self, mut wanted: Choices<R>, picked: Picked) {
        let current = self.series.current().clone();
        if !wanted.rules.has_opponent(wanted.opponent) {
            wanted.opponent = current.choices().opponent;
        }
        let is_on_show = current.choices().rules == wanted.rules;
        if !is_on_show && current.is_worth_keeping() {
            // Another tab may have stored a match of its own in this one's place.
            self.play(|_| ());
        }
        let kept = match is_on_show {
            true if current.is_worth_keeping() => Some(current),
            // This is a change at the table, not a return to it: another tab's match stays there.
            true if picked.any() => None,
            _ => self.kept_match(wanted.rules),
        };
        self.play(|series| {
            let Some(kept) = kept else { return series.start(wanted) };
            let (was, wanted) = (kept.choices(), picked.apply(wanted, kept.choices()));
            if kept.id() != series.current().id() {
                series.resume(kept);
            }
            if Picked::between(&was, &wanted).any() {
                series.start(wanted);
            }
        });
    }
}
