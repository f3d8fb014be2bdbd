//! Every mined puzzle is proved again, by the naive model and the solver.

use std::collections::HashSet;

use noughts::{
    Mark, Rng,
    four::{
        Column, Game,
        plan::{self, Goal, Plan},
        solver::{Prospect, Value},
        training::{Aim, Puzzle, Theme, Topic},
    },
};

use crate::{cheap_values, indexes, model::Model};

fn shelves() -> impl Iterator<Item = (Theme, u8)> {
    Theme::ALL.into_iter().flat_map(|theme| (1..=theme.levels()).map(move |level| (theme, level)))
}

fn has_won_by_fork(after: Model) -> bool {
    after.threats(!after.turn).len() > 1 && after.threats(after.turn).is_empty()
}

fn can_fork(model: Model) -> bool {
    !model.moves_to(has_won_by_fork).is_empty()
}

fn plan_after(game: &Game, column: usize) -> Option<Plan> {
    Some(plan::find(game.position().play(Column::ALL[column]).unwrap(), Goal::Win)?.plan)
}

/// The moves that a prompt asks for, going by its words alone.
fn asked(Puzzle { prompt, game, .. }: &Puzzle, model: Model) -> Vec<usize> {
    let (me, them) = (model.turn, !model.turn);
    match prompt
        .strip_prefix(&format!("You are {me}. "))
        .unwrap()
        .replace(them.name(), "_")
        .as_str()
    {
        "Win with this move." => model.moves_to(|after| after.winner.is_some()),
        "_ threatens to win, so block." => model.threats(them).iter().map(|it| it.0).collect(),
        "Find a column where _ cannot win on top of your disc." => {
            let on_top = |column| (column, model.height(column) + 1);
            let is_safe = |&column: &usize| !model.winning_places(them).contains(&on_top(column));
            model.moves().into_iter().filter(is_safe).collect()
        }
        "Win by making a fork: two threats at once." => model.moves_to(has_won_by_fork),
        "_ is about to win with a fork, so stop it safely." => {
            assert!(can_fork(model.passed()), "{}", model.text());
            model.moves_to(|after| after.threats(them).is_empty() && !can_fork(after))
        }
        "Make a stack: two winning places, one on top of the other." => {
            assert!(model.stacks(me).is_empty());
            model.moves_to(|after| !after.stacks(me).is_empty())
        }
        "Find the one move that wins: it starts a plan." => {
            model.moves().into_iter().filter(|&column| plan_after(game, column).is_some()).collect()
        }
        run => {
            let moves = run.strip_prefix("Start a run of threats that wins in ").unwrap();
            model.runs(moves.strip_suffix(" moves.").unwrap().parse().unwrap())
        }
    }
}

/// What a level promises beyond its prompt.
fn is_of_its_level(puzzle: &Puzzle, model: Model, answers: &[usize], value: Value) -> bool {
    let (level, discs) = (usize::from(puzzle.level), puzzle.game.moves().len());
    match puzzle.theme {
        Theme::SafeColumn => (model.moves().len() - answers.len()).min(3) == level,
        Theme::MakeStack => {
            let after = model.play(answers[0]);
            let depths = after.stacks(model.turn).into_iter().map(|it| it.1 - after.height(it.0));
            depths.min().unwrap().min(2) + 1 == level
        }
        Theme::Plan => plan_after(&puzzle.game, answers[0]).unwrap().ties.len() + 1 == level,
        Theme::ForcedRun => value.winning_moves() == Some(puzzle.level + 2),
        _ => [0..15, 15..24, 24..42][level - 1].contains(&discs),
    }
}

#[test]
fn the_moves_that_keep_the_result_are_those_that_the_prompt_asks_for() {
    for puzzle in shelves().flat_map(|(theme, level)| Puzzle::all(theme, level)) {
        let (game, model) = (&puzzle.game, Model::of(&puzzle.game));
        let (values, answers) = (cheap_values(game.position()), asked(&puzzle, model));
        let defends = matches!(puzzle.theme, Theme::Block | Theme::SafeColumn | Theme::StopFork);
        let least = if defends { Prospect::Draw } else { Prospect::Win };
        assert_eq!((puzzle.aim, indexes(values.holding())), (Aim::Hold, answers.clone()), "{game}");
        assert!(values.value().prospect() >= least, "{game}");
        assert!(answers.len() * 2 <= model.moves().len(), "{game}");
        assert!(is_of_its_level(&puzzle, model, &answers, values.value()), "{game}");
        assert!(puzzle.prompt.len() <= 95);
    }
}

#[test]
fn every_line_of_the_file_is_a_puzzle_of_its_own() {
    let (mut seen, mut lines) = (HashSet::new(), Vec::new());
    for (theme, level) in shelves() {
        assert!(Puzzle::all(theme, level).count() >= 15);
        for Puzzle { game, .. } in Puzzle::all(theme, level) {
            assert!(!seen.contains(&game.position().mirrored()) && seen.insert(game.position()));
            assert_eq!(game.first(), Mark::X);
            lines.push(format!("{} {level} {game}", theme.slug()));
        }
        assert_eq!(Theme::from_slug(theme.slug()), Some(theme));
    }
    assert!(lines.len() >= 300);
    assert!(include_str!("../../src/four/training/puzzles.txt").lines().eq(&lines));
}

#[test]
fn a_draw_can_give_any_puzzle_of_the_nearest_level() {
    let mut rng = Rng::new(35);
    for theme in Theme::ALL {
        for (wanted, level) in [(0, 1), (2, 2), (255, 3)] {
            let drawn: HashSet<_> =
                (0..300).map(|_| Puzzle::draw(theme, wanted, &mut rng).game).collect();
            assert_eq!(drawn, Puzzle::all(theme, level).map(|puzzle| puzzle.game).collect());
        }
    }
}
