//! Each claim is quoted from the lessons, so rewording one means checking it again.
//! The rules themselves are held in rules.rs.

use std::collections::{HashMap, HashSet};

use noughts::{
    Mark,
    app::games::Taught,
    app::practice::Drill,
    four::{
        Column, Game, Place, Places,
        plan::{self, Goal},
        solver::{MoveValues, Prospect, Value},
        training::{Aim, Block, LESSONS, Task, lines_through},
    },
};

use crate::{cell, cheap_values, children, game, indexes, model::Model, positions};

fn tasks() -> impl Iterator<Item = &'static Task> {
    LESSONS.iter().flat_map(|lesson| lesson.tasks)
}

#[track_caller]
fn claim(quote: &str, holds: bool) {
    let says = |block: &Block| match *block {
        Block::Text(text) | Block::Spoiler(_, text) => text.contains(quote),
        Block::Points(points) => {
            points.iter().any(|(lead, rest)| format!("{lead} {rest}").contains(quote))
        }
        Block::LineCounts => false,
    };
    let is_taught = tasks().any(|task| task.teaching.contains(quote));
    assert!(
        is_taught || LESSONS.iter().flat_map(|lesson| lesson.blocks).any(says),
        "no lesson says: {quote}"
    );
    assert!(holds, "false: {quote}");
}

/// A claim about every case that turns up in seeded games, of which there must be some.
#[track_caller]
fn claim_of_all(quote: &str, cases: impl Fn(Model) -> Vec<bool>) {
    let cases: Vec<bool> = positions(36, 300).into_iter().flat_map(|pair| cases(pair.1)).collect();
    claim(quote, cases.len() >= 20 && !cases.contains(&false));
}

fn answers(aim: Aim, values: &MoveValues) -> Vec<usize> {
    indexes(if aim == Aim::Hold { values.holding() } else { values.best() })
}

/// The task that says this: its position, the answers that it takes, and its value.
#[track_caller]
fn task(quote: &str) -> (Model, Vec<usize>, Value) {
    let task = tasks().find(|task| task.prompt.contains(quote)).expect(quote);
    let values = cheap_values(noughts::four::Game::set_up(task).position());
    (Model::of(&noughts::four::Game::set_up(task)), answers(task.aim, &values), values.value())
}

/// Plays out every quickest win against every best defence.
fn assert_can_be_finished(game: &Game, learner: Mark, may_refuse_slower: bool) {
    let values = cheap_values(game.position());
    if game.position().turn() == learner {
        assert!(may_refuse_slower || values.best() == values.holding(), "{game}");
        children(game.position()).for_each(|after| _ = cheap_values(after));
    }
    for column in values.best() {
        let mut next = game.clone();
        next.play(column).unwrap();
        assert_can_be_finished(&next, learner, may_refuse_slower);
    }
}

#[test]
fn every_board_is_legal_and_quick_and_refuses_no_sound_answer() {
    let slugs: HashSet<&str> = LESSONS.iter().map(|lesson| lesson.slug).collect();
    assert_eq!(slugs.len(), LESSONS.len());
    assert!(LESSONS.iter().all(|lesson| (2..=3).contains(&lesson.tasks.len())));
    for task in tasks() {
        let (game, prompt) = (noughts::four::Game::set_up(task), task.prompt);
        let (position, values) = (game.position(), cheap_values(game.position()));
        assert_eq!(game.to_string(), task.moves);
        let learner = Drill::new(game.clone(), task.aim).learner();
        assert!(prompt.starts_with(&format!("You are {learner}")) && prompt.len() <= 95);
        assert!((40..=260).contains(&task.teaching.len()), "{prompt}");
        if task.aim == Aim::FollowPlan {
            continue;
        }
        if let Aim::Play(bot) = task.aim {
            assert!(prompt.contains(&bot.to_string()));
            continue;
        }
        assert!(answers(task.aim, &values).len() < position.moves().len(), "{prompt}");
        assert!(values.value().prospect() != Prospect::Loss, "{prompt}");
        if task.aim == Aim::Hold {
            children(position).for_each(|after| _ = cheap_values(after));
            continue;
        }
        let limits = ["with this move", "in two moves", "in three moves", "in four moves"];
        let limit = (1..).zip(limits).find(|(_, words)| prompt.contains(words));
        assert_eq!(values.value().prospect(), Prospect::Win);
        assert!(limit.is_none_or(|(moves, _)| values.value().winning_moves() == Some(moves)));
        assert_can_be_finished(&game, position.turn(), limit.is_some());
    }
}

#[test]
fn rules() {
    claim(
        "In these lessons X always starts",
        tasks().all(|task| noughts::four::Game::set_up(task).first() == Mark::X),
    );
    let (model, answers, _) = task("Make four in a row");
    assert_eq!(answers, model.moves_to(|after| after.winner.is_some()));
    let (model, answers, _) = task("X has three in one column. Block it");
    assert_eq!((model.threats(Mark::X), answers), (vec![(0, 3)], vec![0]));
    assert!((0..3).all(|row| model.at((0, row)) == Some(Mark::X)));
    let (model, answers, _) = task("Make four on a diagonal");
    assert_eq!((model.threats(Mark::X), answers), (vec![(1, 3)], vec![1]));
    assert!([(2, 2), (3, 1), (4, 0)].iter().all(|&cell| model.at(cell) == Some(Mark::X)));
}

#[test]
fn the_centre() {
    let lines = || Place::all().collect::<Places>().lines().map(|line| line.places());
    let through = |column: usize, row| lines_through(Place::at(Column::ALL[column], row).unwrap());
    claim("There are 69 lines of four", lines().count() == 69);
    claim(
        "A corner lies on just 3 of them",
        [through(0, 1), through(0, 6), through(6, 1), through(6, 6)] == [3; 4],
    );
    claim(
        "the two middle places of column 4 lie on 13 each",
        [through(3, 3), through(3, 4)] == [13; 2],
    );
    claim(
        "Every line across or on a diagonal needs a disc in column 4",
        lines()
            .map(|line| line.map(Place::column))
            .all(|columns| columns[0] == columns[1] || columns.contains(&Column::CENTRE)),
    );

    use Prospect::*;
    let values = cheap_values(game("").position());
    claim(
        "wins by opening in column 4, draws with column 3 or 5, and loses with any other",
        values.iter().map(|it| it.1.prospect()).eq([Loss, Loss, Draw, Win, Draw, Loss, Loss]),
    );
    claim(
        "That win takes 21 moves against the best defence",
        values.value().winning_moves() == Some(21),
    );
    let second = cheap_values(game("44").position());
    claim("one slip can throw it away", second.holding() != second.position().moves());
    assert_eq!(task("the only first move that wins by force").1, [3]);
}

/// Whether the side that has just moved has three side by side in the bottom row, open at each end.
fn has_open_three(after: Model) -> bool {
    let threats = after.threats(!after.turn);
    (0..3).any(|left| {
        [left, left + 4].iter().all(|&column| threats.contains(&(column, 0)))
            && (left + 1..left + 4).all(|column| after.at((column, 0)) == Some(!after.turn))
    })
}

#[test]
fn the_open_three() {
    claim_of_all("Two threats at once are a fork, and one move cannot block both", |model| {
        let is_forked = model.threats(!model.turn).len() > 1;
        let wins = || model.moves_to(|after| after.winner.is_some());
        Vec::from_iter(is_forked.then(|| model.safe_moves() == wins()))
    });
    let won = Model::of(&game("4455376"));
    claim(
        "It can win a game in four moves, along the bottom row",
        has_open_three(Model::of(&game("44553"))) && won.winner == Some(Mark::X),
    );
    for quote in ["Make an open three, and win", "your pair has a gap"] {
        let (model, answers, _) = task(quote);
        assert_eq!(answers, model.moves_to(has_open_three));
    }
    let (model, answers, _) = task("Stop X from making an open three");
    assert_eq!(answers, model.moves_to(|after| after.moves_to(has_open_three).is_empty()));
    claim("drop a disc right next to it", answers == [2, 5]);
}

#[test]
fn never_play_under() {
    let under = |model: Model, mark| {
        let places = model.winning_places(mark).into_iter();
        let waiting = places.filter(move |&(column, row)| row == model.height(column) + 1);
        waiting.map(move |place| (place, model.play(place.0))).filter(|it| it.1.winner.is_none())
    };
    claim_of_all("It becomes a threat when somebody fills the place right under it", |model| {
        let of =
            |mark| under(model, mark).map(move |(it, after)| after.threats(mark).contains(&it));
        Mark::ALL.into_iter().flat_map(of).collect()
    });
    claim_of_all("they can win on top of you", |model| {
        under(model, !model.turn).map(|(it, after)| after.play(it.0).winner.is_some()).collect()
    });
    claim_of_all("your disc lets them block it", |model| {
        let blocked = under(model, model.turn).map(|(it, after)| after.play(it.0).at(it));
        blocked.map(|content| content == Some(!model.turn)).collect()
    });
    let (model, answers, _) = task("two of the four open columns lose at once");
    assert_eq!((model.moves().len(), answers.len(), answers), (4, 2, model.safe_moves()));
    let (model, answers, _) = task("where X cannot win on top of your disc");
    assert_eq!((model.threats(Mark::X), answers), (vec![], model.safe_moves()));
}

#[test]
fn stacks() {
    claim_of_all("the block lands under the upper one, and you win there", |model| {
        let ripe = model.stacks(!model.turn).into_iter().filter(|it| it.1 == model.height(it.0));
        let blocked = ripe.map(|it| (it.0, model.play(it.0))).filter(|it| it.1.winner.is_none());
        blocked.map(|(column, after)| after.play(column).winner.is_some()).collect()
    });
    for quote in ["Make a stack, and win", "Make a stack, fill the column up to it"] {
        let (model, answers, _) = task(quote);
        assert_eq!(answers, model.moves_to(|after| !after.stacks(Mark::O).is_empty()));
    }
    let (model, answers, _) = task("fill the column up to it");
    let after = model.play(answers[0]);
    let (column, row) = after.stacks(Mark::O)[0];
    claim(
        "you can fill the column yourself to reach it",
        row == after.height(column) + 1 && after.passed().runs(2).contains(&column),
    );
}

#[test]
fn forced_runs() {
    claim_of_all(
        "Unless they can win at once, your opponent must block a threat or lose",
        |model| {
            let threats = model.threats(!model.turn).into_iter();
            let binding = threats.filter(|_| model.threats(model.turn).is_empty());
            binding.map(|it| model.safe_moves().iter().all(|&column| column == it.0)).collect()
        },
    );
    let (model, answers, _) = task("Make a threat, then a fork");
    assert_eq!(answers, model.runs(3));
    let threatened = model.play(answers[0]);
    let blocked = threatened.play(threatened.safe_moves()[0]);
    assert!(!blocked.moves_to(|after| after.threats(Mark::X).len() > 1).is_empty());

    let (model, answers, _) = task("Make a threat with every disc");
    assert_eq!(answers, model.runs(4));

    let late = positions(37, 60).into_iter().filter(|pair| pair.0.ply() >= 20);
    let runs: Vec<_> = late.filter(|pair| !pair.1.runs(3).is_empty()).collect();
    let wins_on_the_block = |model: Model, column| {
        let threatened = model.play(column);
        let &[block] = &threatened.safe_moves()[..] else { return false };
        threatened.play(block).runs(2) == [block]
    };
    claim(
        "the block may lift a column to just where you need it",
        runs.iter()
            .any(|&(_, model)| model.runs(3).into_iter().any(|it| wins_on_the_block(model, it))),
    );
    claim(
        "A run of threats wins if it ends in one that a block cannot stop, and never lets them win first",
        runs.len() > 20 && runs.iter().all(|pair| cheap_values(pair.0).value() >= Value::Win(5)),
    );
}

#[test]
fn odd_and_even_rows() {
    let last_columns = positions(38, 300).into_iter().filter(|pair| pair.1.moves().len() == 1);
    let discs = last_columns.map(|(position, model)| {
        let is_starter = position.ply() % 2 == 0;
        (is_starter, position.landing(Column::ALL[model.moves()[0]]).unwrap().row())
    });
    claim(
        "in the last open column, whoever started the game gets the odd rows, and the other side gets the even ones",
        discs.collect::<HashSet<_>>() == (1..=6).map(|row| (row % 2 == 1, row)).collect(),
    );

    for (quote, row) in
        [("in row 5. Win by making O play under", 5), ("in row 4. Win by making X play under", 4)]
    {
        let (mut model, ..) = task(quote);
        let (me, places) = (model.turn, model.winning_places(model.turn));
        assert_eq!(places, [(5, row - 1)]);
        while model.height(6) < 6 {
            model = model.play(6);
        }
        claim(
            "you can be forced to play under a winning place",
            model.turn != me && model.safe_moves().is_empty(),
        );
    }
    let (model, answers, value) = task("Make a winning place in an odd row");
    let has_odd = |model: Model| model.winning_places(Mark::X).iter().any(|it| it.1 % 2 == 0);
    assert!(!has_odd(model) && value.prospect() == Prospect::Win);
    assert_eq!(answers, model.moves_to(has_odd));

    // Both the starter and the other side, with no threat against them.
    let late = positions(39, 200).into_iter().filter(|pair| pair.0.ply() >= 33);
    let losers = late.filter(|(position, model)| {
        let is_mine = |place: &(usize, usize)| place.1 % 2 == usize::from(position.ply() % 2);
        model.winning_places(model.turn).iter().any(is_mine)
            && model.threats(!model.turn).is_empty()
            && model.value(&mut HashMap::new()).prospect() == Prospect::Loss
    });
    let sides: HashSet<u8> = losers.map(|pair| pair.0.ply() % 2).collect();
    claim("You can have such a place and still lose", sides.len() == 2);
}

#[test]
fn following_up_and_the_odd_place() {
    // The model, the columns with an odd number of empty places, the ties and the star's row.
    let board = |quote: &str| {
        let game = noughts::four::Game::set_up(
            tasks().find(|task| task.prompt.contains(quote)).expect(quote),
        );
        let (model, proof) = (Model::of(&game), plan::find(game.position(), Goal::Win).unwrap());
        assert!(!proof.needs_blocks && !proof.needs_spares, "{quote}");
        let star = cell(proof.star.unwrap());
        assert!(model.winning_places(!model.turn).contains(&star), "{quote}");
        let end = proof.longest.iter().fold(model, |model, column| model.play(column.index()));
        assert!(end.threats(!end.turn).is_empty() && end.safe_moves().is_empty(), "{quote}");
        let odd: Vec<usize> = (0..7).filter(|&column| model.height(column) % 2 == 1).collect();
        let ties: Vec<_> = proof.plan.ties.iter().map(|tie| tie.map(cell)).collect();
        (model, odd, ties, star)
    };
    let (_, odd, ties, star) = board("Win by playing on top of her disc every time");
    claim("every column has an even number of empty places", odd.is_empty() && ties.is_empty());
    claim("Your star is in an even row, and in the end she must play under it", star.1 % 2 == 1);

    let (model, odd, ties, star) = board("your star is in the top row");
    assert!(odd.is_empty() && ties.is_empty() && star.1 == 5);
    claim("Queen has a winning place too", !model.winning_places(Mark::X).is_empty());

    let (model, odd, ties, star) = board("Keep your star");
    claim("You started, and your star is in an odd row", model.turn == Mark::O && star.1 % 2 == 0);
    claim(
        "each other column has an even number of empty places",
        odd == [star.0] && ties.is_empty(),
    );

    let (model, odd, ties, star) = board("Use the pair");
    claim("columns 3 and 7 each have an odd number of empty places", odd == [star.0, 2, 6]);
    claim("pair their next places", ties == [[2, 6].map(|it| (it, model.height(it)))]);
}
