//! The tables of an analysis and of a review, for either game.

use std::{
    fmt::Display,
    io::{self, Write},
};

use super::draw::{self, BOLD, WARNING};
use crate::common::{
    Graded, Mark, Standing, Value,
    words::{count, in_order},
};

/// Each move with its value and its reason. Moves with the same story share a row.
pub fn moves<Move: Display>(
    out: &mut impl Write,
    moves: impl IntoIterator<Item = (Move, Value, impl Display)>,
) -> io::Result<()> {
    let moves: Vec<_> = moves.into_iter().collect();
    let width = moves.iter().map(|(_, value, _)| value.to_string().len()).fold(9, usize::max);
    let mut rows: Vec<(Vec<Move>, String)> = Vec::new();
    for (choice, value, why) in moves {
        let story = format!("{value:width$}  {why}");
        match rows.iter_mut().find(|(_, told)| *told == story) {
            Some((choices, _)) => choices.push(choice),
            None => rows.push((vec![choice], story)),
        }
    }
    if let Some(width) = rows.iter().map(|(choices, _)| in_order(choices).len()).max() {
        writeln!(out)?;
        for (choices, story) in rows {
            writeln!(out, "  {BOLD}{:width$}{BOLD:#}  {story}", in_order(choices))?;
        }
    }
    Ok(())
}

/// Each move with its grade, and then how many mistakes each side made.
pub fn grades(out: &mut impl Write, grades: &[impl Graded]) -> io::Result<()> {
    let Some(width) = grades.first().map(|grade| grade.played().len()) else {
        return writeln!(out, "There are no moves to review.");
    };
    writeln!(out, "\n      {:width$}  Grade    Then, with best play", "Move")?;
    let mut mistakes = [0; 2];
    for grade in grades {
        let Standing { ply, mark, is_best, is_mistake, leader, .. } = grade.standing();
        mistakes[mark as usize] += u64::from(is_mistake);
        let word = if is_mistake {
            format!("{WARNING}mistake{WARNING:#}")
        } else {
            format!("{:7}", if is_best { "best" } else { "weaker" })
        };
        let outlook = leader.map_or("a draw".into(), |leader| format!("{leader} wins"));
        let played = grade.played().replacen(mark.name(), &draw::mark(mark), 1);
        writeln!(out, "{ply:>3}.  {played}  {word}  {outlook}")?;
    }
    let [x, o] = Mark::ALL.map(|mark| match mistakes[mark as usize] {
        0 => "no mistakes".into(),
        made => count(made, "mistake"),
    });
    writeln!(out, "\nX made {x}, and O made {o}.")
}
