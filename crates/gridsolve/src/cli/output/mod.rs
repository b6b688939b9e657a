//! From answers to bytes on standard output or in files.
//!
//! Each thread writes its batch into a [`Chunk`]. The [`Destination`] takes the chunks in order, and adds
//! what depends on that order: headers, separators and file names.

mod array;
mod atomic;
mod chunk;
mod chunk_writer;
mod destination;
mod document;
mod fields;
mod files;
mod mirror;
mod parts;
mod puzzles;
mod record_writer;
mod settings;
mod signals;
mod stdout;

pub use array::Array;
pub use atomic::{AtomicFile, remove_temporary_files};
pub use chunk::Chunk;
pub use chunk_writer::ChunkWriter;
pub use destination::Destination;
pub use mirror::refuse_to_overwrite;
pub use puzzles::changed;
pub use record_writer::{RecordWriter, Spacing};
pub use settings::{Form, Output, OutputSettings};
pub use signals::clean_up_on_signals;
pub use stdout::{commit, print, redirect, refuse_terminal, stdout};
