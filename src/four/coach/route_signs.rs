//! A plan as a picture: only the places that matter.

use super::{
    route::Route,
    route_words::LONGEST_TOLD,
    sign::{Sign, coming, lines},
};
use crate::four::{
    rules::{Place, Places, Position},
    tactics::{Trap, line_through, trap, winning_places},
};

impl Route {
    /// For the board that the route starts from. A long line would hide the point, so then there is
    /// only the line that wins in the end.
    pub(super) fn signs(&self) -> Vec<Sign> {
        match self.line.len() {
            ..=LONGEST_TOLD => {
                [coming(self.start, &self.line), self.plan_signs(self.plan_start())].concat()
            }
            _ => self.winning_line(self.start),
        }
    }

    /// The plan, for a board on the way along its longest defence.
    pub(super) fn plan_signs(&self, shown: Position) -> Vec<Sign> {
        if let Some(trap) = trap(self.plan_start()) {
            return lines(self.plan_start(), self.keeper(), trap.places());
        }
        let is_open = |place: &Place| shown.board().get(*place).is_none();
        let open_ties = self.proof.plan.ties.iter().filter(|tie| tie.iter().all(is_open));
        let ties = open_ties.zip(1..).flat_map(|(&[one, other], number)| {
            [Sign::Tie(one, other, number), Sign::Tie(other, one, number)]
        });
        [self.winning_line(shown), self.too_late(shown), ties.collect()].concat()
    }

    /// The star and its line, the keeper's discs that the line still lacks, and the place under the
    /// star if that is where the other side has to play.
    fn winning_line(&self, shown: Position) -> Vec<Sign> {
        let (keeper, end) = (self.keeper(), self.end());
        let Some(star) = self.star() else { return Vec::new() };
        let Some(line) = line_through(end, keeper, star) else { return Vec::new() };
        let is_gap = |place: &Place| *place != star && shown.board().get(*place).is_none();
        let gaps = line.places().into_iter().filter(is_gap).map(|gap| Sign::Gets(keeper, gap));
        let must_play_under = matches!(trap(end), Some(Trap::NoSafeColumn(_)));
        let under = Place::at(star.column(), star.row() - 1).filter(|_| must_play_under);
        [Sign::Threat(keeper, line, star)]
            .into_iter()
            .chain(gaps)
            .chain(under.map(Sign::Under))
            .collect()
    }

    /// The other side's winning places that lie above the star, and so are never reached.
    fn too_late(&self, shown: Position) -> Vec<Sign> {
        let (other, Some(star)) = (!self.keeper(), self.star()) else { return Vec::new() };
        let above = Places(winning_places(shown, other).0 & star.column().bits());
        let late = |place| Some(Sign::TooLate(other, line_through(shown, other, place)?, place));
        above.iter().filter(|place| place.row() > star.row()).filter_map(late).collect()
    }
}
