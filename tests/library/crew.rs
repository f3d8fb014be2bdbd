//! Sharing a batch between threads.

use std::{
    convert::Infallible,
    sync::{
        Barrier,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use noughts::crew::share_out;

#[test]
fn answers_come_in_order_for_any_number_of_items_and_threads() {
    for (count, threads) in [(0, 2), (1, 4), (2, 2), (3, 256), (1000, 1), (1000, 7)] {
        let (items, mut doubled): (Vec<u32>, _) = ((0..count).collect(), Vec::new());
        let Ok(()) = share_out(
            &mut (),
            threads,
            &items,
            |item, ()| Some(2 * item),
            |ready| {
                doubled.extend(ready);
                Ok::<_, Infallible>(())
            },
        );
        assert_eq!(doubled, (0..count).map(|item| 2 * item).collect::<Vec<_>>());
    }
}

#[test]
fn the_threads_work_at_the_same_time() {
    let (all_there, mut leaders) = (Barrier::new(3), 0);
    let meet = |_: &u8, (): &mut ()| Some(all_there.wait().is_leader());
    let Ok(()) = share_out(&mut (), 3, &[1, 2, 3], meet, |ready| {
        leaders += ready.into_iter().filter(|&is_leader| is_leader).count();
        Ok::<_, Infallible>(())
    });
    assert_eq!(leaders, 1);
}

#[test]
fn an_answer_is_handed_over_while_a_later_one_is_still_being_worked_on() {
    let has_first = AtomicBool::new(false);
    let answer = |&item: &u8, (): &mut ()| (item == 1 || has_first.load(Relaxed)).then_some(item);
    let ended = share_out(&mut (), 1, &[1, 2], answer, |ready| {
        has_first.fetch_or(ready == [1], Relaxed);
        if ready == [2] { Err("both came") } else { Ok(()) }
    });
    assert_eq!(ended, Err("both came"));
}

#[test]
fn work_that_would_never_end_is_stopped() {
    let never = |_: &u8, (): &mut ()| None::<()>;
    assert_eq!(share_out(&mut (), 2, &[1, 2, 3], never, |_| Err("enough")), Err("enough"));
}

#[test]
#[should_panic(expected = "a scoped thread panicked")]
fn a_panic_is_passed_on_and_leaves_nobody_waiting() {
    let divide = |item: &u8, (): &mut ()| Some(1 / item);
    let Ok(()) = share_out(&mut (), 2, &[1, 0, 1], divide, |_| Ok::<_, Infallible>(()));
}
