//! What a player most often misses, and whether that is changing.

use super::Examined;
use crate::{
    app::{link::Link, series::Record},
    common::{game::Diagnosed, words},
};

/// With fewer matches than this in each half, a difference between the halves says nothing.
const FEWEST_TO_COMPARE: usize = 3;

/// One kind of mistake in one game's recent matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub title: &'static str,
    pub game: &'static str,
    /// How often it was made.
    pub count: usize,
    /// The counts, and which way they are going.
    pub told: String,
    /// The title of the lesson on it, and its link.
    pub lesson: Option<(&'static str, String)>,
}

/// Each kind that was made in these matches, which start from the newest.
pub fn habits<G: Diagnosed>(recent: &[Record<G::Rules>], examined: &Examined) -> Vec<Habit> {
    let matches: Vec<_> = recent.iter().filter_map(|record| examined.lapses::<G>(record)).collect();
    let half = matches.len() / 2;
    let habits = G::LAPSES.iter().map(|lapse| {
        let in_each: Vec<usize> =
            matches.iter().map(|found| found.iter().filter(|it| it.1 == lapse).count()).collect();
        let [count, newer, older]: [usize; 3] =
            [&in_each[..], &in_each[..half], &in_each[half..2 * half]]
                .map(|part| part.iter().sum());
        // By chance alone, two such counts differ by about the square root of their sum.
        let verdict = match newer.abs_diff(older).pow(2) > newer + older {
            true if newer < older => "Improving",
            true => "Getting more common",
            false => "No clear change",
        };
        let trend = match half {
            ..FEWEST_TO_COMPARE => "Too few matches to show a trend.".into(),
            _ => format!(
                "{verdict}: {newer} in the latest {half}, and {older} in the {half} before."
            ),
        };
        let noun = if matches.len() == 1 { "match" } else { "matches" };
        let told =
            format!("{} in {} {noun}. {trend}", words::count(count as u64, "time"), matches.len());
        let lesson = G::LESSONS.iter().find(|lesson| lesson.slug == lapse.lesson);
        let lesson = lesson.map(|it| (it.title, Link::<G>::Learn(Some(it)).to_string()));
        Habit { title: lapse.title, game: G::TITLE, count, told, lesson }
    });
    habits.filter(|habit| habit.count > 0).collect()
}
