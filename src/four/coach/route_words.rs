//! A plan in words: in short beside its picture, and rule by rule for someone who will follow it.

use serde_json::json;

use super::{route::Route, traps::describe};
use crate::{
    common::{
        Mark, Voice,
        game::PlanJson,
        words::{all_of, capitalised, count, in_order, sentence},
    },
    four::{
        plan::{Goal, Rule, Spare},
        rules::Column,
        tactics::trap,
    },
};

/// A line of more moves than this is not spelt out beside a picture, nor drawn on it.
pub(super) const LONGEST_TOLD: usize = 3;

impl Route {
    /// The moves and then every rule, with no need of a picture.
    pub fn in_full(&self) -> String {
        let voice = Voice::default();
        [vec![self.preamble(voice)], self.rules(voice), vec![self.outcome(voice)]]
            .concat()
            .join(" ")
    }

    /// As `review --json` gives it.
    pub(crate) fn json(&self) -> PlanJson {
        let (plan, start) = (&self.proof.plan, self.plan_start());
        let fields = json!({
            "side": self.keeper(),
            "goal": plan.goal,
            "after": self.line,
            "answers": plan.answers(start),
            "spare": plan.spare_places(start),
        });
        PlanJson { fields, text: self.in_full() }
    }

    /// The moves, and what [`Self::rules`] then achieve.
    #[doc(hidden)]
    pub fn preamble(&self, voice: Voice) -> String {
        let keeper = self.keeper();
        let moves = match self.line.len() {
            0 => String::new(),
            1 => format!("after {}, ", self.moves_told(voice)),
            _ => format!("for example, after {}, ", self.moves_told(voice)),
        };
        let result = match self.proof.plan.goal {
            Goal::Win => voice.does(keeper, "win"),
            Goal::Draw => voice.does(keeper, "hold") + " the draw",
        };
        sentence(format!("{moves}{result} by always playing the first of these rules that applies"))
    }

    /// What the keeper does, in order. Only those rules are given that some defence calls for.
    #[doc(hidden)]
    pub fn rules(&self, voice: Voice) -> Vec<String> {
        let (plan, other) = (&self.proof.plan, !self.keeper());
        let mut rules = vec!["Make four if you can, or else block if you must.".to_owned()];
        // The rules speak to the keeper, so they cannot call the other side "you" as well.
        let them = if voice.is_you(other) { other.to_string() } else { voice.name(other) };
        rules.extend(plan.ties.iter().map(|[one, another]| {
            format!("If {them} has just taken {one} or {another}, take the other if you can.")
        }));
        if !self.proof.longest.is_empty() {
            let any = if plan.ties.is_empty() { "the" } else { "any other" };
            rules.push(format!("Play on top of {any} disc that {them} has just dropped."));
        }
        if self.proof.needs_spares {
            let sooner = match plan.spare {
                Spare::EvenRows => "the leftmost where your disc lands in an even row".into(),
                Spare::OddRows => "the leftmost where your disc lands in an odd row".into(),
                Spare::Column(column) => format!("column {column}"),
            };
            rules.push(format!(
                "Failing that, leave out any column where you would land right under a winning place, yours or theirs, unless all are like that. Of the rest play {sooner}, or else the leftmost."
            ));
        }
        rules
    }

    /// The moves and the plan in short, beside their signs.
    pub(super) fn told(&self, voice: Voice) -> String {
        self.told_with("", voice)
    }

    /// [`Self::told`], of moves that could have been played in place of another.
    pub(super) fn told_instead(&self, voice: Voice) -> String {
        self.told_with(" instead", voice)
    }

    fn told_with(&self, instead: &str, voice: Voice) -> String {
        let (keeper, name) = (self.keeper(), voice.name(self.keeper()));
        let gist = || self.gist(voice, &voice.again(keeper));
        match self.line[..] {
            [] => self.gist(voice, &name),
            [column] => {
                sentence(format!("{name} can play column {column}{instead}")) + " " + &gist()
            }
            _ if self.line.len() <= LONGEST_TOLD => {
                let moves = self.sides().map(|(side, it)| format!("{} in {it}", voice.name(side)));
                format!("For example{instead}: {}. {}", in_order(moves), gist())
            }
            [first, ..] => {
                let later = count(self.line.len() as u64 / 2, "move");
                let (plays, starts) = (voice.does(keeper, "play"), voice.verb(keeper, "start"));
                let outcome = self.outcome(voice);
                format!(
                    "For example, {plays} column {first}{instead}, and {starts} a plan {later} later. {outcome}"
                )
            }
        }
    }

    /// What the keeper does once the plan has started, and how that ends. `keeper` is its name.
    pub(super) fn gist(&self, voice: Voice, keeper: &str) -> String {
        let (proof, side) = (&self.proof, self.keeper());
        if let Some(trap) = trap(self.plan_start()) {
            return sentence(format!("then {}", describe(trap, side, voice)));
        }
        let on_top = format!("{} on top of {}", voice.verb(side, "play"), voice.name(!side));
        let habit = if !proof.plan.ties.is_empty() {
            format!(
                "mostly {on_top}, or {} one of a pair with the other",
                voice.verb(side, "answer")
            )
        } else if proof.needs_blocks || proof.needs_spares {
            format!("mostly {on_top}")
        } else {
            format!("{on_top} every time, until {keeper} can make four")
        };
        format!("From then on {keeper} {habit}. {}", self.outcome(voice))
    }

    /// How the longest defence ends. It is an example unless all of them have the same star.
    fn outcome(&self, voice: Voice) -> String {
        let (keeper, other) = (voice.name(self.keeper()), !self.keeper());
        match (self.star(), self.proof.star) {
            (None, _) => format!("The plan never lets {} make four.", voice.name(other)),
            (Some(star), None) => format!("The plan always wins, for example in {star}."),
            (Some(star), Some(_)) => format!(
                "{} best defence runs out of safe columns, with {keeper} waiting in {star}.",
                capitalised(voice.whose(other))
            ),
        }
    }

    /// Each move of the line, with the side that makes it.
    fn sides(&self) -> impl Iterator<Item = (Mark, &Column)> {
        [self.start.turn(), !self.start.turn()].into_iter().cycle().zip(&self.line)
    }

    /// Each move with its side, such as `X plays column 4, O column 3 and X column 5`.
    fn moves_told(&self, voice: Voice) -> String {
        all_of(self.sides().enumerate().map(|(index, (side, column))| {
            let who = if index == 0 { voice.does(side, "play") } else { voice.name(side) };
            format!("{who} column {column}")
        }))
    }

    /// The move that the plan asks of its keeper, who is spoken to, and why.
    pub(super) fn cue(column: Column, rule: Rule) -> String {
        capitalised(match rule {
            Rule::Win => "you can make four now.".into(),
            Rule::Block => "there is a threat, so block it first.".into(),
            Rule::Tie => {
                format!("that was one of a pair, so take the other, in column {column}.")
            }
            Rule::OnTop => "play on top of that disc.".into(),
            Rule::Spare => {
                format!("you cannot answer that disc, so play column {column}.")
            }
        })
    }
}

/// How a rule chose the keeper's move, to follow "Queen plays column 3".
pub(super) fn by_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "which makes four",
        Rule::Block => "to block",
        Rule::Tie => "the other of the pair",
        Rule::OnTop => "on top",
        Rule::Spare => "a spare move",
    }
}
