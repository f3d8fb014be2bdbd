use std::{fmt, ops::AddAssign, time::Duration};

/// What some work took.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub time: Duration,
    pub nodes: u64,
}

impl Cost {
    pub fn mean_of(self, count: usize) -> Self {
        Self { time: self.time / count as u32, nodes: self.nodes / count as u64 }
    }

    pub fn times_quicker_than(self, other: Self) -> f64 {
        other.time.div_duration_f64(self.time)
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.time += other.time;
        self.nodes += other.nodes;
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>9.2?} {:>11} nodes", self.time, self.nodes)
    }
}
