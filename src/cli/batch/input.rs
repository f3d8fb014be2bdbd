//! Feeds a file or standard input to a reader, and notices when more is slow to come.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::Context;

use super::{decode::Lines, output::Output};
use crate::{app::read::Event, cli::exit::tell};

const CHUNK: usize = 64 * 1024;

/// After this long with no input, whoever feeds us may be waiting for the answers so far.
const LULL: Duration = Duration::from_millis(300);

pub fn is_stdin(name: impl AsRef<Path>) -> bool {
    name.as_ref() == Path::new("-")
}

/// Reads a file, or else standard input. A person at a terminal is first told what to type.
pub fn feed(
    path: Option<&Path>,
    wanted: &str,
    output: &mut Output,
    mut take: impl FnMut(Event, &mut Output) -> io::Result<()>,
) -> anyhow::Result<()> {
    let path = path.filter(|path| !is_stdin(path));
    let name = path.map_or("standard input".into(), |path| format!("{path:?}"));
    let (chunks, may_pause) = if let Some(path) = path {
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let about = file.metadata().with_context(|| format!("cannot open {name}"))?;
        output.show_progress(about.len());
        (chunks(file), !about.is_file())
    } else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            tell(format!("Type or paste {wanted}. {end} ends."));
        } else {
            output.show_progress(0);
        }
        (chunks(io::stdin()), true)
    };

    let mut lines = Lines::default();
    loop {
        let chunk = match chunks.recv_timeout(LULL) {
            Err(RecvTimeoutError::Timeout) if may_pause => {
                take(Event::Pause, output)?;
                output.flush()?;
                chunks.recv().ok()
            }
            Err(RecvTimeoutError::Timeout) => continue,
            received => received.ok(),
        };
        let Some(chunk) = chunk else { break };
        let chunk = chunk.with_context(|| format!("cannot read {name}"))?;
        output.advance(chunk.len());
        let pushed =
            lines.push(&chunk, |text, ends_line| Ok(take(Event::Piece(text, ends_line), output)?));
        output.flush()?;
        pushed.with_context(|| format!("cannot read {name}"))?;
    }
    if let Some(last) = lines.rest() {
        take(Event::Piece(&last, true), output)?;
    }
    Ok(take(Event::End, output)?)
}

/// Reads on a thread of its own, since only a channel can be waited on for a limited time.
fn chunks(mut source: impl Read + Send + 'static) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(2);
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK];
        loop {
            let chunk = match source.read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read.map(|length| buffer[..length].to_vec()),
            };
            if sender.send(chunk).is_err() {
                return;
            }
        }
    });
    receiver
}
