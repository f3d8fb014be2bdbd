//! From a draft to the game's own board or history.

use super::{
    board::Grid,
    context::Context,
    conventions::{Conventions, SHORTEST_PADDED},
    draft::Draft,
    moves::{Moves, Score, Spot, TWO_NUMBERS, one_move},
    note::{Note, Value},
    options::{
        Numbering::{self, FromOne, FromZero},
        Starter, Wanted,
    },
    problem::{Attempt, Remedy},
    record::{Answer, Subject},
    stated_turn::StatedTurn,
    words::tidy,
};
use crate::common::{
    Mark,
    game::{Playable, Taught},
    words::excerpt,
};

const SOME_ORDER: Note = Note::new(
    "a board does not show the order of its moves, so this is just one game that reaches it",
);
const OTHER_MOVES: Note = Note::new("the moves do not lead to the board, so the board was taken");

/// Reads one draft.
pub struct Meaning<'a, G: Taught> {
    pub rules: G::Rules,
    pub first: Mark,
    pub notes: Vec<Note>,
    pub context: &'a Context,
    pub conventions: &'a Conventions,
}

pub fn board<R: Playable>(Grid([x, o]): Grid) -> R::Board {
    let mut letters = [0; 64];
    for (index, letter) in letters.iter_mut().enumerate().take(R::PLACES) {
        *letter = b".XO"[(x >> index & 1 | (o >> index & 1) << 1) as usize % 3];
    }
    str::from_utf8(&letters[..R::PLACES]).unwrap_or_default().parse().unwrap_or_default()
}

pub fn answer<R: Playable>(text: String, context: &Context) -> Answer<R::Move> {
    let spot = one_move(&tidy(&text), context);
    Answer {
        choices: [FromZero, FromOne].map(|from| choice::<R>(spot?, from, true, context)),
        text,
    }
}

fn choice<R: Playable>(
    spot: Spot,
    from: Numbering,
    may_turn: bool,
    context: &Context,
) -> Option<R::Move> {
    let (index, is_turned) =
        (spot.index(from, context)?, may_turn && context.options.rows_go_up && !context.falls);
    R::MOVES.get(if is_turned { context.upside_down(index) } else { index }).copied()
}

impl<G: Taught> Meaning<'_, G> {
    /// A record with both gives its moves if they lead to its board.
    pub fn subject(
        &mut self,
        draft: &mut Draft,
        grid: Option<Attempt<Grid>>,
    ) -> Attempt<Subject<G>> {
        if let Some(name) = &draft.rules {
            let (shown, own) = (excerpt(name, 24), self.rules.name());
            let other = || format!("that game's rules are \"{shown}\", not {own}");
            self.rules = G::Rules::named(name).ok_or_else(other)?;
        }
        let (wanted, stated_turn) = (self.context.options.wanted, draft.stated_turn);
        if let (Some(Ok(moves)), Some(StatedTurn::Started(stated))) = (&draft.moves, stated_turn)
            && moves.first == Some(!stated)
        {
            Err(format!(
                "the record says that {stated} started, but its first move is {}'s",
                !stated
            ))?;
        }
        let game = match (grid, draft.moves.take()) {
            (Some(Ok(grid)), Some(Ok(moves))) => match self.leading_to(grid, &moves, stated_turn) {
                Some((game, _)) => game,
                None if wanted == Wanted::Games && moves.spots.len() > 2 => {
                    self.game(moves, stated_turn)?;
                    Err("the moves do not lead to the board that stands with them")?
                }
                None => {
                    self.notes.extend((wanted != Wanted::Boards).then_some(OTHER_MOVES));
                    return self.board(grid, stated_turn);
                }
            },
            (Some(Ok(_)), Some(Err(problem))) if wanted == Wanted::Games => return Err(problem),
            (Some(Ok(grid)), _) => return self.board(grid, stated_turn),
            (Some(Err(problem)), _) => return Err(problem),
            _ if wanted == Wanted::Boards
                && !(draft.rules.is_some() && G::can_check(self.rules)) =>
            {
                Err(
                    "no board found: these are moves, not a board, and analyze or review reads them",
                )?
            }
            (_, moves) => self.game(moves.ok_or_else(|| self.context.nothing())??, stated_turn)?,
        };
        self.first = game.first();
        let is_board = wanted == Wanted::Boards;
        Ok(if is_board { Subject::Board(game.board()) } else { Subject::Game(game) })
    }

    /// Settles who started. The check follows a field, but no words.
    fn board(&mut self, grid: Grid, stated_turn: Option<StatedTurn>) -> Attempt<Subject<G>> {
        let (board, options) = (board::<G::Rules>(grid), &self.context.options);
        if options.first == Starter::Either
            && !G::is_reachable(board, Mark::X)
            && G::is_reachable(board, Mark::O)
        {
            self.first = Mark::O;
        }
        let claimed = stated_turn
            .and_then(|stated_turn| stated_turn.starter(|mark| grid.0[mark as usize].count_ones()));
        let may_follow = options.wanted != Wanted::Boards || options.first == Starter::Either;
        match (stated_turn, claimed.filter(|&first| may_follow && G::is_reachable(board, first))) {
            (Some(StatedTurn::Started(first)), _) => self.first = first,
            (Some(StatedTurn::ToMove(mark)), None)
                if options.wanted == Wanted::Answers && claimed.is_none() =>
            {
                Err(format!("it cannot be {mark}'s turn there"))?
            }
            (Some(stated_turn), followed) if claimed != Some(self.first) => {
                self.notes.push(stated_turn.note(followed.is_some()));
                self.first = followed.unwrap_or(self.first);
            }
            _ => {}
        }
        self.notes.extend(
            (options.wanted == Wanted::Games && G::is_reachable(board, self.first))
                .then_some(SOME_ORDER),
        );
        Ok(Subject::Board(board))
    }

    /// The game that leads to a board, with whichever numbering and starter it takes, unless they are stated.
    pub fn leading_to(
        &self,
        grid: Grid,
        moves: &Moves,
        stated_turn: Option<StatedTurn>,
    ) -> Option<(G, Numbering)> {
        let (board, first, from) =
            (board::<G::Rules>(grid), self.starter(moves, stated_turn), self.numbering(moves));
        let is_open = moves.are_numbered() && self.context.options.numbering.is_none();
        let numberings = [from, FromZero, FromOne].into_iter().take(if is_open { 3 } else { 1 });
        let other =
            if matches!(stated_turn, Some(StatedTurn::Started(_))) { first } else { !first };
        let mut readings = numberings.flat_map(|from| [(first, from), (other, from)]);
        readings.find_map(|(first, from)| {
            Some((self.replay(moves, first, from).ok().filter(|it| it.board() == board)?, from))
        })
    }

    fn game(&mut self, mut moves: Moves, stated_turn: Option<StatedTurn>) -> Attempt<G> {
        let (options, length, from) =
            (&self.context.options, moves.spots.len(), self.numbering(&moves));
        let is_scored = moves.score == Score::Perhaps && self.conventions.has_scores == Some(true);
        let is_padded = options.numbering == Some(FromOne) && length >= SHORTEST_PADDED;
        let kept = if is_padded { moves.unpadded().len() } else { length - usize::from(is_scored) };
        moves.spots.truncate(kept);
        let is_plain = options.numbering.is_some()
            || !moves.are_numbered()
            || options.is_typed && from == FromOne;
        let clause = match (moves.spots.first(), self.context.falls) {
            (Some(Spot::Pair(..)), _) => Some("pairs were read as (row, column), numbered from {}"),
            (Some(Spot::Lettered(..)), true) => {
                Some("letters were read as columns, with a on the left")
            }
            (Some(Spot::Lettered(..)), false) => {
                Some("letters were read as columns and numbers as rows")
            }
            _ if is_plain => None,
            (_, true) => Some("columns were read as numbered from {}"),
            (_, false) => Some("squares were read as numbered from {}, by rows"),
        };
        let is_two = moves.score == Score::Perhaps && moves.spots.len() == 2 && !options.is_typed;
        if is_two && self.conventions.has_scores.is_none() && self.conventions.two_numbers > 1 {
            Err(TWO_NUMBERS)?;
        }
        let two = is_two
            .then_some(Note::new("the line was read as two moves, not as a move and its score"));
        let notation = clause.map(|it| Note::with(it, [Value::Number(from as i16); 2]));
        self.notes = [notation, moves.note, two].into_iter().flatten().collect();
        // `C1 C2` could be discs in the third column, or short for columns 1 and 2.
        if self.context.falls
            && length > 1
            && moves.spots.iter().all(|it| matches!(it, Spot::Lettered(3, Some(_))))
        {
            Err("C could be the third column, or short for \"column\": write the numbers alone")?;
        }
        self.replay(&moves, self.starter(&moves, stated_turn), from)
    }

    pub fn numbering(&self, moves: &Moves) -> Numbering {
        moves.numbering.or(self.conventions.numbering).unwrap_or(FromOne)
    }

    fn starter(&self, moves: &Moves, stated_turn: Option<StatedTurn>) -> Mark {
        moves.first.unwrap_or(match stated_turn {
            Some(StatedTurn::ToMove(mark)) if moves.spots.len() % 2 == 1 => !mark,
            Some(
                StatedTurn::ToMove(mark) | StatedTurn::Starts(mark) | StatedTurn::Started(mark),
            ) => mark,
            None => self.first,
        })
    }

    pub fn replay(&self, moves: &Moves, first: Mark, from: Numbering) -> Attempt<G> {
        let (mut game, context) = (self.rules.new_game(first), self.context);
        for (ply, &spot) in (1..).zip(&moves.spots) {
            let (mark, noun) = (game.turn(), G::Rules::NOUN);
            let Some(choice) = choice::<G::Rules>(spot, from, moves.numbering.is_none(), context)
            else {
                let start = format!("move {ply} (\"{spot}\") is not a {noun}");
                return Err(match spot.index(FromZero, context).or(spot.index(FromOne, context)) {
                    Some(_) => Remedy::Numbering.mends(format!(
                        "{start} when numbers start from {from}, as they were taken to{}",
                        if ply > moves.unpadded().len() { ": it may be padding" } else { "" }
                    )),
                    None => format!("{start}: use 1 to {}", G::MOVES.len()).into(),
                });
            };
            game.play(choice).map_err(|cause| {
                format!("move {ply} ({}) is illegal: {cause}", G::entry(mark, choice))
            })?;
            let landing = || game.moves().iter().filter(|&&it| it == choice).count();
            if matches!(spot, Spot::Lettered(_, Some(row)) if context.falls && usize::from(row) != landing())
            {
                Err(format!(
                    "move {ply} (\"{spot}\") names the wrong row: that disc lands in row {}, from the bottom",
                    landing()
                ))?;
            }
        }
        Ok(game)
    }
}
