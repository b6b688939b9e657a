//! How contest archives name a test's two files.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The endings of answers. Polygon's is `a`.
const ENDINGS: [&str; 7] = ["out", "ans", "a", "expected", "sol", "ok", "output"];
/// The endings of inputs.
const INPUT_ENDINGS: [&str; 3] = ["in", "input", "dat"];
/// Words in the names of inputs and of their folders, and what takes their place for answers.
const WORDS: [(&str, &str); 7] = [
    ("input", "output"),
    ("input", "answer"),
    ("input", "expected"),
    ("inputs", "outputs"),
    ("inputs", "answers"),
    ("in", "out"),
    ("in", "ans"),
];

/// The paths at which the answer to the input at `path` may be, the likeliest first.
///
/// For `1.in` they include `1.out` and `1.ANS`; for `01`, `01.a`; for `input/input1.txt`,
/// `input/output1.txt` and `output/output1.txt`.
pub fn answer_names(path: &Path) -> Vec<PathBuf> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Vec::new() };
    let has_ending = path.extension().is_some_and(|ending| is_one_of(ending, &INPUT_ENDINGS));
    let stem = if has_ending { path.file_stem().unwrap_or(name) } else { name };
    let endings = ENDINGS.iter().flat_map(|ending| [(*ending).to_owned(), ending.to_uppercase()]);
    let mut names: Vec<PathBuf> = Vec::new();
    for ending in endings {
        names.push([stem, ending.as_ref()].join(OsStr::new(".")).into());
    }
    names.extend(respelled(name).map(PathBuf::from));
    let mut paths: Vec<PathBuf> = names.iter().map(|name| folder.join(name)).collect();
    for other in folder.file_name().into_iter().flat_map(respelled) {
        let other = folder.with_file_name(other);
        paths.extend(names.iter().map(|name| other.join(name)).chain([other.join(name)]));
    }
    paths
}

/// Whether the name alone says that the file is a test's input: `a.in`, `input3.txt`, `in/a.txt` or `07`.
pub fn is_named_as_input(path: &Path) -> bool {
    let Some(name) = path.file_name() else { return false };
    let ending = path.extension();
    let is_in_folder = path
        .parent()
        .and_then(Path::file_name)
        .is_some_and(|folder| WORDS.iter().any(|(word, _)| folder.eq_ignore_ascii_case(word)));
    // `input.py` is someone's program.
    let is_text = ending.is_none_or(|ending| is_one_of(ending, &["txt"]) || is_number(ending));
    ending.is_some_and(|ending| is_one_of(ending, &INPUT_ENDINGS))
        || is_number(name)
        || is_text && (is_in_folder || respelled(name).next().is_some())
}

fn is_number(text: &OsStr) -> bool {
    text.as_encoded_bytes().iter().all(u8::is_ascii_digit)
}

fn is_one_of(text: &OsStr, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// The name with each word for an input turned into one for an answer, in the same case.
fn respelled(name: &OsStr) -> impl Iterator<Item = String> {
    let name = name.to_str().unwrap_or_default();
    WORDS.into_iter().filter_map(move |(input, answer)| {
        let lower = name.to_ascii_lowercase();
        let (start, _) = lower.match_indices(input).find(|&(start, _)| {
            !lower[..start].ends_with(char::is_alphabetic)
                && !lower[start + input.len()..].starts_with(char::is_alphabetic)
        })?;
        let (before, (word, after)) = (&name[..start], name[start..].split_at(input.len()));
        let capitals = match word.bytes().filter(u8::is_ascii_uppercase).count() {
            few @ ..=1 => few,
            _ => answer.len(),
        };
        let (upper, lower) = answer.split_at(capitals);
        Some(format!("{before}{}{lower}{after}", upper.to_ascii_uppercase()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_common_namings_are_known() {
        for (input, answer) in [
            ("t/1.in", "t/1.ans"),
            ("1.IN", "1.OUT"),
            ("01", "01.a"),
            ("a.csv", "a.csv.out"),
            ("input1.txt", "output1.txt"),
            ("INPUT.TXT", "OUTPUT.TXT"),
            ("queen.in.3", "queen.out.3"),
            ("main_in.txt", "main_out.txt"),
            ("t/input/input00.txt", "t/output/output00.txt"),
            ("In/7.txt", "Out/7.txt"),
        ] {
            assert!(answer_names(input.as_ref()).contains(&answer.into()), "{input}");
            assert_eq!(is_named_as_input(input.as_ref()), input != "a.csv", "{input}");
        }
        for other in ["main.txt", "input.py", "01.a", "output1.txt", "README"] {
            assert!(!is_named_as_input(other.as_ref()), "{other}");
        }
    }
}
