//! Ratings on Elo's scale, fitted to all the games at once by the Bradley-Terry model.

use std::f64::consts::LN_10;

use super::games::Results;

const MEAN: f64 = 1500.0;
/// Odds of ten to one are 400 points.
const POINTS_PER_LOG_ODDS: f64 = 400.0 / LN_10;
/// For 95% confidence.
const Z: f64 = 1.96;
const MOST_ROUNDS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub rating: i32,
    pub margin: i32,
}

impl Rating {
    /// Whether their margins leave no doubt.
    pub const fn is_clear_of(self, lower: Self) -> bool {
        self.rating - self.margin > lower.rating + lower.margin
    }
}

/// What one bot's games against another show.
struct Evidence {
    games: f64,
    points: f64,
    /// The sum of the squares of each game's points.
    squares: f64,
}

impl Evidence {
    /// A game that is played again proves nothing new, so only different games give weight. Half
    /// a win and half a loss are added, without which a clean sweep would have no finite rating.
    fn of(results: Results) -> Self {
        let (games, wins, draws) =
            (results.different as f64, results.wins as f64, results.draws as f64);
        let weight = games / results.games().max(1) as f64;
        Self {
            games: games + 1.0,
            points: weight * (wins + draws / 2.0) + 0.5,
            squares: weight * (wins + draws / 4.0) + 0.5,
        }
    }
}

/// The rating of each of so many bots, given the results of any one against any other.
pub(super) fn ratings(bots: usize, results: impl Fn(usize, usize) -> Results) -> Vec<Rating> {
    let rivals_of = |bot: usize| -> Vec<(usize, Evidence)> {
        let rivals = (0..bots).filter(|&rival| rival != bot);
        rivals.map(|rival| (rival, Evidence::of(results(bot, rival)))).collect()
    };
    let field: Vec<_> = (0..bots).map(rivals_of).collect();
    let strengths = fit(&field);
    let mean = strengths.iter().map(|it| it.ln()).sum::<f64>() / bots as f64;
    let rating = |(own, rivals): (&f64, &Vec<(usize, Evidence)>)| {
        // The scatter of its points, over how steeply they depend on its rating.
        let (mut scatter, mut slope) = (0.0, 0.0);
        for (rival, Evidence { games, points, squares }) in rivals {
            let expected = own / (own + strengths[*rival]);
            scatter += squares - 2.0 * expected * points + games * expected * expected;
            slope += games * expected * (1.0 - expected);
        }
        // A rating is measured from the mean, of which it is itself a part.
        let error = f64::sqrt(scatter) / slope * (1.0 - 1.0 / bots as f64);
        Rating {
            rating: (MEAN + POINTS_PER_LOG_ODDS * (own.ln() - mean)).round() as i32,
            margin: (POINTS_PER_LOG_ODDS * Z * error).ceil() as i32,
        }
    };
    strengths.iter().zip(&field).map(rating).collect()
}

/// The strengths under which each bot is expected to get the points that it got, by Zermelo's
/// iteration. The odds of one bot against another are the ratio of their strengths.
fn fit(field: &[Vec<(usize, Evidence)>]) -> Vec<f64> {
    let mut strengths = vec![1.0; field.len()];
    for _ in 0..MOST_ROUNDS {
        let mut has_moved = false;
        for (bot, rivals) in field.iter().enumerate() {
            let own = strengths[bot];
            let expected = rivals.iter().map(|(at, it)| it.games * own / (own + strengths[*at]));
            let ratio = rivals.iter().map(|(_, it)| it.points).sum::<f64>() / expected.sum::<f64>();
            strengths[bot] *= ratio;
            has_moved |= (ratio - 1.0).abs() > 1e-9;
        }
        if !has_moved {
            break;
        }
    }
    strengths
}
