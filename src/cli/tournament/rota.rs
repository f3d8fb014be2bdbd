//! Shares out work between threads, so that each bot does its own in a fixed order. A bot that has
//! a seed or a memory then gives the same answers for any number of threads.

use std::{
    collections::VecDeque,
    sync::{Condvar, Mutex, PoisonError},
    thread,
};

use crate::common::crew::lock;

struct Rota<const N: usize> {
    /// Each job is the numbers of the bots that it needs.
    waiting: VecDeque<[usize; N]>,
    is_busy: Vec<bool>,
}

impl<const N: usize> Rota<N> {
    /// The first job whose bots are free, and have done all their earlier jobs.
    fn take(&mut self) -> Option<[usize; N]> {
        let mut is_engaged = self.is_busy.clone();
        let at = self.waiting.iter().position(|job| {
            let is_free = job.iter().all(|&bot| !is_engaged[bot]);
            job.iter().for_each(|&bot| is_engaged[bot] = true);
            is_free
        })?;
        self.waiting.remove(at).inspect(|job| job.iter().for_each(|&bot| self.is_busy[bot] = true))
    }
}

/// Frees a job's bots when it is dropped, so that even a panic leaves no thread waiting.
struct Engagement<'a, const N: usize> {
    job: [usize; N],
    rota: &'a Mutex<Rota<N>>,
    freed: &'a Condvar,
}

impl<const N: usize> Drop for Engagement<'_, N> {
    fn drop(&mut self) {
        let mut rota = lock(self.rota);
        self.job.iter().for_each(|&bot| rota.is_busy[bot] = false);
        self.freed.notify_all();
    }
}

/// Does all the jobs, on a thread for each worker.
pub fn work_through<Worker: Send, const N: usize>(
    jobs: Vec<[usize; N]>,
    workers: Vec<Worker>,
    work: impl Fn(&mut Worker, [usize; N]) + Sync,
) {
    let is_busy = vec![false; jobs.iter().flatten().max().map_or(0, |last| last + 1)];
    let (rota, freed) = (Mutex::new(Rota { waiting: jobs.into(), is_busy }), Condvar::new());
    let next = || {
        let mut rota = lock(&rota);
        while !rota.waiting.is_empty() {
            match rota.take() {
                None => rota = freed.wait(rota).unwrap_or_else(PoisonError::into_inner),
                job => return job,
            }
        }
        None
    };
    let keep_working = |mut worker: Worker| {
        while let Some(job) = next() {
            let _engagement = Engagement { job, rota: &rota, freed: &freed };
            work(&mut worker, job);
        }
    };
    thread::scope(|scope| {
        for worker in workers {
            scope.spawn(|| keep_working(worker));
        }
    });
}
