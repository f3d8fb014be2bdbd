//! Games with a move or a turn in each row.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{
    layout::{Games, Layout},
    names::words_of,
};
use crate::{
    common::{Mark, words::excerpt},
    reading::{
        context::Context,
        draft::Draft,
        moves::{Gap, MOST_STEPS, MoveLine, Run, Side, Spot, Step},
        problem::{Attempt, Problem, Remedy},
        words::{field, is_among, side_named, tidy, whole_number},
    },
};

/// How many games are remembered, to notice one whose rows are not together.
const REMEMBERED: usize = 100_000;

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
    /// The name of each spare column, and what it has held in the game in hand.
    spare: Vec<(String, Vec<String>)>,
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
        let turn =
            field(fields, layout.ply).and_then(|it| u32::try_from(whole_number(&tidy(it))?).ok());
        let is_sheet = matches!(layout.games, Some(Games::Sheet(_)));
        about.label = field(fields, layout.game).map(|name| excerpt(&tidy(name), 100));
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
        self.keep_spare(fields, layout);
        let (_, run) = self.open.get_or_insert_with(|| (about, Run::default()));
        self.broken.take().into_iter().for_each(|problem| run.spoil(problem));
        let side = field(fields, layout.side.or(layout.next.filter(|_| turn.is_none())));
        match steps(fields, layout, side.map(tidy).as_deref(), context) {
            _ if is_scattered => {
                run.spoil("this game's rows are not together: sort the table by game")
            }
            Ok(steps) => run.add(turn.filter(|_| !is_sheet), &steps),
            Err(problem) => run.spoil(problem.on_line(line)),
        }
        ended
    }

    fn keep_spare(&mut self, fields: &[&str], layout: &Layout) {
        if self.open.is_none() {
            let column = |&at: &usize| (excerpt(&layout.names[at], 24), Vec::new());
            self.spare = layout.spare.iter().map(column).collect();
        }
        for (&at, (_, values)) in layout.spare.iter().zip(&mut self.spare) {
            values.extend((values.len() < MOST_STEPS).then(|| excerpt(fields[at].trim(), 100)));
        }
    }

    /// Takes an empty row, and says whether it ends the game in hand.
    pub fn blank(&mut self) -> bool {
        self.open.as_mut().is_some_and(|(_, run)| {
            run.blank();
            run.gap == Gap::EndOfGame
        })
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
        let is_counted = run.turns.len() == run.steps.len();
        if let Some((name, _)) = self.spare.iter().find(|it| could_matter(&it.0, &it.1, is_counted))
        {
            run.spoil(format!(
                "the column \"{name}\" may tell the games or the sides apart: call it game or player, or remove it"
            ));
        }
        Some(Draft { moves: Some(run.finish()), ..about })
    }
}

/// A column is harmless if it stays the same, has a new number in each row, or takes turns from X.
/// Where every move is counted, only an id could still part the games.
fn could_matter(name: &str, values: &[String], is_counted: bool) -> bool {
    let changes = values.windows(2).filter(|two| two[0] != two[1]).count();
    let are_numbers = values.iter().all(|it| it.contains(char::is_numeric));
    let take_turns = values.windows(3).all(|three| three[0] == three[2]);
    match changes {
        0 => false,
        _ if take_turns && side_named(&values[0], true) == Some(Mark::O) => true,
        _ if is_counted && !words_of(name).iter().any(|word| word == "id") => false,
        _ => changes + 1 < values.len() || !(are_numbers || take_turns),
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
    let side = side.map(|name| {
        let mark = side_named(name, context.falls).map(Side::Mark);
        mark.or_else(|| seat(name)).unwrap_or_else(|| Side::called(name))
    });
    match &layout.games {
        Some(Games::Log(at)) => {
            let text = at.iter().map(|&at| fields[at].trim()).collect::<Vec<_>>().join(" ");
            let step = one_step(&text, context)?;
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
