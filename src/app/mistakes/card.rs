use crate::{
    app::practice::{Attempt, Attempts, Credit},
    common::{Mark, Playable, Prospect, Ruled, game::Diagnosed, training::Aim, words::count},
};

const MINUTE: u64 = 60_000;
const DAY: u64 = 24 * 60 * MINUTE;

/// How long a puzzle rests after a miss, and after each solve in a row. One more retires it.
const RESTS: [u64; 5] = [5 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/// A position in which the player has erred, in any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its rules, its starter and its moves: `classic X 159`.
    pub(super) name: String,
    /// When the player last erred here in a match, or 0 if that match is no longer recent.
    pub(super) made_at: u64,
    pub(super) attempt: Option<Attempt>,
}

impl Card {
    pub(super) fn name_of(game: &impl Ruled) -> String {
        format!("{} {} {game}", game.rules().name(), game.first())
    }

    /// The game so far, if it is one of this kind.
    pub fn game<G: Ruled>(&self) -> Option<G> {
        let [rules, first, moves] = self.name.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        G::Rules::named(rules)?.read_game(moves, Mark::from_name(first)?).ok()
    }

    /// What to ask of the player there. `None` while the oracle is at work.
    pub fn task<G: Diagnosed>(game: &G, oracle: &G::Oracle) -> Option<(Aim, String)> {
        let (aim, wanted) = match (game.prospect(oracle)?, game.can_hold_out()) {
            (Prospect::Win, _) => (Aim::Hold, "Find a move that keeps the win."),
            (Prospect::Draw, _) => (Aim::Hold, "Find a move that does not lose."),
            (Prospect::Loss, 2) => {
                (Aim::HoldOut(game.moves().len() + 4), "Survive two moves of Queen's.")
            }
            (Prospect::Loss, _) => {
                (Aim::HoldOut(game.moves().len() + 2), "Survive Queen's next move.")
            }
        };
        Some((aim, format!("{} to move in {}. {wanted}", game.turn(), game.rules())))
    }

    /// Notes how the first try went.
    pub fn note(&self, credit: Credit, now: u64, attempts: &mut Attempts) {
        if credit != Credit::Open {
            // The attempt must come after all that it supersedes, even if the clock has been put back.
            let at = now.max(self.made_at).max(self.attempt.map_or(0, |last| last.at + 1));
            attempts.note(&self.name, Attempt { at, streak: self.streak_after(credit) });
        }
    }

    /// When it comes back after this try, as a sentence.
    pub fn remark(&self, credit: Credit) -> String {
        match (credit, RESTS.get(usize::from(self.streak_after(credit)))) {
            (Credit::Open, _) => "Solve it at the first try, and it comes back less often.".into(),
            (_, Some(&rest)) => format!("This one comes back in {}.", span(rest)),
            (_, None) => format!("Solved {} times in a row: this one is retired.", RESTS.len()),
        }
    }

    /// `None` once it is retired.
    pub(super) fn due_at(&self) -> Option<u64> {
        let Some(Attempt { at, streak }) = self.standing_attempt() else { return Some(0) };
        Some(at.saturating_add(*RESTS.get(usize::from(streak))?))
    }

    /// Making the same mistake again starts it afresh.
    pub(super) fn standing_attempt(&self) -> Option<Attempt> {
        self.attempt.filter(|attempt| attempt.at >= self.made_at)
    }

    fn streak_after(&self, credit: Credit) -> u8 {
        let streak = self.standing_attempt().map_or(0, |attempt| attempt.streak);
        if credit == Credit::Earned { streak.saturating_add(1) } else { 0 }
    }
}

/// So many milliseconds, rounded up: `5 minutes`, `2 hours` or `3 days`.
pub(super) fn span(time: u64) -> String {
    let units = [(DAY, "day"), (60 * MINUTE, "hour")];
    let (unit, name) =
        units.into_iter().find(|&(unit, _)| time >= unit).unwrap_or((MINUTE, "minute"));
    count(time.div_ceil(unit), name)
}
