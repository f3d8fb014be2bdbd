//! What the page says and draws: signs, rebukes, captions and narration.

use std::{cell::RefCell, collections::HashSet, mem::discriminant};

use noughts::{
    Mark,
    app::series::Opponent,
    coach::Voice,
    four::{
        Board, Column, Line, Place, Position,
        coach::{self, Explanation, Sign},
        solver::{MoveValues, Prospect, Value},
    },
};

use crate::{cell, game, model::Model, positions, solver};

/// Positions late enough to solve at once, with the values of their moves.
fn solved(seed: u64) -> Vec<(MoveValues, Model)> {
    let mut solver = solver();
    let late = positions(seed, 120).into_iter().filter(|pair| pair.0.ply() >= 18);
    late.map(|(position, model)| (solver.move_values(position), model)).collect()
}

fn voices(position: Position) -> [Voice; 3] {
    let to = |mark| Voice::to(mark, Some(Opponent::Queen));
    [Voice::default(), to(position.turn()), to(!position.turn())]
}

/// Every digit that a sentence gives as a column.
fn named_columns(text: &str) -> Vec<usize> {
    let words: Vec<&str> = text.split([' ', ',', '.', ':']).filter(|it| !it.is_empty()).collect();
    let columns = words.iter().enumerate().filter(|&(at, _)| {
        let is_count =
            matches!(words.get(at + 1), Some(&("move" | "moves" | "more" | "line" | "lines")));
        !is_count && words[at.saturating_sub(1)] != "row"
    });
    columns.filter_map(|(_, word)| Some(word.parse::<usize>().ok()? - 1)).collect()
}

#[track_caller]
pub fn assert_reads_well(text: &str) {
    let slips = ["you has", "you wins", "you blocks", "you plays", "you's", "queen have", "  "];
    assert!(!slips.iter().any(|slip| text.to_lowercase().contains(slip)), "{text}");
    assert!(text.ends_with('.'), "{text}");
    assert!(text.split(". ").all(|it| it.starts_with(char::is_uppercase)), "{text}");
}

fn lacks_only(model: Model, mark: Mark, line: Line, place: Place) -> bool {
    let holds = |other: &Place| *other == place || model.at(cell(*other)) == Some(mark);
    line.places().contains(&place) && line.places().iter().all(holds)
}

/// Checks signs that are drawn on `shown`. Any disc among them is played from `start`, in order.
#[track_caller]
fn assert_true(signs: &[Sign], shown: Model, start: Model) {
    let (mut end, mut last_step, mut taken) = (start, None, HashSet::new());
    for &sign in signs {
        if let Sign::Next(mark, place) | Sign::Step(mark, place, _) | Sign::Better(mark, place) =
            sign
        {
            let (column, row) = cell(place);
            assert_eq!((mark, row), (end.turn, end.height(column)), "{signs:?}");
            if let Sign::Step(.., number) = sign {
                assert!(last_step.replace(number).is_none_or(|last| number == last + 1));
            }
            end = end.play(column);
        }
    }
    for &sign in signs {
        let content = shown.at(cell(sign.place()));
        let is_true = match sign {
            Sign::Threat(mark, line, place) => {
                content.is_none() && lacks_only(end, mark, line, place)
            }
            Sign::Block(mark, line, place) => {
                content == Some(mark) && lacks_only(shown, !mark, line, place)
            }
            Sign::Fault(_) => false,
            Sign::Mistake(_) => content == Some(!shown.turn),
            _ => content.is_none(),
        };
        assert!(is_true, "{sign:?} on {}", shown.text());
        assert!(taken.insert((sign.place(), matches!(sign, Sign::Threat(..)))), "{signs:?}");
        assert_reads_well(&sign.told(Voice::to(Mark::X, None)));
    }
}

/// A move that was missed is played in place of this one.
fn assert_reason_drawn(why: &Explanation, signs: &[Sign], before: Model) {
    let after = before.play(why.column.index());
    let is_missed = matches!(signs.first(), Some(Sign::Better(..)));
    assert_true(signs, after, if is_missed { before } else { after });
}

#[test]
fn every_sign_is_true() {
    let mut kinds = HashSet::new();
    for (values, model) in solved(31) {
        for why in coach::explain_all(&values) {
            let signs = why.signs();
            assert_reason_drawn(&why, &signs, model);
            for &sign in &signs {
                kinds.insert(discriminant(&sign));
                if let Sign::Better(_, place) = sign {
                    assert!(values.holding().contains(place.column()), "{why:?}");
                }
            }
            for voice in voices(why.position) {
                assert_reads_well(&why.told(voice));
            }
        }
        let Some(hint) = coach::hint(&values) else { continue };
        let preview = hint.preview();
        assert_true(&preview, model, model);
        assert_eq!(preview[0].place().column(), hint.column);
        assert_eq!(matches!(preview[0], Sign::Next(..)), hint.value.prospect() == Prospect::Loss);
        assert_eq!(named_columns(&hint.advice(Voice::default()))[0], hint.column.index());
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_mistake_is_marked_with_one_better_move() {
    let mut marked = 0;
    for (values, model) in solved(32) {
        for column in values.position().moves() - values.holding() {
            let why = coach::explain(&values, column).unwrap();
            let (signs, mistake) =
                (why.signs_against(), values.position().landing(column).unwrap());
            let there = signs.iter().filter(|sign| sign.place() == mistake);
            assert!(there.eq([&Sign::Mistake(mistake)]), "{signs:?}");

            let better: Vec<Sign> =
                signs.iter().copied().filter(|sign| matches!(sign, Sign::Better(..))).collect();
            assert_true(&better, model.play(column.index()), model);
            match better[..] {
                [one] => assert!(values.holding().contains(one.place().column())),
                [] => assert!(values.holding().into_iter().all(|holds| {
                    signs.iter().any(|sign| Some(sign.place()) == values.position().landing(holds))
                })),
                _ => panic!("{signs:?}"),
            }
            marked += better.len();

            let cause = why.told_against(Voice::to(model.turn, None));
            assert_reads_well(&cause);
            let named = named_columns(&cause);
            assert!(values.holding().into_iter().all(|it| named.contains(&it.index())), "{cause}");
        }
    }
    assert!(marked > 1000, "{marked}");
}

#[test]
fn a_rebuke_never_gives_the_answer_away() {
    let (mut drawn, mut slower) = (0, 0);
    for (values, model) in solved(33) {
        for why in coach::explain_all(&values).filter(|why| why.value < values.value()) {
            let is_slower = values.holding().contains(why.column);
            let sound = if is_slower { values.best() } else { values.holding() };
            let (text, signs) = why.rebuke(Voice::to(model.turn, None));
            let marked = signs.iter().map(|sign| sign.place().column().index());
            let mut columns = named_columns(&text).into_iter().chain(marked);
            assert!(columns.all(|column| !sound.contains(Column::ALL[column])), "{text}");
            assert_reads_well(&text);
            assert_reason_drawn(&why, &signs, model);

            let after = model.play(why.column.index());
            assert!(!text.contains("at once") || !after.threats(after.turn).is_empty());
            assert_eq!(text.contains("another move does"), !model.threats(model.turn).is_empty());
            assert!(!text.contains("sooner") || why.value.prospect() == Prospect::Win);
            assert!(!text.contains("There was a win") || values.value() > Value::Draw);
            drawn += signs.len().min(1);
            slower += usize::from(text.contains("sooner"));
        }
    }
    assert!(drawn > 100 && slower > 100, "{drawn} and {slower}");
}

/// Each scene of one move in the stories of these positions, with the model before that move.
fn single_scenes(seed: u64) -> Vec<(Column, String, Vec<Sign>, Model)> {
    let (oracle, mut single) = (RefCell::new(solver()), Vec::new());
    for (values, mut model) in solved(seed).into_iter().step_by(3) {
        let story = |voice| coach::story(values.position(), &[], voice, &oracle).unwrap();
        let scenes = story(Voice::default());
        assert_eq!(scenes.is_empty(), values.position().is_over() || values.value() == Value::Draw);
        assert!(scenes.len() < 8);
        story(voices(values.position())[1])
            .iter()
            .for_each(|scene| assert_reads_well(&scene.caption));
        for scene in &scenes {
            if let ([column], false) = (&scene.moves[..], scene.caption.contains("From then on")) {
                single.push((*column, scene.caption.clone(), scene.signs.clone(), model));
            }
            model = scene.moves.iter().fold(model, |model, column| model.play(column.index()));
        }
        assert!(scenes.is_empty() || model.winner.is_some());
    }
    single
}

#[test]
fn every_caption_is_true() {
    let mut met = HashSet::new();
    for (column, caption, signs, before) in single_scenes(34) {
        let (me, at, after) = (before.turn, column.index(), before.play(column.index()));
        assert_true(&signs, after, after);

        let named = named_columns(&caption);
        let has = |mark, column| after.threats(mark).contains(&(column, after.height(column)));
        let last = named[named.len() - 1];
        let is_trapped = after.safe_moves().is_empty();
        let claims = [
            ("wins in column", after.winner == Some(me)),
            ("blocks in column", before.threats(!me).contains(&(at, before.height(at)))),
            ("must block", before.safe_moves() == [at] && !before.threats(!me).is_empty()),
            ("threatens to win", has(me, last)),
            ("has a fork", is_trapped && named[1..].iter().all(|&column| has(me, column))),
            ("has a stack", is_trapped && after.stacks(me).contains(&(last, after.height(last)))),
            ("no safe column left:", is_trapped && after.threats(me).is_empty()),
            (", under ", before.safe_moves().is_empty() && has(!me, at)),
            ("can win on top", has(!me, at)),
            ("can win in column", has(!me, last)),
            ("makes a winning place", after.winning_places(me).iter().any(|it| it.0 == last)),
            ("the only safe one", before.safe_moves() == [at]),
        ];
        assert_eq!(named[0], at, "{caption}");
        for (words, holds) in claims.into_iter().filter(|(words, _)| caption.contains(words)) {
            assert!(holds, "{caption} on {}", before.text());
            met.insert(words);
        }
    }
    assert_eq!(met.len(), 12);
}

#[test]
fn the_outlook_speaks_to_the_player() {
    let voice = Voice::to(Mark::X, Some(Opponent::Queen));
    let told = |moves, value| coach::outlook_told(game(moves).position(), value, voice);
    assert_eq!(told("4455", Value::Win(3)), "Your move. You can force a win in 2 moves.");
    assert_eq!(told("3", Value::Draw), "Queen to move. Best play ends in a draw.");
    assert_eq!(told("4455667", Value::Loss(0)), "You have won.");
}

#[test]
fn a_game_can_be_followed_by_ear() {
    let won = game("4455667");
    let told: Vec<String> = won.turns().map(coach::move_told).collect();
    assert_eq!(told[1], "O in column 4, row 2.");
    assert_eq!(
        told[6],
        "X in column 7, row 1. Four across, from column 4, row 1 to column 7, row 1."
    );
    assert_eq!(noughts::app::games::Coached::moves_told(&won.up_to(3)), "X in 4, O in 4, X in 5");
    assert_eq!(
        coach::board_told(won.up_to(3).position().board()),
        "From the bottom. Column 4: X, O. Column 5: X. The rest is empty."
    );
    assert_eq!(coach::board_told(Board::EMPTY), "The board is empty.");

    let centre = |board| coach::column_told(board, Column::CENTRE);
    assert_eq!(centre(Board::EMPTY), "empty");
    assert_eq!(centre(game("444444").position().board()), "X, O, X, O, X, O, full");
    assert_eq!(
        centre(Board::EMPTY.with(Place::at(Column::CENTRE, 2).unwrap(), Some(Mark::O))),
        "gap, O"
    );
}
