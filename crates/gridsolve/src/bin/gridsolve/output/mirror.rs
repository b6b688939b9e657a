//! The names of the files that `--out` writes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::input::{Input, Origin};
use crate::report::shown;

/// Where the answers to `input` go.
fn target(out: &Path, input: &Input) -> PathBuf {
    let mut target = out.join(match input.origin {
        Origin::Stdin => Path::new("stdin"),
        Origin::Argument(_) => Path::new("argument"),
        _ => input.relative_path(),
    });
    if target.extension() == Some("in".as_ref()) {
        target.set_extension("");
    }
    target.as_mut_os_string().push(".out");
    target
}

/// The file for each input, unless two would be one, or one would overwrite an input.
pub fn targets(out: &Path, inputs: &[Input]) -> Result<Vec<PathBuf>> {
    let targets: Vec<_> = inputs.iter().map(|input| target(out, input)).collect();
    let written = || targets.iter().zip(inputs).filter(|(_, input)| input.obstacle.is_none());
    let mut owners = HashMap::with_capacity(inputs.len());
    for (target, input) in written() {
        if let Some(first) = owners.insert(target.as_os_str(), input) {
            bail!("{first} and {input} would both be answered in {}", shown(target));
        }
    }
    for (target, input) in written() {
        let mut folders = target.ancestors().skip(1);
        if let Some(first) = folders.find_map(|folder| owners.get(folder.as_os_str())) {
            bail!("the answers to {first} would take the name of a folder for those to {input}");
        }
    }
    refuse_to_overwrite(written().map(|(target, _)| target.as_path()), inputs)?;
    Ok(targets)
}

/// Refuses to write any of `targets` that is one of `inputs`, by whatever name.
pub fn refuse_to_overwrite<'a>(
    targets: impl IntoIterator<Item = &'a Path>,
    inputs: impl IntoIterator<Item = &'a Input>,
) -> Result<()> {
    let existing = targets.into_iter().filter(|target| target.exists());
    let taken: HashMap<_, _> =
        existing.filter_map(|target| Some((target.canonicalize().ok()?, target))).collect();
    for input in inputs.into_iter().take_while(|_| !taken.is_empty()) {
        let path = if input.origin == Origin::Stdin { "/dev/stdin".as_ref() } else { &*input.path };
        if let Some(target) = path.canonicalize().ok().and_then(|path| taken.get(&path)) {
            bail!("writing {} would overwrite the input {input}", shown(target));
        }
    }
    Ok(())
}
