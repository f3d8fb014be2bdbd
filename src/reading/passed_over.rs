//! The count of lines that were no record and no error, and neither blank nor ruled.

use crate::common::words::count;

#[derive(Clone, Copy, Debug, Default)]
pub struct PassedOver {
    lines: u64,
    first: u64,
}

impl PassedOver {
    pub fn add(&mut self, line: u64) {
        self.first = if self.lines == 0 { line } else { self.first.min(line) };
        self.lines += 1;
    }

    pub fn clause(self) -> Option<String> {
        let Self { lines, first } = self;
        (lines > 0).then(|| match lines {
            1 => format!("1 line of text was passed over: line {first}"),
            _ => format!("{} of text were passed over, from line {first}", count(lines, "line")),
        })
    }
}
