use serde::Serialize;

use crate::{
    app::link::Link,
    common::{Mark, Prospect},
    three::{Game, Square, Squares, coach::Grade, notation::GameReading},
};

/// The grade of each move of a game.
#[derive(Serialize)]
pub struct ReviewJson {
    moves: Vec<GradeJson>,
    link: String,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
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
        Self { moves, link: Link::Review(game.clone()).address(), notes: Vec::new(), label: None }
    }

    /// With the notes and the label that the game was read with.
    pub fn of_reading(reading: &GameReading, grades: &[Grade]) -> Self {
        let notes = reading.notes.iter().map(ToString::to_string).collect();
        Self { notes, label: reading.label.clone(), ..Self::new(&reading.game, grades) }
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
