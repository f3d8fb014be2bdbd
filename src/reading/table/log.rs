//! Games with a move or a turn in each row.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::layout::{Games, Layout};
use crate::{
    common::words::excerpt,
    reading::{
        context::Context,
        draft::Draft,
        moves::{MoveLine, Moves, Run, Side, Spot, Step, side_named},
        note::Note,
        problem::{Attempt, Problem, Remedy},
        words::{is_among, tidy, whole_number},
    },
};

/// How many games are remembered, to notice one whose rows are not together.
const REMEMBERED: usize = 100_000;

const ONE_GAME: Note =
    Note::new("no column is called game or ply, so the rows were read as the moves of one game");

pub fn only_counts() -> Problem {
    Remedy::Columns
        .mends("the numbers may only count or number the moves: name the column that holds them")
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// What the first row of the game in hand says of it, and its moves.
    pub open: Option<(Draft, Run)>,
    /// The number of the last row's turn.
    turn: Option<u32>,
    named: HashSet<u64>,
    /// The fault of a row that could not be parted into fields. It may be of the next row's game.
    pub broken: Option<Problem>,
    /// Whether the moves could be their own numbers, and whether a game has shown that they are not.
    could_count: bool,
    has_real_game: bool,
    /// Whether a column that is not read could be what parts the games.
    pub could_be_several: bool,
}

impl Log {
    /// Takes a row, and gives the game that it shows to have ended.
    pub fn row(
        &mut self,
        mut about: Draft,
        fields: &[&str],
        layout: &Layout,
        context: &Context,
    ) -> Option<Draft> {
        let field =
            |column: Option<usize>| column.map(|at| fields[at].trim()).filter(|it| !it.is_empty());
        let turn = field(layout.ply).and_then(|it| u32::try_from(whole_number(it)?).ok());
        let is_sheet = matches!(layout.games, Some(Games::Sheet(_)));
        about.label = field(layout.game).map(|name| excerpt(name, 100));
        let is_another = |(open, run): &(Draft, Run)| match turn {
            _ if about.label.is_some() => about.label != open.label,
            Some(_) if is_sheet => self.turn >= turn,
            _ => turn.is_some_and(|turn| run.is_restarted_by(turn)),
        };
        let ended = if self.open.as_ref().is_some_and(is_another) { self.finish() } else { None };
        let name =
            about.label.as_ref().filter(|_| self.open.is_none() && self.named.len() < REMEMBERED);
        let is_scattered = name.is_some_and(|it| {
            !self.named.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(it))
        });
        let line = about.line;
        (self.turn, self.could_count) = (turn, layout.could_count);
        let (_, run) = self.open.get_or_insert_with(|| (about, Run::default()));
        self.broken.take().into_iter().for_each(|problem| run.spoil(problem));
        match steps(
            fields,
            layout,
            field(layout.side.or(layout.next.filter(|_| turn.is_none()))),
            context,
        ) {
            _ if is_scattered => {
                run.spoil("this game's rows are not together: sort the table by game")
            }
            Ok(steps) => run.add(turn.filter(|_| !is_sheet), &steps),
            Err(problem) => run.spoil(problem.on_line(line)),
        }
        ended
    }

    pub fn finish(&mut self) -> Option<Draft> {
        let (about, mut run) = self.open.take()?;
        let counts_up = |two: &[Step]| match (two[0].0, two[1].0) {
            (Spot::Number(last), Spot::Number(next)) => {
                next == last + 1 || next <= 1 && last > 1 && two[1].0 == run.steps[0].0
            }
            _ => false,
        };
        self.has_real_game |= !run.steps.windows(2).all(counts_up);
        if self.could_count && !self.has_real_game {
            run.problem = Some(only_counts());
        }
        let note = self.could_be_several.then_some(ONE_GAME);
        Some(Draft { moves: Some(run.finish().map(|it| Moves { note, ..it })), ..about })
    }
}

fn steps(
    fields: &[&str],
    layout: &Layout,
    side: Option<&str>,
    context: &Context,
) -> Attempt<Vec<Step>> {
    let seat = |name: &str| match whole_number(
        name.trim_start_matches(|c: char| c.is_alphabetic() || " _".contains(c)),
    )? {
        -1 => Some(Side::Seat(2)),
        seat => (0..=2).contains(&seat).then_some(Side::Seat(seat as u8)),
    };
    let side =
        side.and_then(|name| side_named(name, context).map(Side::Mark).or_else(|| seat(name)));
    match &layout.games {
        Some(Games::Log(at)) => {
            let step = one_step(
                &at.iter().map(|&at| fields[at].trim()).collect::<Vec<_>>().join(" "),
                context,
            )?;
            let step = step.filter(|step| at.len() == 1 || matches!(step.0, Spot::Pair(..)));
            Ok(vec![step.map(|(spot, own)| (spot, side.or(own))).ok_or("the row has no move")?])
        }
        Some(Games::Sheet(sides)) => {
            let step = |&(at, mark): &(usize, _)| {
                Ok(one_step(fields[at], context)?.map(|it| (it.0, Some(Side::Mark(mark)))))
            };
            sides.iter().map(step).filter_map(Result::transpose).collect()
        }
        _ => Err("the moves name no field such as square, column, or row and col".into()),
    }
}

/// The move in a field. `None` is a field that is empty, or padding.
pub fn one_step(field: &str, context: &Context) -> Attempt<Option<Step>> {
    let text = tidy(field.trim());
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Ok(Some((Spot::Number(digit - b'0'), None)));
    } else if !text.contains(char::is_alphanumeric)
        || is_among(&text, "-1 -1.0 nan null none na n/a")
    {
        return Ok(None);
    }
    match MoveLine::read(&text, true, context)?.run.steps[..] {
        [step] => Ok(Some(step)),
        _ => Err(format!("\"{}\" is not a move", excerpt(&text, 24)).into()),
    }
}
