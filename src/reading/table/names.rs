//! What columns are called. One list serves every command, and in each the best name comes first.

use crate::reading::{
    context::Context,
    words::{is_among, words},
};

pub const BOARD: &str =
    "board boardstate gameboard grid cells squares state gamestate observation obs layout";
/// These hold a board or moves.
pub const POSITION: &str = "link url position pos question prompt";
pub const GAME: &str =
    "history movehistory moves movesplayed movelist movesequence sequence actions";
pub const MOVE: &str = "square cell action position pos move";
pub const COLUMN: &str = "col column movecol movecolumn";
pub const ROW: &str = "row moverow";
pub const PLY: &str = "ply movenumber moveno movenum turnnumber turn step round move";
pub const SIDE: &str = "player mark side symbol colour color playerid playername mover piece disc";
pub const GAME_ID: &str = "game gameid gamenumber gameno match matchid episode episodeid";
pub const LABEL: &str =
    "id gameid matchid boardid puzzleid q puzzle no number item game match name student key";
pub const FIRST: &str = "first starter starts started firstplayer firstmover firstmark firstside \
    firsttomove startplayer startingplayer startingmark startingside goesfirst wentfirst whostarts \
    whostarted whogoesfirst whowentfirst";
/// Beside one of these, a column `first` or `first player` may hold people's names.
pub const SECOND: &str = "last lastname surname second secondplayer";
/// These words make a column something about a move, which never parts games.
pub const REMARKS: &str = "comment comments note notes time timestamp ms seconds score value reward \
    done status board state row";
pub const NEXT: &str =
    "next tomove toplay nextplayer currentplayer sidetomove playertomove whoseturn turn";
pub const ANSWER: &str = "answer response reply prediction predicted pred guess output completion \
    choice chosen move action played play square column col cell";
/// These words make an answer plainly a model's. Beside it, a bare `answer` or `move` is the key.
pub const MODEL: &str =
    "model llm gpt ai bot agent response reply prediction predicted pred guess output completion";
/// These words make a column something about an answer, and not the answer itself.
pub const ABOUT: &str = "best correct expected optimal true gold target legal valid sound id number \
    no num time ms seconds tokens count index after length confidence score mask";
/// What names that count up start with, if they hold moves, and if they surely hold squares.
pub const MOVE_STEMS: &str = "move ply turn step action m";
pub const PLACE_STEMS: &str = " pos position cell square sq field board state c s v x f";

/// The words and numbers of each column's name, in lower case: `topLeft_2` is `top left 2`.
pub struct Names(pub Vec<Vec<String>>);

impl Names {
    pub fn new(header: &[String]) -> Self {
        Self(header.iter().map(|name| words_of(name)).collect())
    }

    /// The first column with the best of these names.
    pub fn find(&self, list: &str) -> Option<usize> {
        list.split(' ').find_map(|wanted| (0..self.0.len()).find(|&at| self.is(at, wanted)))
    }

    pub fn is(&self, column: usize, name: &str) -> bool {
        self.0[column].iter().flat_map(|word| word.bytes()).eq(name.bytes())
    }

    pub fn has_word(&self, column: usize, list: &str) -> bool {
        self.0[column].iter().any(|word| is_among(word, list))
    }

    /// The columns of the places in the board's order, if the names say where each of them is.
    pub fn places(&self, context: &Context) -> Option<Vec<usize>> {
        let mut places: Vec<_> =
            (0..self.0.len()).filter_map(|at| Some((self.place(at, context)?, at))).collect();
        places.sort_unstable();
        let (&((top, left), _), width) = (places.first()?, context.width);
        let grid = (0..context.size).map(|at| (top + at / width, left + at % width));
        places.iter().map(|it| it.0).eq(grid).then(|| places.iter().map(|it| it.1).collect())
    }

    /// The row and the column that a name gives: `TL`, `top_center`, `R1C1` or `b3`.
    fn place(&self, at: usize, context: &Context) -> Option<(usize, usize)> {
        const SHORT: &str = "tl nw,tm tc n,tr ne,ml cl w,mm mc cc c,mr cr e,bl sw,bm bc s,br se";
        let (words, has) = (&self.0[at], |list| usize::from(self.has_word(at, list)));
        let numbers: Vec<usize> =
            words.iter().filter_map(|it| it.parse::<u8>().ok().map(usize::from)).collect();
        match (&numbers[..], words.first()?.as_bytes()) {
            (&[row, column], _) => Some((row, column)),
            (&[row], &[letter @ b'a'..=b'g']) if words.len() == 2 => Some((
                if context.falls { context.height.checked_sub(row)? } else { row },
                (letter - b'a').into(),
            )),
            ([], _) if has("top upper bottom lower left right middle mid center centre") > 0 => {
                Some((1 + has("bottom lower") - has("top upper"), 1 + has("right") - has("left")))
            }
            _ => SHORT
                .split(',')
                .position(|it| is_among(&words.concat(), it))
                .map(|at| (at / 3, at % 3)),
        }
    }

    /// The columns `X1`, `O1`, `X2`…, in that order.
    pub fn turns(&self) -> Option<Vec<usize>> {
        let column = |ply: usize| self.find(&format!("{}{}", ["x", "o"][ply % 2], ply / 2 + 1));
        Some((0..).map_while(column).collect::<Vec<_>>()).filter(|it| it.len() > 2)
    }

    /// Each set of names that counts up from 0, 1 or `a`, such as `pos0`, `pos1`…: what they start
    /// with, and their columns.
    pub fn series(&self) -> Vec<(String, Vec<usize>)> {
        let member = |(column, words): (usize, &Vec<String>)| match words.concat().as_bytes() {
            &[letter @ b'a'..=b'z'] => Some((" ".into(), letter - b'a', column)),
            _ => {
                let (at, count) = words
                    .iter()
                    .enumerate()
                    .rev()
                    .find_map(|(at, it)| Some((at, it.parse().ok()?)))?;
                Some((words[..at].concat(), count, column))
            }
        };
        let mut members: Vec<(String, u8, usize)> =
            self.0.iter().enumerate().filter_map(member).collect();
        members.sort_unstable();
        let runs = members
            .chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 == 1)
            .filter(|it| it.len() > 1 && it[0].1 <= 1);
        runs.map(|run| (run[0].0.trim().into(), run.iter().map(|it| it.2).collect())).collect()
    }
}

/// A remark in brackets is no part of a name.
pub fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in name.chars().take(80).take_while(|&c| c != '(') {
        let is_new = last.is_numeric() != c.is_numeric() || last.is_lowercase() && c.is_uppercase();
        spaced.extend(is_new.then_some(' ').into_iter().chain(c.to_lowercase()));
        last = c;
    }
    words(&spaced).map(String::from).collect()
}
