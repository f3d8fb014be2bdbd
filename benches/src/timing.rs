use std::{fmt, hint::black_box, time::Instant};

/// Other work on the machine only ever adds time, so the figure kept is always the shortest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

impl Seconds {
    pub const NEVER: Self = Self(f64::INFINITY);

    /// Does the work `times` times, and keeps the time for one if it is the shortest yet.
    /// Returns the last answer.
    pub fn record<T>(&mut self, times: u32, mut work: impl FnMut() -> T) -> T {
        let start = Instant::now();
        for _ in 1..times {
            black_box(work());
        }
        let answer = black_box(work());
        self.0 = self.0.min(start.elapsed().as_secs_f64() / f64::from(times));
        answer
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0 {
            ..1e-6 => format!("{:.1} ns", self.0 * 1e9),
            ..1e-3 => format!("{:.1} µs", self.0 * 1e6),
            _ => format!("{:.2} ms", self.0 * 1e3),
        })
    }
}
