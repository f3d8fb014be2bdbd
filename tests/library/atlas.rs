//! Every state of the model, solved by plain minimax and walked in step with the library.

use std::{collections::HashMap, fmt, sync::OnceLock};

use noughts::{Mark, Position, Rules, solver::Value};

use crate::{
    model::{State, other},
    square,
};

/// A win on the spot. Each ply of waiting takes one off, and a loss is the negative.
const WON: i8 = 100;

/// A state, with the answers that the tests ask for most often.
struct Node {
    state: State,
    winner: Option<Mark>,
    winning_squares: [Vec<u8>; 2],
    /// Each move, and the node that it leads to.
    moves: Vec<(u8, usize)>,
}

pub struct Atlas {
    limit: u8,
    nodes: Vec<Node>,
    /// By the plies left and then by node: the score for the side to move.
    scores: Vec<Vec<i8>>,
}

impl Atlas {
    pub fn of(rules: Rules, first: Mark) -> &'static Self {
        static ATLASES: [[OnceLock<Atlas>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        ATLASES[rules as usize][first as usize].get_or_init(|| {
            let limit = if rules == Rules::Classic { 9 } else { 60 };
            let nodes = explore(State::new(rules, first));
            Self { limit, scores: minimax(&nodes, limit), nodes }
        })
    }

    /// Both rule sets, with X starting.
    pub fn both() -> [&'static Self; 2] {
        [Rules::Classic, Rules::Vanishing].map(|rules| Self::of(rules, Mark::X))
    }

    /// Both rule sets, with each starter.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let o_starts = [Rules::Classic, Rules::Vanishing].map(|rules| Self::of(rules, Mark::O));
        Self::both().into_iter().chain(o_starts)
    }

    pub fn start(&'static self) -> Moment {
        let State { rules, turn, .. } = self.nodes[0].state;
        Moment { atlas: self, id: 0, ply: 0, position: Position::new(rules, turn) }
    }

    /// Each state at every ply on which it can occur.
    pub fn moments(&'static self) -> impl Iterator<Item = Moment> {
        let next_ply = |moments: &Vec<Moment>| {
            let mut seen = vec![false; self.nodes.len()];
            let next = moments.iter().flat_map(|moment| moment.turns()).map(|(_, next)| next);
            let next: Vec<_> = next.filter(|next| first_time(&mut seen, next)).collect();
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(Some(vec![self.start()]), next_ply).flatten()
    }

    /// Each state once, at its earliest ply.
    pub fn positions(&'static self) -> impl Iterator<Item = Moment> {
        let mut seen = vec![false; self.nodes.len()];
        self.moments().filter(move |moment| first_time(&mut seen, moment)).take(self.nodes.len())
    }
}

fn first_time(seen: &mut [bool], moment: &Moment) -> bool {
    !std::mem::replace(&mut seen[moment.id], true)
}

fn explore(start: State) -> Vec<Node> {
    let mut ids = HashMap::from([(start.clone(), 0)]);
    let (mut states, mut nodes) = (vec![start], Vec::new());
    while let Some(state) = states.get(nodes.len()).cloned() {
        let mut id_of = |next: State| {
            *ids.entry(next.clone()).or_insert_with(|| {
                states.push(next);
                states.len() - 1
            })
        };
        let moves = state.moves().into_iter();
        nodes.push(Node {
            moves: moves.map(|square| (square, id_of(state.with(state.turn, square)))).collect(),
            winner: state.winner(),
            winning_squares: [Mark::X, Mark::O].map(|mark| state.winning_squares(mark)),
            state,
        });
    }
    nodes
}

fn minimax(nodes: &[Node], limit: u8) -> Vec<Vec<i8>> {
    let at_the_end = |node: &Node| if node.winner.is_some() { -WON } else { 0 };
    let one_ply_more = |later: &Vec<i8>| {
        let best = |node: &Node| node.moves.iter().map(|&(_, next)| earlier(later[next])).max();
        Some(nodes.iter().map(|node| best(node).unwrap_or(at_the_end(node))).collect())
    };
    let no_plies_left = nodes.iter().map(at_the_end).collect();
    std::iter::successors(Some(no_plies_left), one_ply_more).take(usize::from(limit) + 1).collect()
}

fn earlier(score: i8) -> i8 {
    score.signum() - score
}

fn value(score: i8) -> Value {
    match score {
        0 => Value::Draw,
        1.. => Value::Win((WON - score) as u8),
        _ => Value::Loss((WON + score) as u8),
    }
}

/// One point in a game. `position` is the library's view of it, and all else is the model's.
#[derive(Clone, Copy)]
pub struct Moment {
    atlas: &'static Atlas,
    /// Tells the states of one atlas apart.
    pub id: usize,
    pub ply: u8,
    pub position: Position,
}

impl Moment {
    fn node(self) -> &'static Node {
        &self.atlas.nodes[self.id]
    }

    fn edges(self) -> &'static [(u8, usize)] {
        if self.plies_left() == 0 { &[] } else { &self.node().moves }
    }

    pub fn state(self) -> &'static State {
        &self.node().state
    }

    pub fn mover(self) -> Mark {
        self.state().turn
    }

    pub fn waiter(self) -> Mark {
        other(self.mover())
    }

    pub fn winner(self) -> Option<Mark> {
        self.node().winner
    }

    pub fn plies_left(self) -> u8 {
        self.atlas.limit - self.ply
    }

    pub fn is_over(self) -> bool {
        self.edges().is_empty()
    }

    pub fn moves(self) -> impl Iterator<Item = u8> {
        self.edges().iter().map(|&(square, _)| square)
    }

    /// Each move, with the moment that it leads to.
    pub fn turns(self) -> impl Iterator<Item = (u8, Self)> {
        self.moves().map(move |square| (square, self.after(square)))
    }

    pub fn after(self, number: u8) -> Self {
        let &(_, id) = self.edges().iter().find(|edge| edge.0 == number).expect("a legal move");
        let position = self.position.play(square(number)).unwrap();
        Self { atlas: self.atlas, id, ply: self.ply + 1, position }
    }

    pub fn winning_squares(self, mark: Mark) -> &'static [u8] {
        if self.is_over() { &[] } else { &self.node().winning_squares[mark as usize] }
    }

    /// For the side to move. Higher is better, and a draw is 0.
    pub fn score(self) -> i8 {
        self.atlas.scores[usize::from(self.plies_left())][self.id]
    }

    /// For the side that makes the move.
    pub fn move_score(self, square: u8) -> i8 {
        earlier(self.after(square).score())
    }

    pub fn value(self) -> Value {
        value(self.score())
    }

    pub fn move_value(self, square: u8) -> Value {
        value(self.move_score(square))
    }

    pub fn best_moves(self) -> impl Iterator<Item = u8> {
        self.moves().filter(move |&square| self.move_score(square) == self.score())
    }

    pub fn holding_moves(self) -> impl Iterator<Item = u8> {
        self.moves()
            .filter(move |&square| self.move_score(square).signum() == self.score().signum())
    }
}

impl fmt::Debug for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} after {} plies", self.state(), self.ply)
    }
}
