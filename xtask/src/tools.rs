//! Finding the programs that the tasks need, and installing those that are missing.

use std::{
    env,
    ffi::OsStr,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

pub struct Browser {
    /// Overrides the search, and tells the browser tests where it is.
    pub variable: &'static str,
    commands: &'static [&'static str],
    debian_package: &'static str,
}

pub const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    commands: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian_package: "chromium",
};

/// Chromium without the windows and menus that it would otherwise build for each test.
pub const HEADLESS_CHROMIUM: Browser = Browser {
    variable: "HEADLESS_CHROMIUM",
    commands: &["chromium-headless-shell"],
    debian_package: "chromium-headless-shell",
};

pub const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    commands: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian_package: "firefox-esr",
};

/// Only Linux has it. It needs a display, which `xvfb-run` provides.
pub const WEBKIT: Browser = Browser {
    variable: "WEBKIT_DRIVER",
    commands: &["WebKitWebDriver"],
    debian_package: "webkit2gtk-driver",
};

impl Browser {
    pub fn path(&self, sh: &Shell) -> Result<PathBuf> {
        let Self { variable, commands, debian_package } = self;
        match env::var_os(variable) {
            Some(path) => Ok(path.into()),
            None => find_or_install(sh, commands, debian_package).with_context(|| {
                format!("install {debian_package}, or set {variable} to its path")
            }),
        }
    }
}

fn find_or_install(sh: &Shell, commands: &[&str], debian_package: &str) -> Result<PathBuf> {
    let find = || commands.iter().find_map(|command| which::which(command).ok());
    if let Some(path) = find() {
        return Ok(path);
    }
    // Without a terminal, sudo has nowhere to ask for a password.
    let is_root = cmd!(sh, "id -u").read().is_ok_and(|id| id == "0");
    let can_sudo = io::stdin().is_terminal() && which::which("sudo").is_ok();
    if which::which("apt-get").is_err() || !(is_root || can_sudo) {
        bail!("{debian_package} is missing (on Debian: sudo apt-get install {debian_package})");
    }
    let as_root = if is_root { "env" } else { "sudo" };
    static HAS_UPDATED: AtomicBool = AtomicBool::new(false);
    if !HAS_UPDATED.swap(true, Ordering::Relaxed) {
        cmd!(sh, "{as_root} apt-get update -qq").run()?;
    }
    cmd!(sh, "{as_root} DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends {debian_package}").run()?;
    find().with_context(|| format!("{debian_package} was installed, but is not on the PATH"))
}

/// WebKit's driver, where it can be had.
pub fn webkit(sh: &Shell) -> Result<PathBuf> {
    find_or_install(sh, &["xvfb-run"], "xvfb")?;
    find_or_install(sh, &["xauth"], "xauth")?;
    WEBKIT.path(sh)
}

/// The relay is tested behind it.
pub fn nginx(sh: &Shell) -> Result<PathBuf> {
    find_or_install(sh, &["nginx", "/usr/sbin/nginx"], "nginx-light")
}

pub fn python(sh: &Shell) -> Result<PathBuf> {
    find_or_install(sh, &[if cfg!(windows) { "python" } else { "python3" }], "python3")
}

pub fn node(sh: &Shell) -> Result<PathBuf> {
    find_or_install(sh, &["node"], "nodejs")
}

/// Installs the packages of web/package-lock.json unless they are there, and gives a shell in
/// web/ with the path of `npx`.
pub fn npm_packages(sh: &Shell) -> Result<(Shell, PathBuf)> {
    const ADVICE: &str = "install Node.js 20.19 or later, from https://nodejs.org";
    let npm = find_or_install(sh, &["npm"], "npm").context(ADVICE)?;
    let version = cmd!(sh, "node --version").read()?;
    let numbers = version.split(['v', '.']).filter_map(|number| number.parse::<u32>().ok());
    ensure!(numbers.ge([20, 19]), "Node.js {version} is too old: {ADVICE}");

    let web = sh.clone();
    web.change_dir("web");
    // Two tasks may be running at once.
    let manifest = std::fs::File::open(web.current_dir().join("package.json"))?;
    if cfg!(unix) {
        manifest.lock()?;
    }
    let (wanted, stamp) = (web.read_file("package-lock.json")?, "node_modules/.installed-lock");
    if web.read_file(stamp).ok().as_ref() != Some(&wanted) {
        cmd!(web, "{npm} ci").run()?;
        web.write_file(stamp, wanted)?;
    }
    Ok((web, which::which("npx")?))
}

/// The `bin` folder of some conda-forge packages, kept under this name in the user's cache.
pub fn conda_forge(sh: &Shell, name: &str, packages: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    let prefix = dirs::cache_dir().context("no cache folder")?.join("noughts").join(name);
    let stamp = prefix.join(".complete");
    if !stamp.exists() {
        let micromamba = which::which("micromamba").context("micromamba is missing")?;
        cmd!(sh, "{micromamba} create --yes --quiet -p {prefix} -c conda-forge {packages...}")
            .run()?;
        sh.write_file(stamp, "")?;
    }
    Ok(prefix.join("bin"))
}

/// Where cargo puts what it builds.
pub fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Where `noughts` is, under a folder that cargo has built or installed it in.
pub fn binary_in(folder: PathBuf) -> PathBuf {
    folder.join("noughts").with_extension(env::consts::EXE_EXTENSION)
}
