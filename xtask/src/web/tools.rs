//! The tools that WebAssembly needs: Rust's target for it, wasm-bindgen and Node.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use xtask::workspace_root;

use crate::python::succeed;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// What Vite and ESLint need, as `engines` in package.json says.
const NODES: &str = "20.19, 22.13 or 24";
/// The second runs Rust's tests as WebAssembly.
const BINDGEN_PROGRAMS: [&str; 2] = ["wasm-bindgen", "wasm-bindgen-test-runner"];

/// What is not on the machine goes under `target`, and before the rest of the PATH.
pub struct Tools {
    conda: PathBuf,
    cargo_root: PathBuf,
}

impl Tools {
    /// Installs what is missing, or says how to.
    pub fn install() -> Result<Self> {
        let target = workspace_root().join("target");
        let tools = Self { conda: target.join("conda"), cargo_root: target.join("tools") };
        tools.install_target_and_node()?;
        tools.install_wasm_bindgen()?;
        Ok(tools)
    }

    pub fn path(&self) -> Result<OsString> {
        let ours = [&self.cargo_root, &self.conda].map(|root| root.join("bin"));
        let theirs = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(ours.into_iter().chain(env::split_paths(&theirs)))?)
    }

    /// A command in the workspace's folder.
    pub fn command(&self, program: &str) -> Result<Command> {
        let mut command = Command::new(program);
        command.current_dir(workspace_root()).env("PATH", self.path()?);
        Ok(command)
    }

    pub fn npm(&self) -> Result<Command> {
        self.command(if cfg!(windows) { "npm.cmd" } else { "npm" })
    }

    fn install_target_and_node(&self) -> Result<()> {
        if !self.has_target() {
            // Without rustup this fails, and conda-forge is tried next.
            finish(self.command("rustup")?.args(["target", "add", TARGET])).ok();
        }
        let mut missing = Vec::new();
        if !self.has_target() {
            missing.extend(["rust".to_owned(), format!("rust-std-{TARGET}")]);
        }
        if !self.has_node() {
            missing.push("nodejs".to_owned());
        }
        if !missing.is_empty() && self.output("micromamba", &["--version"]).is_some() {
            let mut conda = self.command("micromamba")?;
            conda.arg(if self.conda.join("conda-meta").exists() { "install" } else { "create" });
            conda.args(["--yes", "--override-channels", "--channel", "conda-forge", "--prefix"]);
            finish(conda.arg(&self.conda).args(missing))?;
        }
        ensure!(self.has_target(), "Rust lacks the target; run `rustup target add {TARGET}`");
        ensure!(self.has_node(), "install Node.js {NODES} or later, with npm");
        Ok(())
    }

    fn has_target(&self) -> bool {
        let folder = self.output("rustc", &["--print", "target-libdir", "--target", TARGET]);
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    fn has_node(&self) -> bool {
        let has_npm = || self.npm().is_ok_and(|mut npm| npm.arg("--version").output().is_ok());
        self.output("node", &["--version"]).is_some_and(|it| is_recent_node(&it)) && has_npm()
    }

    /// The programs have to match the library's version in the lock file.
    fn install_wasm_bindgen(&self) -> Result<()> {
        let id = self.output("cargo", &["pkgid", "wasm-bindgen"]).unwrap_or_default();
        let (_, version) = id.rsplit_once('@').context("Cargo.lock has no wasm-bindgen")?;
        let is_installed = |program: &str| {
            self.output(program, &["--version"])
                .is_some_and(|it| it.split(' ').nth(1) == Some(version))
        };
        if BINDGEN_PROGRAMS.into_iter().all(is_installed) {
            return Ok(());
        }
        let mut cargo = self.command("cargo")?;
        cargo.args(["install", "wasm-bindgen-cli", "--force", "--version", version]);
        cargo.args(BINDGEN_PROGRAMS.map(|program| format!("--bin={program}")));
        finish(cargo.args(["--debug", "--root"]).arg(&self.cargo_root))
    }

    /// What a program prints, if it is there and succeeds.
    fn output(&self, program: &str, args: &[&str]) -> Option<String> {
        let output = self.command(program).ok()?.args(args).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Runs `command` to its end. What it prints goes to standard error, so as not to mix with a PATH.
pub fn finish(command: &mut Command) -> Result<()> {
    succeed(command.stdout(io::stderr()))
}

/// `version` is as in `v20.19.0`.
fn is_recent_node(version: &str) -> bool {
    let mut numbers =
        version.trim_start_matches('v').split('.').map_while(|it| it.parse::<u32>().ok());
    matches!(numbers.next().zip(numbers.next()), Some((20, 19..) | (22, 13..) | (24.., _)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_s_version_is_compared_by_number() {
        let versions = ["v20.19.0", "v22.13.0", "v100.0.0", "v20.9.0", "v21.7.3", "v22.1.0", ""];
        assert_eq!(versions.map(is_recent_node), [true, true, true, false, false, false, false]);
    }
}
