use std::collections::HashMap;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    app::link,
    common::{Mark, Prospect},
    three::{
        Game, Position, Square, Squares,
        coach::{self, Grade},
        notation::GameReading,
    },
};

/// The grade of each move of a game.
#[derive(Serialize)]
pub struct ReviewJson<Move = GradeJson> {
    moves: Vec<Move>,
    link: String,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

#[derive(Serialize)]
pub struct GradeJson {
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
        Self { moves, link: link::to_review(game), notes: Vec::new(), label: None }
    }
}

/// A grade, and its JSON once that has been wanted.
type Graded = (Grade, Option<Box<RawValue>>);

/// Grades many games. The same moves come up over and over, so each is worked out once.
#[derive(Default)]
pub struct Grader(HashMap<(Position, Square), Graded>);

impl Grader {
    /// Enough for every move of Classic, whichever side starts.
    const MOST: usize = 33_000;

    pub fn grades(&mut self, game: &Game) -> Vec<Grade> {
        self.learn(game, false);
        self.known(game).map(|(grade, _)| *grade).collect()
    }

    /// With the notes and the label that the game was read with.
    pub fn json(&mut self, reading: &GameReading) -> impl Serialize {
        self.learn(&reading.game, true);
        ReviewJson {
            moves: self.known(&reading.game).map(|(_, json)| json).collect(),
            link: link::to_review(&reading.game),
            notes: reading.notes.iter().map(ToString::to_string).collect(),
            label: reading.label.clone(),
        }
    }

    fn known(&self, game: &Game) -> impl Iterator<Item = &Graded> {
        game.turns().filter_map(|turn| self.0.get(&(turn.before, turn.square)))
    }

    fn learn(&mut self, game: &Game, as_json: bool) {
        if self.known(game).filter(|(_, json)| json.is_some() || !as_json).count()
            == game.moves().len()
        {
            return;
        } else if self.0.len() > Self::MOST {
            self.0.clear();
        }
        for grade in coach::review(game) {
            let (_, json) =
                self.0.entry((grade.why.position, grade.square)).or_insert((grade, None));
            if as_json && json.is_none() {
                *json = to_raw_value(&GradeJson::from(&grade)).ok();
            }
        }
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
