//! The names of the files that `--out` writes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::atomic::follow_links;
use crate::cli::input::{Input, Origin};
use crate::cli::report::shown;

/// Where the answers to `input` go.
fn target(out: &Path, input: &Input) -> PathBuf {
    let name = input.path.to_str().unwrap_or_default();
    let mut target = out.join(match input.origin {
        Origin::Stdin | Origin::Argument(_) => Path::new(name.trim_matches(['<', '>'])),
        _ => input.relative_path(),
    });
    if target.extension() == Some("in".as_ref()) {
        target.set_extension("");
    }
    target.as_mut_os_string().push(".out");
    target
}

/// The file for each input, unless two would be one, or one would overwrite an input.
pub(super) fn targets(out: &Path, inputs: &[Input]) -> Result<Vec<PathBuf>> {
    let targets: Vec<_> = inputs.iter().map(|input| target(out, input)).collect();
    let written = || targets.iter().zip(inputs).filter(|(_, input)| input.obstacle.is_none());
    let mut owners = HashMap::with_capacity(inputs.len());
    for (target, input) in written() {
        if let Some(first) = owners.insert(target.as_os_str(), input) {
            bail!("{first} and {input} would both be answered in {}", shown(target));
        }
    }
    // A link is written through, so two names may be one file.
    if out.exists() && written().any(|(target, _)| target.is_symlink()) {
        let mut owners = HashMap::new();
        for (file, input) in
            written().filter_map(|(target, input)| Some((real_file(target)?, input)))
        {
            if let Some(first) = owners.insert(file.clone(), input) {
                bail!("{first} and {input} would both be answered in {}", shown(&file));
            }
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

/// The path without links of the regular file that writing `target` replaces or makes.
fn real_file(target: &Path) -> Option<PathBuf> {
    let file = follow_links(target).ok().filter(|file| file.is_file() || !file.exists())?;
    Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
}

/// Refuses to write any of `targets` that is one of `inputs`, by whatever name.
pub fn refuse_to_overwrite<'a>(
    targets: impl IntoIterator<Item = &'a Path>,
    inputs: impl IntoIterator<Item = &'a Input>,
) -> Result<()> {
    let existing = targets.into_iter().filter(|target| target.is_file());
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
