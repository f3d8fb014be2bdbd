//! The tables of an analysis and of a review, a line at a time.

use super::draw::{self, BOLD, WARNING};
use crate::{
    common::{
        Mark, Solved,
        game::{Explained, Step},
        words::{count, in_order},
    },
    report::Grades,
};

/// Each move with its value and its reason. Moves with the same story share a row.
pub fn moves<R: Solved>(moves: &[Explained<R>]) -> Vec<String> {
    let width = moves.iter().map(|it| it.value.to_string().len()).fold(9, usize::max);
    let mut rows: Vec<(Vec<R::Move>, String)> = Vec::new();
    for Explained { choice, value, why, .. } in moves {
        let story = format!("{value:width$}  {why}");
        match rows.iter_mut().find(|(_, told)| *told == story) {
            Some((choices, _)) => choices.push(*choice),
            None => rows.push((vec![*choice], story)),
        }
    }
    let Some(width) = rows.iter().map(|(choices, _)| in_order(choices).len()).max() else {
        return Vec::new();
    };
    let row = |(choices, story)| format!("  {BOLD}{:width$}{BOLD:#}  {story}", in_order(choices));
    [String::new()].into_iter().chain(rows.into_iter().map(row)).collect()
}

/// Each move with its grade, and then how many mistakes each side made.
pub fn grades<R: Solved>(grades: &Grades<R>) -> Vec<String> {
    let Some(width) = grades.first().map(|grade| grade.entry().len()) else {
        return vec!["There are no moves to review.".into()];
    };
    let mut lines = vec![format!("\n      {:width$}  Grade    Then, with best play", "Move")];
    for grade in grades.iter() {
        let step @ Step { ply, mark, choice, .. } = grade.step;
        let word = if step.is_mistake() {
            format!("{WARNING}mistake{WARNING:#}")
        } else {
            format!("{:7}", if grade.best.contains(&choice) { "best" } else { "weaker" })
        };
        let outlook = step.leader().map_or("a draw".into(), |leader| format!("{leader} wins"));
        let played = grade.entry().replacen(mark.name(), &draw::mark(mark), 1);
        lines.push(format!("{ply:>3}.  {played}  {word}  {outlook}"));
    }
    let [x, o] =
        Mark::ALL.map(|mark| match grades.mistakes().filter(|it| it.step.mark == mark).count() {
            0 => "no mistakes".into(),
            made => count(made as u64, "mistake"),
        });
    lines.push(format!("\nX made {x}, and O made {o}."));
    lines
}
