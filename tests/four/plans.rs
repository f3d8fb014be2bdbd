//! Plans and runs are obeyed as a reader would obey them, from their words or their JSON, against
//! every reply that the naive model allows.

use std::{cell::RefCell, collections::HashSet};

use noughts::{
    Mark, Rng,
    app::games::{Review, Solved},
    coach::Voice,
    four::{
        FourInARow, Game,
        bots::Player,
        coach::{self, Reason},
        plan::{self, Goal},
        solver::{Prospect, Solver, Value},
    },
};
use serde_json::Value as Json;

use crate::{game, model::Model, positions, solver};

type Cell = (usize, usize);

/// A keeper's move, from the position and the place that was just taken.
type Keeper<'a> = &'a dyn Fn(Model, Cell) -> Option<usize>;

/// Whether the keeper, who has just moved, reaches its goal whatever is played.
fn holds(model: Model, must_win: bool, keeper: Keeper, passed: &mut HashSet<Model>) -> bool {
    if model.moves().is_empty() {
        return model.winner.map_or(!must_win, |winner| winner != model.turn);
    }
    let mut fails = |column: usize| {
        let (dropped, after) = ((column, model.height(column)), model.play(column));
        if after.moves().is_empty() {
            return must_win || after.winner.is_some();
        }
        keeper(after, dropped).is_none_or(|reply| {
            let next = after.play(reply);
            next.winner.is_none() && passed.insert(next) && !holds(next, must_win, keeper, passed)
        })
    };
    !model.moves().into_iter().any(&mut fails)
}

fn win_or_block(model: Model) -> Option<usize> {
    let threat = |mark| model.threats(mark).first().map(|cell| cell.0);
    threat(model.turn).or_else(|| threat(!model.turn))
}

fn is_playable(model: Model, (column, row): Cell) -> bool {
    row < 6 && model.height(column) == row
}

/// Those that are not right under a winning place, or all if none is so.
fn clear_of_winning_places(model: Model, cells: Vec<Cell>) -> Vec<Cell> {
    let winning = Mark::ALL.map(|mark| model.winning_places(mark)).concat();
    let clear: Vec<Cell> =
        cells.iter().copied().filter(|it| !winning.contains(&(it.0, it.1 + 1))).collect();
    if clear.is_empty() { cells } else { clear }
}

/// The keeper that the manual describes, for the fields `answers` and `spare`.
fn keeper_of_json(plan: &Json) -> impl Fn(Model, Cell) -> Option<usize> + use<> {
    let cell =
        |it: &Json| ["column", "row"].map(|name| it[name].as_u64().unwrap() as usize - 1).into();
    let list = |name: &str| plan[name].as_array().unwrap().iter();
    let answers: Vec<(Cell, Cell)> =
        list("answers").map(|it| (cell(&it[0]), cell(&it[1]))).collect();
    let spare: Vec<Cell> = list("spare").map(cell).collect();
    move |model, dropped| {
        let answer = answers.iter().find(|it| it.0 == dropped && is_playable(model, it.1));
        win_or_block(model).or(answer.map(|it| it.1.0)).or_else(|| {
            let playable = spare.iter().copied().filter(|&it| is_playable(model, it)).collect();
            clear_of_winning_places(model, playable).first().map(|it| it.0)
        })
    }
}

/// Each number in a sentence, counted from 0.
fn numbers(sentence: &str) -> Vec<usize> {
    sentence.chars().filter_map(|it| Some(it.to_digit(10)? as usize - 1)).collect()
}

/// A keeper who knows only what the text says.
fn keeper_of_words(text: &str) -> impl Fn(Model, Cell) -> Option<usize> {
    assert!(text.contains("Make four if you can, or else block if you must."), "{text}");
    let ties = text.split(". ").filter(|it| it.contains("take the other if you can")).map(numbers);
    let ties: Vec<[Cell; 2]> = ties.map(|it| [(it[0], it[1]), (it[2], it[3])]).collect();
    let spare = text.split(". ").find_map(|it| it.strip_prefix("Of the rest play "));
    move |model, dropped| {
        let tied =
            ties.iter().find_map(|tie| Some(tie[1 - tie.iter().position(|&it| it == dropped)?]));
        let on_top = text.contains("Play on top of").then_some((dropped.0, dropped.1 + 1));
        let answer = tied.or(on_top).filter(|&it| is_playable(model, it));
        win_or_block(model).or(answer.map(|it| it.0)).or_else(|| {
            let (spare, landings) =
                (spare?, model.moves().into_iter().map(|it| (it, model.height(it))));
            let rest = clear_of_winning_places(model, landings.collect());
            let is_meant = |cell: &&Cell| match numbers(spare)[..] {
                [column] => cell.0 == column,
                _ => spare.contains("an even row") == (cell.1 % 2 == 1),
            };
            rest.iter().find(is_meant).or(rest.first()).map(|it| it.0)
        })
    }
}

/// Plays the plan's line from this model, and then walks the plan as it is given in both ways.
#[track_caller]
fn assert_works(plan: &Json, mut model: Model) {
    let text = plan["text"].as_str().unwrap();
    let line: Vec<usize> = numbers(&plan["after"].to_string());
    assert_eq!(numbers(text.split(". ").next().unwrap()), line, "{text}");
    assert_eq!(text.starts_with("For example"), line.len() > 1, "{text}");
    let mut rest = text;
    for column in line {
        let (label, later) = rest.split_once(&format!(" column {}", column + 1)).unwrap();
        assert!(label.trim_end_matches(" plays").ends_with(model.turn.name()), "{text}");
        (model, rest) = (model.play(column), later);
    }
    assert_eq!(plan["side"], (!model.turn).name());
    let must_win = plan["goal"] == "win";
    assert!(holds(model, must_win, &keeper_of_json(plan), &mut HashSet::new()), "{plan}");
    assert!(holds(model, must_win, &keeper_of_words(text), &mut HashSet::new()), "{text}");
}

pub fn rook_against(rival: Player, count: usize, solver: &mut Solver) -> Vec<Game> {
    let mut rng = Rng::new(41);
    let play = |first| {
        let mut game = Game::new(first);
        while let Some(mark) = game.position().next() {
            let player = if mark == Mark::X { Player::Rook } else { rival };
            game.play(player.choose(game.position(), solver, &mut rng).unwrap()).unwrap();
        }
        game
    };
    Mark::ALL.into_iter().cycle().take(count).map(play).collect()
}

#[test]
fn a_plan_that_is_found_works_when_it_is_obeyed() {
    let (mut solver, mut kinds) = (RefCell::new(solver()), HashSet::new());
    for (position, model) in positions(40, 150).into_iter().filter(|pair| pair.0.ply() >= 20) {
        let Some(plan) = FourInARow::plan_now(position, &mut solver) else { continue };
        let plan = serde_json::json!(plan);
        assert_works(&plan, model);
        let text = plan["text"].as_str().unwrap();
        let marks =
            ["holds the draw", "take the other", "an even row", "an odd row", "rest play column"];
        kinds.extend(marks.into_iter().filter(|it| text.contains(it)));
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn a_plan_is_never_found_for_a_result_that_cannot_be_had() {
    let (mut solver, mut refused) = (solver(), 0);
    for (position, _) in positions(42, 40).into_iter().filter(|pair| pair.0.ply() >= 22) {
        for (goal, least) in [(Goal::Win, Prospect::Win), (Goal::Draw, Prospect::Draw)] {
            if !solver.prospect(position) < least {
                assert_eq!(plan::find(position, goal), None, "{position:?}");
                refused += 1;
            }
        }
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn every_deciding_mistake_has_a_short_reason_or_a_line_to_a_plan() {
    let (mut solver, mut lengths) = (RefCell::new(solver()), HashSet::new());
    let rivals = [Player::Rook, Player::Ash, Player::Queen];
    for game in rivals.map(|rival| rook_against(rival, 6, solver.get_mut())).concat() {
        let review = Review::new(game.clone(), Voice::default(), &solver).unwrap();
        for step in review.deciding_mistake().into_iter().chain(review.key_move()) {
            let (before, played) = (game.up_to(step.ply - 1).position(), &game.moves()[step.ply..]);
            let why = coach::explain(&solver.get_mut().move_values(before), step.choice).unwrap();
            let Some(plan) = FourInARow::plan_after(&why, played, &mut solver) else {
                assert!(!matches!(why.reason, Reason::DeepMistake | Reason::ForcedLoss), "{game}");
                continue;
            };
            let (plan, mut at) = (serde_json::json!(plan), game.up_to(step.ply));
            assert_works(&plan, Model::of(&at));
            let line = numbers(&plan["after"].to_string());
            for &index in &line {
                let (column, values) = (
                    noughts::four::Column::ALL[index],
                    solver.get_mut().move_values(at.position()),
                );
                at.play(column).unwrap();
                let is_keepers = at.moves().len() % 2 != step.ply % 2;
                let is_sound =
                    if is_keepers { values.holding() } else { values.best() }.contains(column);
                assert!(is_sound || game.moves().starts_with(at.moves()), "{at} after {game}");
            }
            lengths.insert(line.len());
        }
    }
    assert!(lengths.contains(&1) && lengths.len() > 2, "{lengths:?}");
}

#[test]
fn following_up_is_found_with_nothing_added() {
    let proof = plan::find(game("4445411555").position(), Goal::Win).unwrap();
    assert!(proof.plan.ties.is_empty() && !proof.needs_spares && !proof.needs_blocks);
}

/// Whether the side to move wins by playing these columns in turn, and any win that it is given.
fn wins_by(model: Model, columns: &[usize]) -> bool {
    !model.threats(model.turn).is_empty()
        || columns
            .split_first()
            .is_some_and(|(&first, rest)| loses_to(model.play(first), &|_| rest.to_vec()))
}

/// Whether every move loses to the columns that follow it.
fn loses_to(model: Model, columns: &dyn Fn(usize) -> Vec<usize>) -> bool {
    let loses = |&column: &usize| {
        model.play(column).winner.is_none() && wins_by(model.play(column), &columns(column))
    };
    !model.moves().is_empty() && model.moves().iter().all(loses)
}

/// Obeys the sentences about a run. `model` has the winner to move if they name its first move.
fn obey_run(text: &str, mut model: Model, names_first: bool) -> bool {
    let plays = text
        .split(". ")
        .find_map(|it| it.split_once(" play"))
        .map(|it| it.1.split(", and").next().unwrap());
    let mut own = plays.map(numbers).unwrap_or_default();
    if names_first {
        model = model.play(own.remove(0));
    }
    let Some(answers) =
        text.split_once(" answers column ").map(|it| it.1.split(", and then").next().unwrap())
    else {
        return loses_to(model, &|_| own.clone());
    };
    // Each answer is the number after a "with", and its replies are those before.
    let answer = |reply: usize| {
        let groups: Vec<Vec<usize>> = answers.split(" with ").map(numbers).collect();
        let group = (0..groups.len() - 1).find(|&it| groups[it][it.min(1)..].contains(&reply));
        Vec::from_iter(group.map(|it| groups[it + 1][0]))
    };
    loses_to(model, &answer)
}

#[test]
fn a_run_wins_when_its_words_are_obeyed() {
    let (mut solver, mut kinds) = (solver(), HashSet::new());
    for (position, before) in positions(43, 200).into_iter().filter(|pair| pair.0.ply() >= 18) {
        for why in coach::explain_all(&solver.move_values(position)) {
            let (after, text) = (before.play(why.column.index()), why.to_string());
            let (run, works) = match &why.reason {
                Reason::Allows(run) => (run, obey_run(&text, after, true)),
                Reason::Misses(run) => (run, obey_run(&text, before, true)),
                Reason::Forces(run) => (run, obey_run(&text, after, false)),
                _ => continue,
            };
            assert!(works, "{text} on {}", before.text());
            kinds.insert((run.moves.len().min(5), run.sidelines.len().min(2)));
        }
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn a_run_names_the_winners_moves_alone_and_a_short_loss_has_a_short_reason() {
    let mut solver = solver();
    let grades = coach::review(&game("53514536466"), &mut solver);
    assert!(grades.iter().any(|it| it.why.to_string().contains("X can play column 2, then 4.")));

    let last = coach::review(&game("444334363346613141116766172525"), &mut solver).swap_remove(24);
    assert_eq!(last.why.value, Value::Loss(6));
    assert!(last.why.to_string().contains("That leaves X safe only in column 2 or 7."));
}
