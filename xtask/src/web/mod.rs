//! `cargo xtask web`: builds the browser page and the npm package, and serves the page.

mod tools;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use xtask::workspace_root;

use self::tools::{TARGET, Tools, finish};
use crate::python::succeed;

/// Build the browser page into target/web, and serve it on 127.0.0.1
///
/// What is missing is installed first. The npm package is packed into target/npm.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Stop before serving
    #[arg(long)]
    build_only: bool,
    /// Build the WebAssembly in the dev profile: sooner done, but large and slow
    #[arg(long)]
    dev: bool,
    /// The port to serve on, or the next free one
    #[arg(long, default_value_t = 4173)]
    port: u16,
    /// Only install the tools, and print a PATH that has them
    #[arg(long, exclusive = true)]
    print_path: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let tools = Tools::install()?;
    if args.print_path {
        println!("{}", tools.path()?.display());
        return Ok(ExitCode::SUCCESS);
    }
    let web = workspace_root().join("crates/gridsolve-web");
    build_webassembly(&tools, &web, args.dev)?;
    build_page_and_package(&tools, &web)?;
    eprintln!("The page is in target/web, and the npm package in target/npm.");
    if !args.build_only {
        let mut vite = tools.command("node")?;
        vite.current_dir(&web).args(["node_modules/vite/bin/vite.js", "preview"]);
        vite.args(["--host", "127.0.0.1", "--port", &args.port.to_string()]);
        // It prints the address, and runs until it is interrupted.
        succeed(&mut vite)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn build_webassembly(tools: &Tools, web: &Path, is_dev: bool) -> Result<()> {
    let (profile, folder) = if is_dev { ("dev", "debug") } else { ("wasm", "wasm") };
    let target = workspace_root().join("target");
    let mut cargo = tools.command("cargo")?;
    cargo.args(["build", "--package", "gridsolve-web", "--target", TARGET, "--profile", profile]);
    // Either would replace the flags in .cargo/config.toml, and so turn SIMD off.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    finish(cargo.arg("--target-dir").arg(&target))?;

    let mut bindgen = tools.command("wasm-bindgen")?;
    bindgen.arg(target.join(TARGET).join(folder).join("gridsolve_web.wasm"));
    bindgen.args(["--target", "web", "--out-name", "gridsolve", "--omit-default-module-path"]);
    // After a trap the package starts again from fresh memory.
    bindgen.arg("--experimental-reset-state-function");
    if !is_dev {
        bindgen.args(["--remove-name-section", "--remove-producers-section"]);
    }
    finish(bindgen.arg("--out-dir").arg(web.join("npm/wasm")))
}

fn build_page_and_package(tools: &Tools, web: &Path) -> Result<()> {
    let npm = |args: &[&str]| finish(tools.npm()?.current_dir(web).args(args));
    let changed = |file| fs::metadata(web.join(file)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "--silent", "build"])?;

    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(workspace_root().join(licence), web.join("npm").join(licence))
            .with_context(|| format!("cannot copy {licence}"))?;
    }
    fs::create_dir_all(workspace_root().join("target/npm")).context("cannot make target/npm")?;
    npm(&["pack", "./npm", "--loglevel=warn", "--pack-destination", "../../target/npm"])
}
