//! The grade of each move of a game.

use std::{
    borrow::Cow,
    ops::Deref,
    sync::{Arc, Mutex, OnceLock},
};

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::fields::MoveField;
use crate::{
    app::link,
    common::{
        Mark, Playable, Prospect, Ruled, Solved, Value,
        crew::lock,
        game::{PlanJson, Step, TurningPoint},
    },
};

/// Enough for every move of Classic, whichever side starts.
const MOST_KEPT: usize = 33_000;

/// The judgement on one move: its step, with what else could have been played.
pub struct Grade<R: Solved> {
    pub step: Step<R::Move>,
    /// The value of the position in which it was played.
    value: Value,
    pub best: Vec<R::Move>,
    /// Every move that would have kept its player's result, however slowly.
    pub holding: Vec<R::Move>,
    pub why: R::Why,
    reason: &'static str,
    /// If it was a mistake, the opponent's best reply.
    pub punishment: Option<R::Move>,
    /// Made when it is first wanted.
    json: OnceLock<Option<Box<RawValue>>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct GradeJson<'a, R: Solved> {
    ply: usize,
    mark: Mark,
    #[serde(flatten)]
    choice: MoveField<R>,
    before: Prospect,
    after: Prospect,
    mistake: bool,
    best: &'a [R::Move],
    why: String,
    holding: &'a [R::Move],
    punishment: Option<R::Move>,
    reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<PlanJson>,
}

impl<R: Solved> Grade<R> {
    fn new((ply, position, choice): MoveInGame<R>, solver: &mut R::Solver) -> Option<Self> {
        let played = R::explain_one(position, choice, solver)?;
        let value = R::value(position, solver);
        let (before, after) = (value.prospect(), played.value.prospect());
        let punished = R::play(position, choice).ok().filter(|_| after < before);
        Some(Self {
            step: Step { ply, mark: R::turn(position), choice, before, after },
            value,
            best: R::best_moves(position, solver),
            holding: R::holding_moves(position, solver),
            why: played.why,
            reason: played.reason,
            punishment: punished.and_then(|position| R::best_move(position, solver)),
            json: OnceLock::new(),
        })
    }

    /// `X on 5` or `O in column 4`.
    pub fn entry(&self) -> String {
        R::entry(self.step.mark, self.step.choice)
    }

    fn json(&self, plan: Option<PlanJson>) -> Option<Cow<'_, RawValue>> {
        let Step { ply, mark, choice, before, after } = self.step;
        let json = |plan: Option<PlanJson>| GradeJson::<R> {
            ply,
            mark,
            choice: MoveField(choice),
            before,
            after,
            mistake: self.step.is_mistake(),
            best: &self.best,
            why: match &plan {
                Some(plan) => format!("{} {}", self.why, plan.text),
                None => self.why.to_string(),
            },
            holding: &self.holding,
            punishment: self.punishment,
            reason: if plan.is_some() { "plan" } else { self.reason },
            plan,
        };
        match plan {
            // A plan may follow the rest of this game, so it is not kept for another.
            Some(_) => to_raw_value(&json(plan)).ok().map(Cow::Owned),
            None => self
                .json
                .get_or_init(|| to_raw_value(&json(None)).ok())
                .as_deref()
                .map(Cow::Borrowed),
        }
    }
}

/// A game with the grades of its moves, which it dereferences to.
pub struct Grades<'a, R: Solved> {
    pub game: &'a R::Game,
    moves: Vec<Arc<Grade<R>>>,
}

#[derive(Serialize)]
struct ReviewJson<'a> {
    moves: Vec<Option<Cow<'a, RawValue>>>,
    turning_point: Option<usize>,
    link: String,
}

impl<R: Solved> Grades<'_, R> {
    pub fn mistakes(&self) -> impl Iterator<Item = &Arc<Grade<R>>> {
        self.iter().filter(|grade| grade.step.is_mistake())
    }

    /// The plies that say why the game went as it did: its deciding mistake and its turning point.
    fn key_plies(&self) -> (Option<usize>, Option<usize>) {
        let winner = self.game.winner();
        let deciding = Step::deciding(self.iter().map(|it| it.step), winner).map(|it| it.ply);
        let values = |ply| self.get(ply).map(|grade: &Arc<Grade<R>>| grade.value);
        let turning_point = winner.and_then(|_| TurningPoint::of(self.len(), deciding, &values)?);
        (deciding, turning_point.map(|point| point.ply))
    }

    pub fn json(&self, solver: &mut R::Solver) -> impl Serialize + use<'_, R> {
        let (deciding, turning_point) = self.key_plies();
        let moves = (1..).zip(self.iter()).map(|(ply, grade)| {
            let is_key = [deciding, turning_point].contains(&Some(ply));
            let plan = || R::plan_after(&grade.why, &self.game.moves()[ply..], solver);
            grade.json(is_key.then(plan).flatten())
        });
        ReviewJson { moves: moves.collect(), turning_point, link: link::to_review(self.game) }
    }
}

impl<R: Solved> Deref for Grades<'_, R> {
    type Target = [Arc<Grade<R>>];

    fn deref(&self) -> &Self::Target {
        &self.moves
    }
}

/// A move's ply, the position before it, and the move.
type MoveInGame<R> = (usize, <R as Playable>::Position, <R as Playable>::Move);

/// Grades many games, on any number of threads. The same moves come up over and over, so each is
/// worked out once.
pub struct Grader<R: Solved>(Mutex<FxHashMap<MoveInGame<R>, Arc<Grade<R>>>>);

impl<R: Solved> Default for Grader<R> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<R: Solved> Grader<R> {
    /// Grades each move of a game, finished or not.
    pub fn grades<'a>(&self, game: &'a R::Game, solver: &mut R::Solver) -> Grades<'a, R> {
        let played = (1..).zip(game.transitions()).map(|(ply, (before, it, _))| (ply, before, it));
        // From the end, so that each search finds the later ones already solved.
        let backwards = played.collect::<Vec<_>>().into_iter().rev();
        let mut moves: Vec<_> = backwards.filter_map(|it| self.grade(it, solver)).collect();
        moves.reverse();
        Grades { game, moves }
    }

    fn grade(&self, played: MoveInGame<R>, solver: &mut R::Solver) -> Option<Arc<Grade<R>>> {
        if let Some(known) = lock(&self.0).get(&played) {
            return Some(known.clone());
        }
        let grade = Arc::new(Grade::new(played, solver)?);
        let mut known = lock(&self.0);
        if known.len() > MOST_KEPT {
            known.clear();
        }
        known.insert(played, grade.clone());
        Some(grade)
    }
}
