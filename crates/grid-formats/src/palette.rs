//! The colours by which players tell rules apart, in a link and on a page.

use grid_core::variant::Rule;

/// `0xRRGGBB` for `rule` on a board of this size. All are light enough to write over.
pub fn colour(rule: &Rule, size: usize) -> u32 {
    match *rule {
        Rule::Renban { .. } => 0xeba3eb,
        Rule::Whispers { difference, .. } if difference as usize == size.div_ceil(2) => 0x8be38b,
        Rule::Whispers { .. } => 0xffb866,
        Rule::RegionSum { .. } => 0x86d6f7,
        Rule::Entropic { .. } => 0xffd3b8,
        Rule::Modular { .. } => 0x6fd1c4,
        Rule::Nabner { .. } => 0xe6d96e,
        Rule::Zipper { .. } => 0xc4b0f0,
        Rule::SlowThermometer { .. } => 0xb3cdf5,
        Rule::Between { .. } => 0xa9afb8,
        Rule::Lockout { .. } => 0x8fa6e8,
        Rule::DoubleArrow { .. } => 0xd987b0,
        Rule::RowIndexer { .. } => 0xa8d8f0,
        Rule::ColumnIndexer { .. } => 0xf5b5b5,
        Rule::BoxIndexer { .. } => 0xb5e3b5,
        _ => 0xcfd2d6,
    }
}
