//! Soft tones, made on the spot so that there is nothing to download.

use std::cell::LazyCell;

use noughts::{Mark, Outcome, app::games::Coached};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Sounds a mark, then any fall, then any result.
pub fn of_last_move(game: &impl Coached) {
    let mark = if game.turn() == Mark::O { 523.0 } else { 392.0 };
    let fall = game.has_dropped_a_mark().then_some(196.0);
    let result: &[f32] = match game.outcome() {
        Some(Outcome::Won(_)) => &[523.0, 659.0, 784.0],
        Some(Outcome::Draw) => &[440.0, 440.0],
        None => &[],
    };
    play(&[&[mark], fall.as_slice(), result].concat());
}

/// Plays these frequencies one after another.
pub fn play(notes: &[f32]) {
    AUDIO.with(|audio| {
        if let Some(audio) = audio.as_ref() {
            let _ = audio.resume();
            for (place, &frequency) in notes.iter().enumerate() {
                let _ = note(audio, frequency, audio.current_time() + 0.12 * place as f64);
            }
        }
    });
}

fn note(audio: &AudioContext, frequency: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume, end) = (audio.create_oscillator()?, audio.create_gain()?, start + 0.25);
    tone.frequency().set_value(frequency);
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(0.12, start + 0.01)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
