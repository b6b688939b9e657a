//! The variant puzzles to time: read from folders, or generated.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use grid_core::{Board, Cage, Grid, Variant};
use sudoku_gen::Generator;
use walkdir::WalkDir;

/// The f-puzzles `.json` files of one folder, or the boards of one `.jsonl` file.
#[derive(Default)]
pub struct VariantSet {
    pub files: Vec<PathBuf>,
    /// Each with its name: its file's stem, and `#` and its line number if that has several.
    pub puzzles: Vec<(String, Variant)>,
}

/// The sets by name, with the files whose paths contain one of `wanted`, if any is.
pub fn read(folders: &[PathBuf], wanted: &[String]) -> Result<BTreeMap<String, VariantSet>> {
    let mut sets = BTreeMap::<_, VariantSet>::new();
    for entry in folders.iter().flat_map(|folder| WalkDir::new(folder).sort_by_file_name()) {
        let path = entry?.into_path();
        let is_wanted =
            wanted.is_empty() || wanted.iter().any(|text| path.to_string_lossy().contains(text));
        let (name, puzzles) = match path.extension().and_then(|extension| extension.to_str()) {
            Some("json") if is_wanted => (stem(path.parent().unwrap_or(&path)), fpuzzles(&path)),
            Some("jsonl") if is_wanted => (stem(&path), boards(&path)),
            _ => continue,
        };
        let set = sets.entry(name).or_default();
        set.puzzles.extend(puzzles.with_context(|| format!("cannot read {}", path.display()))?);
        set.files.push(path);
    }
    sets.retain(|_, set| !set.puzzles.is_empty());
    Ok(sets)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn fpuzzles(path: &Path) -> Result<Vec<(String, Variant)>> {
    let json = serde_json::from_slice(&fs::read(path)?)?;
    let (puzzle, _) = grid_formats::fpuzzles::read(&json).map_err(|cause| anyhow!(cause))?;
    Ok(vec![(stem(path), puzzle)])
}

fn boards(path: &Path) -> Result<Vec<(String, Variant)>> {
    let board = |(number, line): (usize, &str)| {
        Ok((format!("{}#{number}", stem(path)), serde_json::from_str::<Board>(line)?.into()))
    };
    (1..).zip(fs::read_to_string(path)?.lines()).map(board).collect()
}

/// Killers with no given, as JSON lines. Some have several solutions.
pub fn generated_killers() -> Result<String> {
    let mut rng = Rng::with_seed(1);
    let mut lines = String::new();
    for puzzle in Generator::new(3).puzzles(0..100)? {
        let verdict = sudoku_simd::Solver::new().solve(&puzzle);
        let cages = random_cages(
            verdict.solution().context("a generated puzzle has a solution")?,
            &mut rng,
        );
        lines += &(serde_json::to_string(&Board::new(vec![0; 81])?.with_cages(cages)?)? + "\n");
    }
    Ok(lines)
}

/// Each cell joins the cage above it or to its left, if that has room and lacks its digit.
fn random_cages(solution: &Grid, rng: &mut Rng) -> Vec<Cage> {
    const LARGEST: usize = 5;
    let (digits, mut cages) = (solution.values(), Vec::<Cage>::new());
    for (cell, &digit) in digits.iter().enumerate() {
        let touches = |&other: &usize| other + 9 == cell || other + 1 == cell && cell % 9 != 0;
        let has_room = |cage: &&mut Cage| {
            cage.cells.len() < LARGEST
                && cage.cells.iter().any(touches)
                && cage.cells.iter().all(|&other| digits[other] != digit)
        };
        match rng.choice(Vec::from_iter(cages.iter_mut().filter(has_room))) {
            Some(cage) => {
                *cage = Cage::new(cage.sum + u32::from(digit), [&cage.cells[..], &[cell]].concat())
            }
            None => cages.push(Cage::new(digit.into(), [cell])),
        }
    }
    cages
}
