use std::{collections::HashSet, mem::discriminant};

use noughts::four::{
    Column,
    coach::{self, Explanation, Reason},
    solver::{Prospect, Value},
    tactics::{Run, Sideline, Trap},
};

use crate::{cell, cells, game, indexes, model::Model, positions, solver};

fn is_trapped(model: Model, trap: Trap) -> bool {
    let (threats, places) = (model.threats(!model.turn), cells(trap.places()));
    let is_that_kind = match trap {
        Trap::Fork(_) => threats.len() >= 2 && threats == places,
        Trap::Stack(lower) => threats == [cell(lower)],
        Trap::NoSafeColumn(_) => threats.is_empty() && places.len() == model.moves().len(),
        _ => false,
    };
    let winning = model.winning_places(!model.turn);
    is_that_kind && model.safe_moves().is_empty() && places.iter().all(|it| winning.contains(it))
}

fn is_forced(mut model: Model, run: &Run) -> bool {
    for (index, column) in run.moves.iter().map(|column| column.index()).enumerate() {
        let sidelines = if index == 1 { &run.sidelines[..] } else { &[] };
        let mut replies: Vec<usize> =
            sidelines.iter().map(|it| it.reply.index()).chain([column]).collect();
        replies.sort();
        let is_met = |it: &Sideline| {
            is_trapped(model.play(it.reply.index()).play(it.answer.index()), it.trap)
        };
        if index % 2 == 1 && (model.safe_moves() != replies || !sidelines.iter().all(is_met)) {
            return false;
        }
        model = model.play(column);
    }
    run.moves.len() % 2 == 1 && is_trapped(model, run.trap)
}

fn is_true(why: &Explanation, best: Value, before: Model) -> bool {
    let (column, me, result) = (why.column.index(), before.turn, why.value.prospect());
    let (after, landing) = (before.play(column), (column, before.height(column)));
    let is_mistake = result < best.prospect();
    let is_sound = !is_mistake && result != Prospect::Loss;
    match &why.reason {
        Reason::Wins(line) => {
            after.winner == Some(me) && line.places().map(cell).contains(&landing)
        }
        Reason::EndsInDraw => after.winner.is_none() && after.moves().is_empty(),
        Reason::MissesWin(place) => is_mistake && before.threats(me).contains(&cell(*place)),
        Reason::Trapped(trap) => is_trapped(before, *trap),
        Reason::LeavesOpen(place) => {
            [before, after].iter().all(|model| model.threats(!me).contains(&cell(*place)))
        }
        Reason::PlaysUnder(place) => {
            cell(*place) == (column, landing.1 + 1) && after.threats(!me).contains(&cell(*place))
        }
        Reason::Forces(run) => run.moves[0] == why.column && is_forced(before, run),
        Reason::Allows(run) => is_forced(after, run),
        Reason::Blocks(line) => {
            before.threats(!me).contains(&landing) && line.places().map(cell).contains(&landing)
        }
        Reason::Misses(run) => is_mistake && is_forced(before, run),
        Reason::Threatens(place) => !is_mistake && after.threats(me).contains(&cell(*place)),
        Reason::Stacks(place) => is_sound && after.stacks(me).contains(&cell(*place)),
        Reason::Builds(place) => {
            let has = |model: Model| model.winning_places(me).contains(&cell(*place));
            is_sound && has(after) && !has(before)
        }
        Reason::StopsFork(columns) => {
            let forks = |model: Model| {
                model.moves_to(|it| it.threats(!me).len() > 1 && it.threats(me).is_empty())
            };
            is_sound && forks(before.passed()) == indexes(*columns) && forks(after).is_empty()
        }
        Reason::KeepsClear(places) => {
            let is_unsafe = |it: &(usize, usize)| before.play(it.0).threats(!me).contains(it);
            is_sound && cells(*places).iter().all(is_unsafe) && after.threats(!me).is_empty()
        }
        // Anything within three moves has a short reason.
        Reason::DeepMistake => is_mistake && why.value > Value::Loss(6) && best < Value::Win(5),
        Reason::ForcedWin => result == Prospect::Win && why.value < Value::Win(5),
        Reason::ForcedLoss => best.prospect() == Prospect::Loss && why.value > Value::Loss(6),
        Reason::Holds => result == Prospect::Draw && !is_mistake,
        _ => false,
    }
}

#[test]
fn every_reason_is_true() {
    let (mut solver, mut reasons, mut traps) = (solver(), HashSet::new(), HashSet::new());
    for (position, model) in positions(15, 250).into_iter().filter(|pair| pair.0.ply() >= 18) {
        let values = solver.move_values(position);
        for why in coach::explain_all(&values) {
            assert!(is_true(&why, values.value(), model), "{why:?}");
            reasons.insert(discriminant(&why.reason));
            if let Reason::Allows(run) = &why.reason {
                traps.insert(discriminant(&run.trap));
            }
        }
    }
    assert_eq!((reasons.len(), traps.len()), (19, 3));
}

#[test]
fn the_line_to_watch_ends_as_the_value_says() {
    let mut solver = solver();
    for (position, model) in positions(16, 40).into_iter().filter(|pair| pair.0.ply() == 18) {
        let Some(hint) = coach::hint(&solver.move_values(position)) else { continue };
        let line = [vec![hint.column], hint.continuation(&mut solver)].concat();
        let end = line.iter().fold(model, |model, column| model.play(column.index()));
        assert_eq!(line.len(), usize::from(hint.value.plies().unwrap_or(42 - 18)));
        assert_eq!(end.winner == Some(model.turn), hint.value.prospect() == Prospect::Win);
    }
}

#[test]
fn an_illegal_move_has_no_explanation() {
    let values = solver().move_values(game("444444").position());
    assert!(coach::explain(&values, Column::CENTRE).is_err());
}

#[test]
fn a_review_finds_the_mistakes() {
    let mut solver = solver();
    let mut transcript = String::new();
    for moves in ["4455627", "4453332256766"] {
        for grade in coach::review(&game(moves), &mut solver) {
            assert_eq!(grade.punishment.is_some(), grade.is_mistake());
            assert_eq!(grade.holding.contains(grade.column), !grade.is_mistake());
            let coach::Grade { ply, mark, column, before, after, why, .. } = grade;
            transcript += &format!("{ply}. {mark} {column}, {before} to {after}: {why}\n");
        }
    }
    insta::assert_snapshot!(transcript);
}
