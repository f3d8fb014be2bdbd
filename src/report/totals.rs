//! What a batch of games or positions comes to.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use crate::{
    common::{
        Graded, Mark, Outcome, Prospect, Ruled, Standing,
        words::{count, grouped, in_order},
    },
    three::{Position, coach::Grade, solver},
};

const COMMONEST: usize = 5;

pub struct GameTotals<G: Graded = Grade> {
    /// Won by X, won by O, drawn and unfinished.
    results: [u64; 4],
    by_side: [u64; 2],
    by_ply: BTreeMap<u8, u64>,
    /// How often each mistake was made, by the position before it, and the first of them.
    mistakes: HashMap<G::Key, (u64, G)>,
}

impl<G: Graded> Default for GameTotals<G> {
    fn default() -> Self {
        Self { results: [0; 4], by_side: [0; 2], by_ply: BTreeMap::new(), mistakes: HashMap::new() }
    }
}

impl<G: Graded> GameTotals<G> {
    pub fn add(&mut self, game: &impl Ruled, grades: &[G]) {
        self.results[match game.outcome() {
            Some(Outcome::Won(winner)) => winner as usize,
            Some(Outcome::Draw) => 2,
            None => 3,
        }] += 1;
        for grade in grades.iter().filter(|grade| grade.standing().is_mistake) {
            let Standing { mark, ply, .. } = grade.standing();
            self.by_side[mark as usize] += 1;
            *self.by_ply.entry(ply).or_default() += 1;
            self.mistakes.entry(grade.key()).or_insert_with(|| (0, grade.clone())).0 += 1;
        }
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn lines(&self, unread: u64) -> Vec<String> {
        let [x, o, drawn, open] = self.results.map(grouped);
        let [by_x, by_o] = self.by_side.map(grouped);
        let games = count(self.games(), "game");
        let mut lines = vec![
            format!(
                "{games}: {x} won by X, {o} won by O, {drawn} drawn, {open} unfinished.{}",
                not_read(unread)
            ),
            format!("Mistakes: {by_x} by X, {by_o} by O."),
        ];
        if !self.mistakes.is_empty() {
            let plies =
                self.by_ply.iter().map(|(ply, &made)| format!("{} at ply {ply}", grouped(made)));
            lines.extend([format!("By ply: {}.", in_order(plies)), "Commonest mistakes:".into()]);
        }
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|(key, (made, grade))| (Reverse(*made), grade.standing().ply, **key));
        lines.extend(mistakes.iter().take(COMMONEST).map(|(_, (made, grade))| {
            let Standing { before, after, .. } = grade.standing();
            let (made, played) = (count(*made, "time"), grade.played());
            let (board, holding) = (grade.board(), grade.holding());
            format!(
                "  {made}: {played} in {board} turns a {before} into a {after}. Play {holding}."
            )
        }));
        lines
    }
}

/// A game in a line: its moves, its result and its mistakes.
pub fn game_in_brief(game: &impl Ruled, grades: &[impl Graded]) -> String {
    let result = match game.outcome() {
        Some(Outcome::Won(winner)) => format!("{winner} won"),
        Some(Outcome::Draw) => "Drawn".into(),
        None => "Unfinished".into(),
    };
    let mistakes = grades.iter().filter(|grade| grade.standing().is_mistake);
    let mistakes =
        match in_order(mistakes.map(|it| format!("{} (ply {})", it.played(), it.standing().ply))) {
            none if none.is_empty() => "No mistakes".into(),
            some => format!("Mistakes: {some}"),
        };
    format!("{:9}  {} started. {result}. {mistakes}.", game.to_string(), game.first())
}

#[derive(Default)]
pub struct PositionTotals {
    /// Won for X, won for O, drawn and over.
    values: [u64; 4],
    pub unreachable: u64,
}

impl PositionTotals {
    pub fn add(&mut self, position: Position) {
        self.add_valued(position.next().map(|mark| (mark, solver::value(position).prospect())));
    }

    /// Takes the side to move with its prospect, or nothing for a game that is over.
    pub fn add_valued(&mut self, standing: Option<(Mark, Prospect)>) {
        self.values[match standing {
            Some((mark, Prospect::Win)) => mark as usize,
            Some((mark, Prospect::Loss)) => !mark as usize,
            Some((_, Prospect::Draw)) => 2,
            None => 3,
        }] += 1;
    }

    pub fn positions(&self) -> u64 {
        self.values.iter().sum::<u64>() + self.unreachable
    }

    pub fn line(&self, unread: u64) -> String {
        let [x, o, drawn, over] = self.values.map(grouped);
        let (positions, unreachable) =
            (count(self.positions(), "position"), grouped(self.unreachable));
        format!(
            "{positions}: {x} won for X, {o} won for O, {drawn} drawn, {over} over, {unreachable} unreachable.{}",
            not_read(unread)
        )
    }
}

fn not_read(unread: u64) -> String {
    if unread == 0 { String::new() } else { format!(" {} could not be read.", grouped(unread)) }
}
