use serde::Serialize;

use crate::{
    app::link::Link,
    common::{Mark, Prospect},
    three::{Game, Square, Squares, coach::Grade},
};

/// The grade of each move of a game.
#[derive(Serialize)]
pub struct ReviewJson {
    moves: Vec<GradeJson>,
    link: String,
}

#[derive(Serialize)]
struct GradeJson {
    ply: u8,
    mark: Mark,
    square: Square,
    before: Prospect,
    after: Prospect,
    mistake: bool,
    best: Squares,
    why: String,
    holding: Squares,
    punishment: Option<Square>,
}

impl ReviewJson {
    pub fn new(game: &Game, grades: &[Grade]) -> Self {
        let moves = grades.iter().map(GradeJson::from).collect();
        Self { moves, link: Link::Review(game.clone()).address() }
    }
}

impl From<&Grade> for GradeJson {
    fn from(grade: &Grade) -> Self {
        let Grade { ply, mark, square, before, after, best, holding, .. } = *grade;
        let (mistake, why) = (grade.is_mistake(), grade.why.to_string());
        let punishment = grade.punishment.map(|reply| reply.square);
        Self { ply, mark, square, before, after, mistake, best, why, holding, punishment }
    }
}
