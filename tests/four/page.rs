//! What the page does with Four in a Row, whose answers come late and by way of text.

use std::{cell::RefCell, collections::HashMap};

use noughts::{
    Mark, Rng,
    app::{
        games::{Coached, Review, Taught},
        link::Link,
        practice::{Drill, Stage, Standing},
        series::Opponent,
    },
    coach::Voice,
    four::{
        Game,
        solver::{
            Solver,
            oracle::{Answer, Oracle, Question},
        },
        training::{Aim, Puzzle, Theme, Topic},
    },
    training::Source,
};

use crate::{game, games, solver};

/// It answers nothing until it is told to work, as the page's worker does.
struct Late {
    solver: RefCell<Solver>,
    asked: RefCell<Vec<Question>>,
    answers: RefCell<HashMap<Question, Answer>>,
}

impl Oracle for Late {
    fn ask(&self, question: Question) -> Option<Answer> {
        let answer = self.answers.borrow().get(&question).cloned();
        self.asked.borrow_mut().extend(answer.is_none().then_some(question));
        answer
    }
}

impl Late {
    fn new() -> Self {
        Self { solver: solver().into(), asked: RefCell::default(), answers: RefCell::default() }
    }

    /// Works on the most urgent question a little at a time, until the attempt succeeds.
    fn until<T>(&self, mut attempt: impl FnMut() -> Option<T>) -> T {
        loop {
            self.asked.take();
            if let Some(done) = attempt() {
                return done;
            }
            let question = self.asked.take().into_iter().min_by_key(|it| it.urgency()).unwrap();
            let sent = Question::parse(&question.to_string()).unwrap();
            let answer = sent.answer(&mut self.solver.borrow_mut(), 20_000);
            self.answers.borrow_mut().extend(answer.map(|answer| (question, answer)));
        }
    }
}

fn middle_games() -> impl Iterator<Item = Game> {
    games(11, 30).into_iter().filter(|game| game.moves().len() > 18).map(|game| game.up_to(18))
}

#[test]
fn late_answers_are_the_solvers_own() {
    let (late, mut solver) = (Late::new(), solver());
    for position in middle_games().map(|game| game.position()) {
        let values = solver.move_values(position);
        assert!(late.until(|| late.move_values(position)).iter().eq(values.iter()));
        assert_eq!(late.until(|| late.best_moves(position)), values.best());
        assert_eq!(late.until(|| late.value(position)), values.value());
    }
}

#[test]
fn queen_waits_for_her_proof() {
    let mut solver = solver();
    for game in middle_games() {
        let (late, best) = (Late::new(), solver.best_moves(game.position()));
        let choose = || game.bot_move(Opponent::Queen, &mut Rng::new(1), &late);
        assert!(choose().is_none_or(|column| best.contains(column)), "{game}");
        assert!(best.contains(late.until(choose)), "{game}");
    }
}

#[test]
fn ash_and_rook_ask_nothing() {
    let late = Late::new();
    for (game, bot) in middle_games().zip([Opponent::Ash, Opponent::Rook].into_iter().cycle()) {
        assert!(game.bot_move(bot, &mut Rng::new(1), &late).is_some());
    }
    assert_eq!(late.asked.take(), []);
}

#[test]
fn a_review_finds_the_losers_last_mistake() {
    let late = Late::new();
    let review = late.until(|| Review::new(game("4455667"), Voice::default(), &late).ok());
    let deciding = review.deciding_mistake().unwrap();
    assert_eq!((deciding.ply, deciding.mark, deciding.is_mistake()), (4, Mark::O, true));
}

/// Each right move leads on to the aim, and each wrong one is explained.
fn try_every_move(game: &Game, aim: Aim, oracle: &RefCell<Solver>) {
    let values = oracle.move_values(game.position()).unwrap();
    for (column, value) in values.iter() {
        let mut drill = Drill::new(game.clone(), aim);
        drill.play(column, oracle).unwrap().unwrap();
        let is_sound = match aim {
            Aim::Quickest | Aim::Finish => value == values.value(),
            _ => value.prospect() == values.value().prospect(),
        };
        assert_eq!(matches!(drill.stage(), Stage::Wrong(_)), !is_sound, "{game} {column}");
        assert_ne!(drill.feedback(oracle).unwrap().told.text, "", "{game} {column}");
        while is_sound && aim != Aim::HoldAndPlayOn && drill.standing() != Standing::Met {
            assert_eq!(drill.standing(), Standing::Playing, "{game} {column}");
            drill.reply(&mut Rng::new(1), oracle);
            drill.show_answer(oracle).unwrap();
        }
    }
}

#[test]
fn puzzles_and_lessons_accept_every_sound_answer_and_no_other() {
    let (oracle, mut rng) = (RefCell::new(solver()), Rng::new(1));
    for theme in Theme::ALL {
        for level in 1..=theme.levels() {
            let Puzzle { game, aim, .. } = Puzzle::draw(theme, level, &mut rng);
            try_every_move(&game, aim, &oracle);
        }
    }
    for task in Game::LESSONS.iter().flat_map(|lesson| lesson.tasks) {
        if !matches!(task.aim, Aim::Play(_) | Aim::FollowPlan) {
            try_every_move(&Game::set_up(task), task.aim, &oracle);
        }
    }
}

#[test]
fn every_kind_of_link_reads_back() {
    let of_game = |game: Game| {
        let check = Link::Check { board: Some(game.position().board()), first: game.first() };
        [
            check,
            Link::Analyze(game.clone()),
            Link::Review(game.clone()),
            Link::Retry(game.clone(), 3),
            Link::Win(game.clone(), 4),
            Link::Defend(game, 5),
        ]
    };
    let lessons = Game::LESSONS.iter().map(|lesson| Link::Learn(Some(lesson)));
    let themes = Theme::ALL.map(|theme| Link::Practice(Some(Source::Theme(theme))));
    for link in games(12, 50).into_iter().flat_map(of_game).chain(lessons).chain(themes) {
        assert!(link.to_string().contains("rules=four"), "{link}");
        assert_eq!(Link::read(&link.to_string()), Ok(link));
    }
}
