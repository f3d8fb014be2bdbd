use std::time::Duration;

/// How much a bot's program is forgiven.
#[derive(Clone, Copy)]
pub struct Limits {
    pub timeout: Duration,
    pub restarts: u32,
}

#[derive(clap::Args, Clone, Copy)]
pub struct TimeoutOption {
    /// How long to wait for each answer of your bot; the first gets 3 seconds more, for starting up
    #[arg(long, value_name = "SECONDS", default_value = "60", allow_negative_numbers = true, value_parser = seconds)]
    timeout: Duration,
}

impl TimeoutOption {
    pub const fn without_restarts(self) -> Limits {
        Limits { timeout: self.timeout, restarts: 0 }
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct RestartsOption {
    #[command(flatten)]
    timeout: TimeoutOption,
    /// How many times to start your bot again, after it crashes or hangs
    #[arg(long, value_name = "N", default_value_t = 1000)]
    restarts: u32,
}

impl RestartsOption {
    pub const fn limits(self) -> Limits {
        Limits { restarts: self.restarts, ..self.timeout.without_restarts() }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}
