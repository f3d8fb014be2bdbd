//! Shares a batch between threads. Each takes whole items, which wastes less than sharing one search.

use std::{
    iter,
    num::NonZero,
    ops::Range,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, Builder},
    time::Duration,
};

/// How often the answers so far are handed over.
const PAUSE: Duration = Duration::from_millis(30);

/// Neighbours often need the same searches, so a thread takes up to this many together.
const LONGEST_RUN: usize = 32;

/// What a thread works with, such as a solver.
pub trait Worker: Send + Sized {
    /// One for another thread, which shares what this one knows and finds. It may use so many threads.
    fn colleague(&mut self, threads: usize) -> Self;
}

impl Worker for () {
    fn colleague(&mut self, _: usize) {}
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Answers each item on up to so many threads. A lone item is left to `worker` itself.
///
/// `answer` may say "not yet", and is then asked again. `take` is given the answers in the items'
/// order, on this thread. It is called many times a second, even when it has none to get.
///
/// # Errors
///
/// The first that `take` gives, which stops the work.
pub fn share_out<W: Worker, Item: Sync, T: Send, Stop>(
    worker: &mut W,
    threads: usize,
    items: &[Item],
    answer: impl Fn(&Item, &mut W) -> Option<T> + Sync,
    mut take: impl FnMut(Vec<T>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // With fewer items than threads, the spare ones help with the searches.
    let (threads, each) = (threads.min(items.len()), (threads / items.len().max(1)).max(1));
    let mut colleagues = Vec::new();
    if threads > 1 {
        colleagues.resize_with(threads, || worker.colleague(each));
    }
    let idle = Mutex::new(iter::once(worker).chain(&mut colleagues).collect::<Vec<_>>());
    let answers: Vec<_> = items.iter().map(|_| Mutex::new(None)).collect();
    let (untaken, is_stopped) = (Mutex::new(0..items.len()), AtomicBool::new(false));
    let caller = thread::current();

    let work = || {
        let worker = lock(&idle).pop()?;
        for at in iter::from_fn(|| next_run(&mut lock(&untaken), threads)).flatten() {
            let mut tries = iter::repeat(&items[at]).take_while(|_| !is_stopped.load(Relaxed));
            let found = tries.find_map(|item| answer(item, worker))?;
            *lock(&answers[at]) = Some(found);
        }
        caller.unpark();
        Some(())
    };
    thread::scope(|scope| {
        // Where a thread cannot be started, the others do its share, or else this one does.
        let crew: Vec<_> =
            (0..threads).flat_map(|_| Builder::new().spawn_scoped(scope, work)).collect();
        if crew.is_empty() {
            work();
        }
        let (mut waiting, mut has_ended) = (&answers[..], false);
        // A thread that panics ends with answers missing, and the scope passes its panic on.
        while !waiting.is_empty() && !has_ended {
            thread::park_timeout(PAUSE);
            has_ended = crew.iter().all(|thread| thread.is_finished());
            let ready: Vec<T> = waiting.iter().map_while(|answer| lock(answer).take()).collect();
            waiting = &waiting[ready.len()..];
            take(ready).inspect_err(|_| is_stopped.store(true, Relaxed))?;
        }
        Ok(())
    })
}

/// The runs get shorter towards the end, so that the threads finish together.
fn next_run(untaken: &mut Range<usize>, threads: usize) -> Option<Range<usize>> {
    let length = untaken.len().div_ceil(8 * threads.max(1)).min(LONGEST_RUN);
    untaken.start += length;
    (length > 0).then(|| untaken.start - length..untaken.start)
}
