//! Options that several commands share. Letter case never matters in their values.

use std::hash::{BuildHasher, Hasher, RandomState};

use crate::{
    app::games::AnyRules,
    common::{Mark, crew::cores, words::one_of},
    judging::ScorePlan,
    reading::{Columns, Format, Numbering, Options, Starter, Symbols, Wanted},
};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;

/// The bot protocol has no field for the rules, so a bot is told them in this variable.
pub const RULES_VARIABLE: &str = "NOUGHTS_RULES";

#[derive(clap::Args, Clone, Copy)]
pub struct RulesOption {
    /// The rule set; four is Four in a Row
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = named(&AnyRules::ALL, AnyRules::name))]
    pub rules: AnyRules,
}

/// For a command that goes through every position.
#[derive(clap::Args, Clone, Copy)]
pub struct SmallRulesOption {
    /// The rule set
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = small_rules())]
    pub rules: AnyRules,
}

fn small_rules() -> impl TypedValueParser<Value = AnyRules> {
    let names = AnyRules::ALL.map(|it| PossibleValue::new(it.name()).hide(!it.is_enumerable()));
    PossibleValuesParser::new(names).try_map(|name| {
        let rules = AnyRules::from_name(&name).unwrap_or(AnyRules::DEFAULT);
        let small = AnyRules::ALL.into_iter().filter(|it| it.is_enumerable()).map(AnyRules::name);
        rules.is_enumerable().then_some(rules).ok_or_else(|| {
            format!(
                "this command goes through every position, and {rules} has too many: use {}",
                one_of(small)
            )
        })
    })
}

#[derive(clap::Args, Clone, Copy)]
pub struct SideOption {
    /// The only side that the bot plays [default: both]
    #[arg(long = "as", value_name = "MARK", ignore_case = true, value_parser = named(&Mark::ALL, Mark::name))]
    pub side: Option<Mark>,
}

#[derive(clap::Args, Clone, Copy)]
pub struct SampleOption {
    /// How many positions to score in Four in a Row, from 10 to 100,000
    #[arg(long, value_name = "N", default_value_t = ScorePlan::default().sample as u32, value_parser = clap::value_parser!(u32).range(10..=100_000))]
    sample: u32,
}

impl SampleOption {
    pub const fn size(self) -> usize {
        self.sample as usize
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct ThreadsOption {
    /// How many threads search in Four in a Row, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadsOption {
    pub fn count(self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}

/// What can be said about a file, so that nothing need be guessed.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingOptions {
    /// The side that starts, where a record does not say [default: X; in score, either]
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = choice(&STARTERS))]
    first: Option<Starter>,
    /// What stands for X, for O and for an empty square, such as 1,2,0
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true)]
    symbols: Option<Symbols>,
    /// Where the numbers of squares, rows and columns start [default: as the moves show]
    #[arg(long, value_name = "0|1")]
    numbering: Option<Numbering>,
    /// Which way the rows are written: down from the top, or up from the bottom [default: down]
    #[arg(long, value_name = "WAY", ignore_case = true, value_parser = choice(&[("down", false), ("up", true)]))]
    rows: Option<bool>,
    /// The columns of a table to read, by name or number from 1, such as state or 2-10
    #[arg(long, value_name = "LIST")]
    columns: Option<Columns>,
    /// The format of the file [default: as its start shows]
    #[arg(long, ignore_case = true, value_parser = choice(&FORMATS))]
    format: Option<Format>,
    #[command(flatten)]
    pub encoding: EncodingOption,
}

const STARTERS: [(&str, Starter); 3] =
    [("X", Starter::Only(Mark::X)), ("O", Starter::Only(Mark::O)), ("either", Starter::Either)];
const FORMATS: [(&str, Format); 3] =
    [("table", Format::Table), ("json", Format::Json), ("text", Format::Text)];

impl ReadingOptions {
    pub fn options(&self, wanted: Wanted) -> Options {
        let usual = if wanted == Wanted::Answers { Starter::Either } else { Starter::default() };
        Options {
            wanted,
            first: self.first.unwrap_or(usual),
            symbols: self.symbols.clone(),
            numbering: self.numbering,
            rows_go_up: self.rows == Some(true),
            columns: self.columns.clone(),
            format: self.format,
            ..Options::default()
        }
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct EncodingOption {
    /// Such as windows-1252 [default: UTF-8, or UTF-16 with a byte order mark]
    #[arg(long = "encoding", id = "encoding", value_name = "NAME", value_parser = encoding)]
    pub named: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("give a name such as windows-1252, utf-16le or shift_jis")
}

#[derive(clap::Args, Clone, Copy)]
pub struct SeedOption {
    /// The seed of the built-in players, which makes their choices repeatable [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SeedOption {
    /// The seed given, or else a fresh one on each call, short enough to type again.
    pub fn or_random(self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().build_hasher().finish() >> 32)
    }
}

/// Refuses a built-in player that does not know the rules chosen.
pub fn ensure_plays(player: &str, rules: AnyRules) -> anyhow::Result<()> {
    let plays = |rules: &AnyRules| rules.players().contains(&player);
    anyhow::ensure!(
        plays(&rules),
        "{player} cannot play {rules}: use --rules {}, or choose another player",
        one_of(AnyRules::ALL.into_iter().filter(plays).map(AnyRules::name))
    );
    Ok(())
}

/// Parses one of these values by its name, and lists the names in help and completions.
pub fn named<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |text| {
        values
            .iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&text))
            .ok_or("no such name")
    })
}

/// Parses a value by the name that stands beside it.
fn choice<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    named(choices, |choice| choice.0).map(|choice| choice.1)
}
