use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{
    four, python,
    tools::{self, CHROMIUM},
};

pub fn run(sh: &Shell, json: bool) -> Result<()> {
    cmd!(sh, "cargo build --release --locked --package noughts").run()?;
    let noughts = tools::binary_in(tools::target_dir(sh).join("release"));
    let format = json.then_some("--json");
    cmd!(
        sh,
        "cargo run --release --locked --package noughts-bench -- {format...} --noughts {noughts}"
    )
    .run()?;
    if !json {
        four::bench(sh, &[])?;
        cmd!(sh, "cargo run --release --locked --package noughts-bench-relay -- {noughts}")
            .run()?;
        python::bench(sh)?;
        let (web, _) = tools::npm_packages(sh)?;
        web.set_var("NOUGHTS", noughts);
        web.set_var(CHROMIUM.variable, CHROMIUM.path(sh)?);
        cmd!(web, "node e2e/bench-four.js").run()?;
        cmd!(web, "node e2e/bench.js").run()?;
    }
    Ok(())
}
