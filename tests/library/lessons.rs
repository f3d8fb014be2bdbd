//! Each claim is quoted from the lessons, so rewording one means checking it again.
//! The bots' habits and the steps' never losing are proved in tests/library.

use noughts::{
    Line, Mark, Rules, Square, Squares,
    app::games::Taught,
    bots::Step,
    check::{Verdict, check},
    every_position,
    solver::{self, Prospect, Value, best_moves, holding_moves},
    tactics::{false_threats, forking_squares, winning_squares},
    training::{Aim, Block, LESSONS, Task, primer, step_advice},
};

use crate::{classic, set, square, vanishing};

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

/// The task that says this: its position, and the answers that it takes.
#[track_caller]
fn task(quote: &str) -> (noughts::Position, Squares) {
    let task = tasks().find(|task| task.prompt.contains(quote)).unwrap();
    let position = noughts::Game::set_up(task).position();
    (position, task.aim.answers(position))
}

#[test]
fn every_lesson_has_a_legal_board_with_something_to_do() {
    assert!(LESSONS.iter().all(|lesson| !lesson.tasks.is_empty()));
    assert!(tasks().all(|task| (30..=260).contains(&task.teaching.len())));
    for task in tasks() {
        let drill = noughts::app::practice::Drill::new(noughts::Game::set_up(task), task.aim);
        let position = drill.game().position();
        assert_eq!(drill.game().to_string(), task.moves);
        assert!(drill.awaits_learner());
        assert!(task.prompt.matches(['.', '?']).count() <= 2, "{}", task.prompt);
        assert!(
            task.prompt.starts_with(&format!("You are {}", position.turn())),
            "{}",
            task.prompt
        );
        match task.aim {
            Aim::HoldAndPlayOn => assert!(task.prompt.contains("Queen")),
            Aim::Play(bot) | Aim::WatchFall(bot) => {
                assert!(task.prompt.contains(&bot.to_string()) || task.moves == "168")
            }
            aim => {
                assert_ne!(aim.answers(position), position.moves(), "{}", task.prompt);
                let least = if aim == Aim::Hold { Prospect::Draw } else { Prospect::Win };
                assert!(solver::value(position).prospect() >= least, "{}", task.prompt);
            }
        }
    }
}

#[test]
fn rules_and_the_draw() {
    assert_eq!(task("Finish your line").1, set("3"));
    let (position, answers) = task("X has two in the top row");
    assert_eq!((winning_squares(position, Mark::X), answers), (set("3"), set("3")));

    let all = every_position(Rules::Classic);
    claim("Classic has 5,478 positions", all.len() == 5478);
    claim("Whichever square X opens on, O has a reply", holding_moves(classic("")) == Squares::ALL);
    claim("began with somebody's mistake", solver::value(classic("")) == Value::Draw);
    let mut lost_next = all
        .iter()
        .map(|game| game.position())
        .filter(|&position| solver::value(position) == Value::Loss(2));
    claim(
        "a careful player loses only to two at once",
        lost_next.all(|position| winning_squares(position, !position.turn()).len() >= 2),
    );
}

#[test]
fn openings() {
    let lines = |square| Line::ALL.iter().filter(|line| line.squares().contains(square)).count();
    claim(
        "The centre lies on four lines, a corner on three and an edge on two",
        Square::ALL.map(lines) == [3, 2, 3, 2, 4, 2, 3, 2, 3],
    );
    claim(
        "Every opening draws",
        solver::move_values(classic("")).all(|(_, value)| value == Value::Draw),
    );
    claim(
        "Against a corner, only the centre holds",
        ["1", "3", "7", "9"].iter().all(|corner| holding_moves(classic(corner)) == set("5")),
    );
    claim(
        "Against the centre, only a corner holds",
        holding_moves(classic("5")) == Squares::CORNERS,
    );
    let edges = [("2", "1358"), ("4", "1567"), ("6", "3459"), ("8", "2579")];
    claim(
        "take the centre, a corner next to it, or the edge across from it",
        edges.iter().all(|(edge, safe)| holding_moves(classic(edge)) == set(safe)),
    );
    assert_eq!(task("the one safe reply").1.len(), 1);
    assert_eq!(task("X took the centre").0, classic("5"));
    assert_eq!(task("Half of your replies lose").1.len(), 4);
}

#[test]
fn forks_and_the_two_questions() {
    claim("O blocks on 9", winning_squares(classic("125"), Mark::X) == set("9"));
    claim(
        "Now X plays 7, and threatens both 3 and 4",
        winning_squares(classic("12597"), Mark::X) == set("34"),
    );
    let (position, answers) = task("Make a fork, then win");
    assert_eq!((position, answers), (classic("1259"), forking_squares(position, Mark::X)));
    let (position, answers) = task("Block and fork with one move");
    assert_eq!(answers, winning_squares(position, Mark::O) & forking_squares(position, Mark::X));

    let (position, answers) = task("Could X win next?");
    assert_eq!(answers, winning_squares(position, Mark::X));
    let (position, _) = task("X has no threat. Could X fork next?");
    assert!(winning_squares(position, Mark::X).is_empty());
    assert!(!forking_squares(position, Mark::X).is_empty());

    let mut threatened = every_position(Rules::Classic)
        .into_iter()
        .map(|game| game.position())
        .filter(|&position| {
            winning_squares(position, position.turn()).is_empty()
                && !winning_squares(position, !position.turn()).is_empty()
        });
    claim(
        "Then block. Nothing else matters",
        threatened.all(|position| {
            (winning_squares(position, !position.turn()) - best_moves(position)).is_empty()
        }),
    );
}

#[test]
fn the_trap() {
    let block_forks = |moves| {
        let position = classic(moves);
        solver::value(position) == Value::Win(3)
            && forking_squares(position, Mark::X)
                .contains(winning_squares(position, Mark::O).first().unwrap())
    };
    claim(
        "a corner loses, because X's forced block is a fork",
        block_forks("1593") && block_forks("1597"),
    );
    claim("Any edge draws", holding_moves(classic("159")) == Squares::EDGES);
    assert_eq!(task("Step round the trap").0, classic("159"));
    let (position, answers) = task("X has the centre. Now every edge loses");
    assert_eq!(position.board().get(Square::CENTRE), Some(Mark::X));
    assert!((answers & Squares::EDGES).is_empty());
}

#[test]
fn the_steps() {
    /// Every position in which a follower of the steps is to move, whatever the other side does.
    fn met(position: noughts::Position, follower: Mark, all: &mut Vec<noughts::Position>) {
        let advised = Step::advise(position).filter(|_| position.turn() == follower);
        all.extend(advised.map(|_| position));
        for square in advised.map_or(position.moves(), |(_, squares)| squares) {
            met(position.play(square).unwrap(), follower, all);
        }
    }
    let mut all = Vec::new();
    Mark::ALL.into_iter().for_each(|follower| met(classic(""), follower, &mut all));
    let results = |position: noughts::Position| {
        let advised = Step::advise(position).unwrap().1;
        solver::move_values(position)
            .filter(move |&(square, _)| advised.contains(square))
            .map(|(_, value)| value.prospect())
    };
    claim(
        "Followed from your first move, the steps never lose",
        all.iter().all(|&position| results(position).all(|result| result > Prospect::Loss)),
    );
    let allowed = Step::advise(classic("168")).unwrap().1;
    claim(
        "after 1, 6, 8 they allow 9, which loses",
        (allowed - holding_moves(classic("168"))).contains(square(9)),
    );
}

#[test]
fn advice_says_so_exactly_where_the_solver_disagrees() {
    for position in every_position(Rules::Classic).iter().map(|game| game.position()) {
        let disagrees = Step::advise(position)
            .map(|(_, squares)| !(squares - holding_moves(position)).is_empty());
        assert_eq!(
            step_advice(position).map(|(advice, _)| advice.contains("disagrees")),
            disagrees
        );
    }
}

#[test]
fn vanishing_and_its_tips() {
    claim("with their seventh mark", solver::value(vanishing("")).winning_moves() == Some(7));
    claim("only by opening on an edge", holding_moves(vanishing("")) == Squares::EDGES);
    claim(
        "The centre and the corners draw",
        ["1", "3", "5", "7", "9"]
            .iter()
            .all(|opening| solver::value(vanishing(opening)) == Value::Draw),
    );
    let all = every_position(Rules::Vanishing);
    claim(
        "so there are no forks",
        all.iter().all(|game| {
            Mark::ALL.iter().all(|&mark| winning_squares(game.position(), mark).len() < 2)
        }),
    );
    claim(
        "it cannot be blocked again in time",
        solver::value(vanishing("123457")) == Value::Loss(2),
    );

    let (position, answers) = task("two pairs that look like wins. Only one is");
    assert_eq!((answers, answers.len()), (winning_squares(position, Mark::X), 1));
    assert_eq!(false_threats(position, Mark::X).count(), 1);
    let (position, answers) = task("two pairs with room to finish. Block the real one");
    assert_eq!(answers, winning_squares(position, Mark::X));
    assert_eq!(false_threats(position, Mark::X).count(), 1);
    let (position, _) = task("Win in two moves, by waiting for a block to fall");
    assert!(matches!(
        noughts::coach::hint(position).unwrap().reason,
        noughts::coach::Reason::OutlastsBlock(_)
    ));
}

#[test]
fn the_check_lesson_shows_what_it_says() {
    let (x, o) = (Some(Mark::X), Some(Mark::O));
    // For a board that can occur: who is next, and how many lines there are.
    let finding = |board| match check(board, Mark::X) {
        Verdict::Reachable(proof) => Some((proof.history.position().next(), board.lines().count())),
        Verdict::Unreachable(_) => None,
    };
    let shown = primer::POINTS.map(|point| (point.title, point.boards().map(finding)));
    assert_eq!(
        shown,
        [
            ("Count the turns", [Some((o, 0)), None]),
            ("Equal counts settle nothing", [Some((x, 0)), None]),
            ("Who was allowed the last move?", [Some((None, 1)), None]),
            ("Two lines from one move", [Some((None, 2)), Some((None, 2))]),
            ("A next turn, or a finished board", [Some((x, 0)), Some((None, 0))]),
        ]
    );
    for board in primer::POINTS[1].boards() {
        assert_eq!(Mark::ALL.map(|mark| board.squares(mark).len()), [3, 3]);
    }

    let [late, double] = primer::TRIES.map(|(_, text, (name, board))| {
        assert!(text.contains(name));
        board.parse::<noughts::Board>().unwrap()
    });
    assert!(late.squares(Mark::O).into_iter().all(|on| finding(late.with(on, None)).is_some()));
    assert_eq!((finding(late), finding(double.with(Square::CENTRE, None))), (None, Some((x, 0))));
}
