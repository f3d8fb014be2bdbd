//! One finished run of the program.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn new<'a>(args: impl IntoIterator<Item = &'a str>, input: impl Into<Vec<u8>>) -> Self {
        let output = cargo_bin_cmd!("noughts").args(args).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn boards(&self) -> Vec<Value> {
        self.objects().iter().map(|object| object["board"].clone()).collect()
    }

    #[track_caller]
    pub fn says(&self, code: i32, parts: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{all}");
        parts.iter().for_each(|part| assert!(all.contains(part), "no {part:?} in:\n{all}"));
    }
}
