//! Installs as a user would, from outside the checkout.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{site, tools};

pub fn run(sh: &Shell) -> Result<()> {
    let version = env!("CARGO_PKG_VERSION");
    let target = tools::target_dir(sh);
    let repository = format!("file://{}", sh.current_dir().display());
    let package = target.join(format!("package/noughts-{version}.crate"));
    cmd!(sh, "cargo package --locked --no-verify --allow-dirty --package noughts").run()?;

    let scratch = sh.create_temp_dir()?;
    let outside = sh.clone();
    outside.change_dir(scratch.path());
    // Unoptimised, and beside what the tests have built, so that this takes little time.
    outside.set_var("CARGO_TARGET_DIR", &target);
    let quickly = ["--debug", "--config", "profile.dev.package.noughts.opt-level=0"];
    cmd!(outside, "tar -xzf {package}").run()?;
    cmd!(outside, "cargo install {quickly...} --locked --root from-crate --path noughts-{version}")
        .run()?;
    cmd!(outside, "cargo install {quickly...} --locked --root from-git --git {repository} noughts")
        .run()?;

    let mut expected = site::read(sh)?;
    // The server names itself as the relay.
    let page = sh.read_file("site/index.html")?;
    let page = page.replace(r#""relay" content="""#, r#""relay" content="self""#);
    expected.insert("index.html".into(), page.into());
    expected.entry("sw.js".into()).or_default().extend(b"\n// Relay: self\n");
    for root in ["from-crate", "from-git"] {
        serves(&tools::binary_in(scratch.path().join(root).join("bin")), &expected)?;
        println!("Installed {root}, it serves all {} files of the site.", expected.len());
    }
    Ok(())
}

fn serves(noughts: &Path, expected: &site::Files) -> Result<()> {
    let mut server = Command::new(noughts)
        .args(["serve", "--port", "0", "--no-open"])
        .current_dir(std::env::temp_dir())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut output = BufReader::new(server.stdout.take().context("the server has no output")?);
    let result = address(&mut output).and_then(|address| {
        expected.iter().try_for_each(|(path, contents)| {
            ensure!(get(&address, path)?.ends_with(contents), "{path} is not served as committed");
            Ok(())
        })
    });
    server.kill()?;
    server.wait()?;
    result
}

fn address(output: &mut impl BufRead) -> Result<String> {
    let mut line = String::new();
    output.read_line(&mut line)?;
    let (_, address) = line.split_once("http://").context("the server printed no address")?;
    Ok(address.trim_end().trim_end_matches('/').to_owned())
}

fn get(address: &str, path: &str) -> Result<Vec<u8>> {
    let mut connection = TcpStream::connect(address)?;
    write!(connection, "GET /{path} HTTP/1.0\r\n\r\n")?;
    let mut response = Vec::new();
    connection.read_to_end(&mut response)?;
    Ok(response)
}
