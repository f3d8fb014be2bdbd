//! Asks whether any legal game reaches each of three boards.

use std::error::Error;

use noughts::{
    Board, Mark,
    check::{Verdict, check, is_reachable},
};

fn main() -> Result<(), Box<dyn Error>> {
    for text in ["XO..X...O", "XOXOXOXOX", "XXXOO...O"] {
        let board: Board = text.parse()?;
        match check(board, Mark::X) {
            Verdict::Reachable(proof) => {
                println!("{board} has {} histories, such as {}", proof.histories, proof.history);
                assert_eq!(proof.history.position().board(), board);
            }
            Verdict::Unreachable(why) => {
                let repair = why.repairs[0];
                println!("{board} cannot occur ({:?}), but {repair} can", why.faults);
                assert!(is_reachable(repair, Mark::X));
            }
        }
    }
    Ok(())
}
