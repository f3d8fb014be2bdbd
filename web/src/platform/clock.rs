//! Time and chance.

use std::time::Duration;

use js_sys::{Date, Math};
use leptos::prelude::*;

/// How long the other side seems to think. It is no animation, so reduced motion keeps it.
const THINKING_TIME: Duration = Duration::from_millis(500);

/// Once `is_due` turns true, calls `act` with what `decide` gives, when there has been a pause and
/// it gives something. If anything that `is_due` reads changes first, or the page is left, the call
/// is dropped: a stale move can never land.
pub fn after_a_pause<T>(
    is_due: impl Fn() -> bool + Copy + 'static,
    decide: impl Fn() -> Option<T> + Copy + 'static,
    act: impl Fn(T) + Copy + 'static,
) {
    Effect::new(move || {
        if is_due() {
            // The next run of this effect disposes of both.
            let has_paused = RwSignal::new(false);
            set_timeout(move || _ = has_paused.try_set(true), THINKING_TIME);
            Effect::new(move || {
                // Deciding starts at once, so that a search runs through the pause.
                let decision = is_due().then(decide).flatten();
                if let Some(decision) = decision.filter(|_| has_paused.get()) {
                    *has_paused.write_untracked() = false;
                    untrack(|| act(decision));
                }
            });
        }
    });
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The local date as a number, such as 20270131.
pub fn today() -> u32 {
    let date = Date::new_0();
    date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date()
}

/// [`today`], for a page that may stay open past midnight.
pub fn follow_date() -> Memo<u32> {
    let time = follow_time();
    Memo::new(move |_| {
        time.track();
        today()
    })
}

/// [`now`], to the second.
pub fn follow_time() -> ReadSignal<u64> {
    let (time, set_time) = signal(now());
    // A timer set for some later moment would sleep while the device does.
    if let Ok(timer) =
        set_interval_with_handle(move || _ = set_time.try_set(now()), Duration::from_secs(1))
    {
        on_cleanup(move || timer.clear());
    }
    time
}

/// A time from [`now`], as the player's own locale writes it.
pub fn date_and_time(time: u64) -> String {
    let options =
        js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(time as f64).into()).to_locale_string("default", &options).into()
}

pub fn seed() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// Unlike a [`seed`], it cannot be guessed.
pub fn secret() -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes)
}
