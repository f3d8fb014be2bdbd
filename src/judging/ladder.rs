//! Places a bot on the ladder, by games against the level that it seems nearest to so far.

use super::{
    answer::{Reply, play},
    findings::{AuditPlan, Breakdown, Placement},
    openings::Openings,
    referee::Referee,
};
use crate::common::{Level, Mark, Rng, Ruled, Solved};

/// Strengths are counted in levels, and tried in so many parts of one.
const PARTS: u8 = 10;
const TOP: u8 = Placement::ABOVE_ALL;

/// How likely the games so far are under each strength, from 0 to [`TOP`].
struct Belief(Vec<(f64, f64)>);

impl Belief {
    fn new() -> Self {
        Self((0..=TOP * PARTS).map(|part| (f64::from(part) / f64::from(PARTS), 1.0)).collect())
    }

    /// Each level takes about 73% of the points from the one below, which is odds of e to 1.
    fn learn(&mut self, rival: Level, points: f64) {
        for (strength, weight) in &mut self.0 {
            let expected = 1.0 / (1.0 + (f64::from(rival.number()) - *strength).exp());
            *weight *= expected.powf(points) * (1.0 - expected).powf(1.0 - points);
        }
        let sum: f64 = self.0.iter().map(|(_, weight)| weight).sum();
        self.0.iter_mut().for_each(|(_, weight)| *weight /= sum);
    }

    /// The level nearest to the strength that has this share of the belief below it.
    fn level_at(&self, share: f64) -> u8 {
        let mut left = share * self.0.iter().map(|(_, weight)| weight).sum::<f64>();
        let reached = self.0.iter().find(|(_, weight)| {
            left -= weight;
            left <= 0.0
        });
        reached.map_or(TOP, |(strength, _)| strength.round() as u8)
    }
}

/// A place, unless the game has no ladder, or else the question that got no legal answer.
type Placed<Game> = Result<Option<Placement>, Breakdown<Game>>;

pub(super) fn place<R: Solved, Stop>(
    referee: &mut Referee<R>,
    plan: &AuditPlan,
    mut ask: impl FnMut(&R::Game) -> Reply<R, Stop>,
) -> Result<Placed<R::Game>, Stop> {
    // A bot that plays one side gets each opening once.
    let (sides, step) = (plan.sides(), if plan.side.is_some() { 2 } else { 1 });
    let draw =
        || Openings::draw(referee, R::OPENING_PLIES, plan.games.saturating_mul(step), plan.seed);
    let Some(openings) = R::HAS_LADDER.then(draw).flatten() else { return Ok(Ok(None)) };

    let (mut belief, mut rng) = (Belief::new(), Rng::new(plan.seed));
    for (number, bot) in (0..plan.games).zip(sides.into_iter().cycle()) {
        let rival = Level::ALL[usize::from(belief.level_at(0.5).clamp(1, TOP - 1)) - 1];
        let mut game = openings.of_game(number.saturating_mul(step), Mark::X);
        while !game.is_over() {
            let answer = if game.turn() == bot {
                ask(&game)?
            } else {
                let choice =
                    R::choose(rival.name(), game.position(), &mut referee.solver, &mut rng);
                let Some(choice) = choice else { return Ok(Ok(None)) };
                Ok(choice)
            };
            if let Err(fault) = answer.and_then(|choice| play::<R>(&mut game, choice)) {
                return Ok(Err(Breakdown { game, fault }));
            }
        }
        belief.learn(rival, game.winner().map_or(0.5, |winner| f64::from(winner == bot)));
    }
    let [least, level, most] = [0.025, 0.5, 0.975].map(|share| belief.level_at(share));
    Ok(Ok(Some(Placement { level, range: [least, most], games: plan.games })))
}
