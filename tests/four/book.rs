use noughts::{
    Mark, Rng,
    four::{
        Book, Position,
        solver::{MoveValues, Solver, Value, score},
    },
};

use crate::{children, game, positions, solver};

#[test]
fn the_book_is_whole_and_every_inner_entry_follows_from_its_children() {
    let book = Book::built_in();
    assert!(book.as_bytes().len() <= 2_000_000);
    assert_eq!(Book::from_bytes(book.as_bytes().to_vec()).as_ref(), Ok(&book));
    let value = |at: Position| if at.is_over() { Some(Value::Loss(0)) } else { book.value(at) };
    for position in (0..Book::DEPTH).flat_map(Book::positions) {
        let best = MoveValues::gather(position, value).expect("a child is missing").value();
        assert_eq!([position, position.mirrored()].map(|at| book.value(at)), [Some(best); 2]);
    }
    assert_eq!([6, 7, 8].map(|ply| Book::positions(ply).len()), [8_231, 27_109, 91_295]);
}

#[test]
fn a_sample_of_leaves_is_solved_afresh() {
    let (leaves, mut rng, mut solver) = (Book::positions(Book::DEPTH), Rng::new(7), Solver::new());
    assert_eq!(leaves.len(), 809_464);
    for _ in 0..60 {
        let leaf = leaves[rng.below(leaves.len() as u32) as usize];
        assert_eq!(Book::built_in().value(leaf), Some(solver.value(leaf)), "{leaf:?}");
        assert!(children(leaf).all(|child| Book::built_in().value(child).is_none()));
    }
}

#[test]
fn the_centre_wins_on_ply_41_for_whoever_starts() {
    for start in Mark::ALL.map(Position::new) {
        let values = solver().move_values(start);
        let scores: Vec<i32> = values.iter().map(|(_, value)| score(start, value)).collect();
        assert_eq!((scores, values.value()), (vec![-2, -1, 0, 1, 0, -1, -2], Value::Win(41)));
    }
}

#[test]
fn what_a_book_lacks_is_searched() {
    let (position, whole, mut partial) =
        (game("44444326").position(), Book::built_in(), Book::empty());
    for child in children(position).skip(1) {
        partial.insert(child, whole.value(child).unwrap());
    }
    assert_eq!(partial.value(position), None);
    assert_eq!(Some(Solver::new().with_book(partial).value(position)), whole.value(position));
}

#[test]
fn a_book_may_stop_a_ply_short_as_the_page_first_fetches_it() {
    let whole = Book::built_in();
    let up_to_ply_9 = 452_389;
    let mut short = Book::from_bytes(whole.as_bytes()[..up_to_ply_9].to_vec()).unwrap();
    let [ninth, tenth] = ["444443261", "4444432611"].map(|moves| game(moves).position());
    assert_eq!((short.value(ninth), short.value(tenth)), (whole.value(ninth), None));
    let value = Solver::new().with_book(short.clone()).value(tenth);
    short.insert(tenth, value);
    assert_eq!((short.value(tenth), whole.value(tenth)), (Some(value), Some(value)));
}

#[test]
fn the_book_bounds_the_positions_just_past_it_truly() {
    let past = positions(9, 40).into_iter().map(|it| it.0).filter(|at| at.ply() == Book::DEPTH + 1);
    let (mut with, mut without) = (solver(), Solver::new());
    for position in past {
        assert_eq!(with.value(position), without.value(position), "{position:?}");
    }
    assert!(with.nodes() < without.nodes());
}

#[test]
fn other_bytes_are_refused() {
    let bytes = Book::empty().as_bytes().to_vec();
    for bad in [Vec::new(), bytes[..1000].to_vec(), vec![0; bytes.len()]] {
        assert!(Book::from_bytes(bad).is_err());
    }
}
