//! A forced win, played out in a few scenes.

use super::{
    explanation::turn,
    route::{Reach, Route, after},
    route_words::by_rule,
    sign::{Sign, block, coming, lines},
    traps::describe,
};
use crate::{
    common::{
        Mark, Prospect, Voice,
        game::story::{self, MOST_SCENES},
        words::{count, sentence},
    },
    four::{
        rules::{Column, Place, Position, Turn},
        solver::oracle::Oracle,
        tactics::{Trap, natural, safe_moves, short_win, threats, trap, winning_places},
    },
};

type Scene = story::Scene<Column, Sign>;

/// A plan takes this many: its picture, one answer, the trap that it comes to, and the last two moves.
const PLAN_SCENES: usize = 5;

/// How the side that is winning does it, given the moves with which the game really went on. There
/// are no scenes if best play draws or the game is over, and it is `None` for "not yet".
pub fn story(
    position: Position,
    played: &[Column],
    voice: Voice,
    oracle: &dyn Oracle,
) -> Option<Vec<Scene>> {
    let winner = oracle.prospect(position)?.leader(position.turn());
    let Some(winner) = winner.filter(|_| !position.is_over()) else { return Some(Vec::new()) };
    let teller = Teller { winner, voice };
    let mut opening = Vec::new();
    if oracle.prospect(position)? == Prospect::Loss {
        opening.extend(natural(position, oracle.best_moves(position)?));
    }
    let start = after(position, &opening);
    if let Some(moves) = quick_finish(start) {
        let beats = teller.beats(position, &[opening, moves].concat());
        return Some(story::condensed(beats, MOST_SCENES));
    }
    if let Some(route) = Route::now(position, oracle)? {
        return Some(teller.along(&route));
    }
    let played = played.strip_prefix(&opening[..]).unwrap_or_default();
    let Some(route) = Route::find(start, Reach::Far(played), oracle)? else {
        return Some(Vec::new());
    };
    Some(teller.along(&Route { start: position, line: [opening, route.line].concat(), ..route }))
}

/// Both sides' moves to the end, if the side to move can win at once or by a short win.
fn quick_finish(position: Position) -> Option<Vec<Column>> {
    if let Some(win) = threats(position, position.turn()).columns().most_central() {
        return Some(vec![win]);
    }
    let moves = short_win(position, position.moves())?.moves;
    let last = last_two(after(position, &moves), None);
    Some([moves, last].concat())
}

/// The move of a side that is trapped, and the win that follows it. With no threat to block, it
/// plays under the star.
fn last_two(trapped: Position, star: Option<Place>) -> Vec<Column> {
    let is_threatened = !threats(trapped, !trapped.turn()).is_empty();
    let under = star.map(Place::column).filter(|_| !is_threatened);
    let defence = under.or_else(|| natural(trapped, trapped.moves()));
    let win =
        defence.map(|it| trapped.after(it)).and_then(|it| threats(it, it.turn()).columns().first());
    defence.into_iter().chain(win).collect()
}

#[derive(Clone, Copy)]
struct Teller {
    winner: Mark,
    voice: Voice,
}

impl Teller {
    fn along(self, route: &Route) -> Vec<Scene> {
        let (start, longest) = (route.plan_start(), &route.proof.longest);
        let mut line = self.beats(route.start, &route.line);
        let last = line.pop();
        let mut scenes = story::condensed(line, MOST_SCENES - PLAN_SCENES);
        let mut position = route.start;
        for scene in &mut scenes {
            if scene.moves.len() > 1 {
                scene.signs.extend(coming(position, &scene.moves));
            }
            if scene.moves.len() > 2 {
                scene.caption = format!("The next {} discs fall as numbered.", scene.moves.len());
            }
            position = after(position, &scene.moves);
        }
        if let Some(first) = scenes.first_mut() {
            first.caption.insert_str(0, "Here is one example. ");
        }
        if longest.is_empty() {
            scenes.extend(last);
            return [scenes, self.beats(start, &last_two(start, None))].concat();
        }
        let gist = |keeper: String| route.gist(self.voice, &keeper);
        let (moves, caption) = match last {
            Some(last) => (last.moves, last.caption + " " + &gist(self.voice.again(self.winner))),
            None => (Vec::new(), gist(self.voice.name(self.winner))),
        };
        scenes.push(Scene { moves, caption, signs: route.plan_signs(start) });
        scenes.extend(self.defence_against(route));
        scenes.extend(self.beats(route.end(), &last_two(route.end(), route.star())));
        scenes
    }

    /// The first answer of the plan, and then a leap to the trap that it ends in.
    fn defence_against(self, route: &Route) -> Vec<Scene> {
        let Self { winner, voice } = self;
        let (start, end) = (route.plan_start(), route.end());
        let [column, answer, rest @ ..] = &route.proof.longest[..] else { return Vec::new() };
        let (Some(trap), Some(dropped)) = (trap(end), start.landing(*column)) else {
            return Vec::new();
        };
        let rule =
            route.proof.plan.reply(start.after(*column), dropped).map(|(_, rule)| by_rule(rule));
        let first = sentence(format!(
            "if {} column {column}, {} column {answer}, {}",
            voice.does(!winner, "play"),
            voice.does(winner, "play"),
            rule.unwrap_or_default()
        ));
        let (trapped, signs) = (describe(trap, winner, voice), lines(end, winner, trap.places()));
        let moves = vec![*column, *answer];
        if rest.is_empty() {
            return vec![Scene { moves, caption: format!("{first} Now {trapped}."), signs }];
        }
        let leap = count(rest.len() as u64 / 2, "more move");
        vec![
            Scene { signs: route.plan_signs(after(start, &moves)), moves, caption: first },
            Scene {
                moves: rest.to_vec(),
                caption: format!("After {leap} each, {trapped}."),
                signs,
            },
        ]
    }

    /// A scene for each move.
    fn beats(self, mut position: Position, moves: &[Column]) -> Vec<Scene> {
        let beat = |&column: &Column| {
            let turn = turn(position, column);
            position = turn.after;
            let (caption, signs) = if turn.before.turn() == self.winner {
                self.attack(turn)
            } else {
                self.defence(turn)
            };
            let blocked = block(turn).filter(|_| !turn.after.is_over());
            let signs = blocked.into_iter().chain(signs).collect();
            Scene { moves: vec![column], caption: sentence(caption), signs }
        };
        moves.iter().map(beat).collect()
    }

    fn attack(self, turn: Turn) -> (String, Vec<Sign>) {
        let (Self { winner, voice }, Turn { before, column, after }) = (self, turn);
        let (played, places) = (self.played(turn), winning_places(after, winner));
        let new_place = places.iter().find(|&it| !winning_places(before, winner).contains(it));
        let caption = if let Some(line) = after.board().lines().next() {
            let wins = voice.does(winner, "win");
            format!("{wins} in column {column}, with four {}", line.direction())
        } else if let Some(trap) = trap(after) {
            let caption = format!("{played}. Now {}", describe(trap, winner, voice));
            return (caption, lines(after, winner, trap.places()));
        } else if let Some(threat) = threats(after, winner).columns().first() {
            format!("{played}, and {} to win in column {threat}", voice.verb(winner, "threaten"))
        } else if let Some(place) = new_place {
            format!("{played}, and {} a winning place in {place}", voice.verb(winner, "make"))
        } else {
            played
        };
        (caption, lines(after, winner, places))
    }

    fn defence(self, turn: Turn) -> (String, Vec<Sign>) {
        let (Self { winner, voice }, Turn { before, column, after }) = (self, turn);
        let (me, played, open) = (!winner, self.played(turn), threats(after, winner));
        let caption = match (trap(before), open.columns().first()) {
            (Some(Trap::NoSafeColumn(_)), _) => {
                format!("{played}, under {} winning place", voice.whose(winner))
            }
            (Some(Trap::Stack(_)), Some(top)) if top == column => {
                format!("{played}, but {} can win on top", voice.name(winner))
            }
            (_, Some(other)) => {
                format!("{played}, but {} can win in column {other}", voice.name(winner))
            }
            _ if block(turn).is_some() => {
                format!("{} must block in column {column}", voice.name(me))
            }
            _ if safe_moves(before) == column.into() => format!("{played}, the only safe one"),
            _ => played,
        };
        (
            caption,
            lines(
                after,
                winner,
                if open.is_empty() { winning_places(after, winner) } else { open },
            ),
        )
    }

    fn played(self, turn: Turn) -> String {
        let (me, column) = (turn.before.turn(), turn.column);
        match block(turn) {
            Some(_) => format!("{} in column {column}", self.voice.does(me, "block")),
            None => format!("{} column {column}", self.voice.does(me, "play")),
        }
    }
}
