//! Telling whether two names lead to one file.

use std::fs::Metadata;

use walkdir::DirEntry;

/// What tells one regular file from another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileId {
    device: u64,
    inode: u64,
}

#[cfg(unix)]
impl FileId {
    pub fn of(file: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        file.is_file().then(|| Self { device: file.dev(), inode: file.ino() })
    }

    /// The file that standard input or output is redirected to.
    pub fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        Self::of(&std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }

    /// A test that costs no system call.
    pub fn may_be(self, entry: &DirEntry) -> bool {
        walkdir::DirEntryExt::ino(entry) == self.inode
    }
}

#[cfg(not(unix))]
impl FileId {
    pub fn of(_: &Metadata) -> Option<Self> {
        None
    }

    pub fn of_stream<S>(_: S) -> Option<Self> {
        None
    }

    pub fn may_be(self, _: &DirEntry) -> bool {
        false
    }
}
