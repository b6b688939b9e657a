//! Whether words name or state a rule beyond those of classic Sudoku.

use grid_core::{Board, Regions};

/// How names begin that can mean nothing but a variant.
const VARIANTS: &str = "antiknight antiking antiqueen antidiag nonconsec thermo kropki renban \
    windoku xsudoku hypersudoku killercage killersudoku littlekiller extraregion regionsum \
    germanwhisper betweenline disjointgroup evenodd oddeven girandola futoshiki notouch";
/// Words that name a rule when they name a key, and often mean something else in a sentence.
const RULES: &str = "anti argyle arrow asterisk cage clone consecutive constraint diag diagonal \
    disjoint dot entropic even fortress greater hyper inequality inequalities irregular jigsaw \
    killer king knight magic odd palindrome parity quadruple samurai sandwich skyscraper sums \
    touch whisper xv zigzag zipper";
/// What the statement of a further rule can hardly do without.
const CLUES: &str = "line along circle sum differ adjacent shaded grey gray colored coloured \
    outside apart bulb marked ratio increase also addition";
/// Words that make a variant of a puzzle when they stand in its title.
const KINDS: &str = "killer cage jigsaw irregular diagonal hyper sandwich argyle knight \
    consecutive palindrome whisper xv";
/// A sentence states a further rule if it has a feature, and a subject before a demand.
const SUBJECTS: &str = "digit cell number value square diagonal cage";
const FEATURES: &str = "knight king diagonal diagonally cage arrow thermometer bulb palindrome \
    consecutive adjacent orthogonally shaded grey gray circle circled sum differ along parity odd \
    sandwiched window";
const DEMANDS: &str = "must cannot not never contain hold sum add total differ increase repeat";
/// The most words of a title. A longer line mentions a kind of puzzle in passing.
const LONGEST_TITLE: usize = 6;
/// The words in which the rules of classic Sudoku are put.
const CLASSIC: &str = "classic standard normal regular vanilla basic usual plain traditional \
    sudoku rule apply applies fill place put enter complete solve the a an grid board puzzle with \
    digit number value from to through so such that each every all row column and or box boxes \
    block square subgrid region cell empty contain has have must appear exactly only once one nine \
    no not without may can cannot repeat repeating repetition duplicate unique in into of is are \
    it x by good luck fun enjoy easy medium hard true zero blank missing represent denote \
    indicate mean stand filled occur twice more than same any be should include using use up \
    goal objective which where at most just single different distinct horizontal vertical";
const KILLER: &str = "killer cage sum add up total given small clue top left corner its their \
    within dashed shown";
const JIGSAW: &str = "jigsaw irregular irregularly shaped outlined bold";
const DIAGONAL: &str = "diagonal main both two long marked also along";

/// The words of `snake_case`, `camelCase` or spaced text.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    word_starts(text).map(|rest| {
        let is_end = |((_, next), last): &((usize, char), char)| {
            !next.is_alphabetic() || last.is_lowercase() && next.is_uppercase()
        };
        let end = rest.char_indices().skip(1).zip(rest.chars()).find(is_end);
        &rest[..end.map_or(rest.len(), |((end, _), _)| end)]
    })
}

/// The text from each word on.
fn word_starts(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_start = |&((_, first), before): &((usize, char), char)| {
        first.is_alphabetic()
            && (!before.is_alphabetic() || before.is_lowercase() && first.is_uppercase())
    };
    text.char_indices()
        .zip([' '].into_iter().chain(text.chars()))
        .filter(is_start)
        .map(|((start, _), _)| &text[start..])
}

/// Whether `text` has one of the words that `known` lists.
pub fn has_word(text: &str, known: &str) -> bool {
    words(text).any(|word| known.split(' ').any(|known| word.eq_ignore_ascii_case(known)))
}

/// Whether `known` lists the word, or its singular.
fn is_among(word: &str, known: &str) -> bool {
    let singular = word.trim_end_matches(['s', 'S']);
    known
        .split(' ')
        .any(|known| word.eq_ignore_ascii_case(known) || singular.eq_ignore_ascii_case(known))
}

/// Whether the text has a name such as `anti-knight`, which means a variant wherever it stands.
pub fn names_a_variant(text: &str) -> bool {
    word_starts(text).any(|rest| {
        let letters = || {
            rest.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        };
        VARIANTS.split(' ').any(|name| letters().take(name.len()).eq(name.bytes()))
    })
}

/// Whether a key or a label names a rule.
pub fn names_a_rule(text: &str) -> bool {
    let is_x = has_word(text, "x")
        && !text.contains(char::is_numeric)
        && (text.len() == 1 || has_word(text, "sudoku"));
    is_x || names_a_variant(text) || words(text).any(|word| is_among(word, RULES))
}

/// The sentences of a text, without its markup and its code.
fn sentences(text: &str) -> impl Iterator<Item = &str> {
    // A diagonal symmetry is no rule.
    text.split(['.', '!', '?', ';', '<', '>'])
        .filter(|sentence| !sentence.contains(['=', '{', '}', '[', '_']))
        .filter(|sentence| !sentence.contains("ymmetr"))
}

/// Whether the text has a title such as `Sudoku X` or `Killer 12`.
pub fn titles_a_variant(text: &str) -> bool {
    let is_title = |title: &&str| words(title).nth(LONGEST_TITLE).is_none() && !title.contains('/');
    sentences(text).filter(is_title).any(|title| {
        let is_x = |(first, second): (&str, &str)| {
            first.eq_ignore_ascii_case("sudoku") && second == "X" && !has_word(title, "wing")
        };
        words(title).any(|word| is_among(word, KINDS))
            || words(title).zip(words(title).skip(1)).any(is_x)
    })
}

/// Whether a sentence is like "Adjacent cells may not be consecutive".
fn is_further_rule(sentence: &str) -> bool {
    let has = |known| words(sentence).any(|word| is_among(word, known));
    let is_telling = |word: &&str| is_among(word, FEATURES) || is_among(word, DEMANDS);
    let mut from_subject = words(sentence).skip_while(|word| !is_among(word, SUBJECTS));
    // That a row sums to 45 follows from the classic rules.
    let is_classic = || sentence.contains("45") && has("row");
    from_subject.any(|word| is_among(word, DEMANDS))
        && has(FEATURES)
        && words(sentence).filter(is_telling).count() > 1
        && !is_classic()
}

/// Whether the text names a cell such as `r1c1`, as a step of a solution does.
fn names_a_cell(text: &str) -> bool {
    text.as_bytes().windows(4).any(|name| matches!(name, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']))
}

/// Whether the text states a rule beyond those of classic Sudoku.
pub fn adds_a_rule(text: &str) -> bool {
    let goes_on = |(_, more): (&str, &str)| {
        names_a_variant(more)
            || words(more).any(|word| is_among(word, RULES) || is_among(word, CLUES))
    };
    text.contains(' ')
        && (text.split_once("ules apply").is_some_and(goes_on)
            || !names_a_cell(text) && sentences(text).any(is_further_rule))
}

/// Whether the text speaks of nothing but the rules that `board` has.
pub fn is_kept(text: &str, board: &Board) -> bool {
    let is_jigsaw = !matches!(board.regions(), Regions::Boxes { .. });
    let stated = [
        (CLASSIC, true),
        (KILLER, !board.cages().is_empty()),
        (JIGSAW, is_jigsaw),
        (DIAGONAL, board.has_diagonals()),
    ];
    let is_stated = |word| stated.iter().any(|&(known, is_had)| is_had && is_among(word, known));
    let is_x = has_word(text, "x") && !text.contains(char::is_numeric);
    // What is said of rows and columns, or of blanks, may have a word or two of its own.
    let is_sentence_kept = |sentence| {
        let others: Vec<&str> = words(sentence).filter(|&word| !is_stated(word)).collect();
        let has = |known| words(sentence).any(|word| is_among(word, known));
        let is_telling = |word: &&str| {
            let lists = [RULES, CLUES, FEATURES, "extra area zone group"];
            lists.iter().any(|list| is_among(word, list))
                && !(is_among(word, "dot") && has("empty blank"))
        };
        others.is_empty()
            || others.len() <= 2
                && (has("row") && has("column") || has("empty blank"))
                && !others.iter().any(is_telling)
                && !names_a_variant(sentence)
    };
    words(text).next().is_some()
        && text.split(['.', '!', ';']).all(is_sentence_kept)
        && (!is_x || board.has_diagonals())
}

/// Whether a value, as text, leaves a rule switched off.
pub fn is_off(value: &str) -> bool {
    let offs = ["", "0", "0.0", "false", "no", "off", "null", "none", "nan", "~", "[]", "{}"];
    offs.iter().any(|off| value.trim().eq_ignore_ascii_case(off))
}
