//! Text wrapped to the window. What goes to a pipe or a file is left as it is.

use std::io::{self, Write};

use textwrap::{Options, WordSplitter, core::display_width};

/// How many columns the window has, if standard output is one.
pub fn window() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// Breaks each line that is too long, between words. What runs over is set under the line's last
/// column if there is room, and else under its start.
fn fit(text: &str) -> String {
    let Some(width) = window() else { return text.into() };
    let fit_line = |line: &str| {
        if display_width(line) <= width {
            return line.into();
        }
        let start = line.len() - line.trim_start().len();
        let column = line.trim_end().rfind("  ").map(|at| display_width(&line[..at + 2]));
        let indent = " ".repeat(column.filter(|&column| column <= width / 2).unwrap_or(start));
        // An address or an option must stay whole, to be copied.
        let whole =
            Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(line, whole.subsequent_indent(&indent))
    };
    text.split('\n').map(fit_line).collect::<Vec<_>>().join("\n")
}

/// Prints some lines for people.
pub fn print(text: &str) -> io::Result<()> {
    anstream::stdout().write_all((fit(text) + "\n").as_bytes())
}

/// Standard output for people. It prints each line once it is whole.
pub fn stdout() -> impl Write {
    Lines { unfinished: Vec::new() }
}

struct Lines {
    unfinished: Vec<u8>,
}

impl Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unfinished.extend(bytes);
        if bytes.ends_with(b"\n") {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = fit(&String::from_utf8_lossy(&std::mem::take(&mut self.unfinished)));
        anstream::stdout().write_all(text.as_bytes())
    }
}
