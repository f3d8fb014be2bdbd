//! Any games, logged in any form, read back.

use noughts::{
    Game, Mark, Rng, Rules, Square,
    bots::{Player, duel},
    notation::{Numbering, read_games},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::seeded;

/// What heads a file, what stands around a game's moves (`*`), a move, and what parts two.
///
/// `@` is the game's number. A move has its `P`ly, its `M`ark, its square's `N`umber, its `R`ow
/// and `C`olumn, and its name with a `L`etter.
const LOGS: [[&str; 4]; 18] = [
    ["", "*\n", "N", ""],
    ["", "*\n", "N", " "],
    ["", "game @: *\n", "N", "-"],
    ["", "@) *\n", "MN", " "],
    ["", "[*]\n", "(R, C)", ", "],
    ["", "*\n", "R,C", " "],
    ["", "*\n\n", "R C", "\n"],
    ["", "[event \"cup\"]\n\n*\n\n", "P. L", " "],
    ["", "game @\n*\n", "turn P: M takes square N", "\n"],
    ["", "*\ngame over\n", "M placed at row R, col C", "\n"],
    ["id;seconds;moves\n", "@;3,5;*\n", "N", " "],
    ["note,moves,wins\n", "\"see\n1 2 3\",\"*\",@\n", "M:N", ", "],
    ["m1,m2,m3,m4,m5,m6,m7,m8,m9\n", "*\n", "N", ","],
    ["game,ply,player,row,col\n", "*\n", "@,P,M,R,C", "\n"],
    ["| game | turn | square |\n|---|---|---|\n", "*\n", "| @ | P | L |", "\n"],
    ["", "{\"id\": @, \"scores\": [1, 2], \"moves\": [*]}\n", "[R, C]", ", "],
    ["", "{\"history\": [\n*\n]}\n", "{\"player\": \"M\", \"cell\": N}", ",\n"],
    ["", "*\n", "{\"game\": @, \"ply\": P, \"square\": N}", "\n"],
];

fn log(games: &[Game], [head, around, each, between]: [&str; 4], from: Numbering) -> String {
    let written = |ply: usize, mark: Mark, square: Square| -> String {
        let (index, from) = (square.index(), from as usize);
        let filled = each.chars().map(|c| match c {
            'P' => ply.to_string(),
            'M' => mark.to_string(),
            'N' => (index + from).to_string(),
            'R' => (index / 3 + from).to_string(),
            'C' => (index % 3 + from).to_string(),
            'L' => format!("{}{}", ['a', 'b', 'c'][index % 3], index / 3 + 1),
            other => other.into(),
        });
        filled.collect()
    };
    let records = (1..).zip(games).map(|(number, game): (u32, _)| {
        let turns = (1..).zip(game.turns());
        let moves: Vec<_> =
            turns.map(|(ply, it)| written(ply, it.before.turn(), it.square)).collect();
        around.replace('*', &moves.join(between)).replace('@', &number.to_string())
    });
    head.to_owned() + &records.collect::<String>()
}

fn played(seed: u64, first: Mark) -> Game {
    duel(&mut Player::Random, &mut Player::Random, Rules::Classic, first, &mut Rng::new(seed))
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_log_reads_back_or_states_the_numbering_that_it_took(
        games in vec((any::<u64>(), select(&Mark::ALL[..])), 1..6),
        form in select(&LOGS[..]),
        from in select(&[Numbering::FromZero, Numbering::FromOne][..]),
    ) {
        // Only marks can say that O started.
        let first = |mark| if form[2].contains('M') { mark } else { Mark::X };
        let games: Vec<Game> = games.into_iter().map(|(seed, mark)| played(seed, first(mark))).collect();
        let text = log(&games, form, from);
        let read = |from| read_games(&text, Rules::Classic, Mark::X, from);
        let told: Result<Vec<Game>, _> = read(Some(from)).into_iter().map(|it| it.map(|it| it.game)).collect();
        prop_assert_eq!(told, Ok(games.clone()), "{:?}", text);

        let untold = read(None);
        prop_assert_eq!(untold.len(), games.len(), "{:?}", text);
        let shows_it = games.iter().any(|game| game.moves().iter().any(|it| it.index() == 8 * from as usize));
        for (reading, game) in untold.iter().zip(&games) {
            let is_stated = reading.as_ref().is_ok_and(|it| it.notes.iter().any(|note| note.to_string().contains("numbered from")));
            let is_same = reading.as_ref().is_ok_and(|it| it.game == *game);
            prop_assert!(is_same || !shows_it && (is_stated || reading.is_err()), "{:?}", text);
        }
    }
}
