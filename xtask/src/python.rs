//! `cargo xtask python`: builds the Python package into a fresh environment, and checks it there.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xtask::workspace_root;

/// Build the Python package, then run its tests, linter and type checker
///
/// It needs Python 3.10 or later: `python3`, or the program that PYTHON names.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Test an optimised build
    #[arg(long)]
    release: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let environment = Environment::with_package(if args.release { "release" } else { "dev" })?;
    for check in [
        "ruff format --check",
        "ruff check",
        "mypy",
        "mypy.stubtest gridsolve._native --ignore-positional-only",
        "pytest --quiet",
    ] {
        succeed(environment.python().arg("-m").args(check.split(' ')))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A virtual environment.
pub struct Environment(PathBuf);

impl Environment {
    /// Makes one afresh, with the tools and a wheel built in this Cargo profile.
    pub fn with_package(profile: &str) -> Result<Self> {
        let environment = Self(workspace_root().join("target/python"));
        let python = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
        succeed(Command::new(python).args(["-m", "venv", "--clear"]).arg(&environment.0))?;
        succeed(environment.pip_install().arg("--requirement=requirements.txt"))?;

        let wheels = environment.0.join("wheels");
        let mut maturin = environment.program("maturin");
        succeed(maturin.args(["build", "--locked", "--profile", profile, "--out"]).arg(&wheels))?;
        let wheel = fs::read_dir(&wheels)?.next().context("maturin built no wheel")??;
        succeed(environment.pip_install().arg(wheel.path()))?;
        Ok(environment)
    }

    /// The environment's Python, in the package's folder.
    pub fn python(&self) -> Command {
        self.program("python")
    }

    fn pip_install(&self) -> Command {
        let mut python = self.python();
        python.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
        python
    }

    fn program(&self, name: &str) -> Command {
        let folder = self.0.join(if cfg!(windows) { "Scripts" } else { "bin" });
        let mut command = Command::new(folder.join(name));
        command.current_dir(workspace_root().join("crates/gridsolve-py"));
        command
    }
}

/// Runs `command` on our own streams. It is an error if it fails.
pub fn succeed(command: &mut Command) -> Result<()> {
    let name = Path::new(command.get_program()).display().to_string();
    let status = command.status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}
