//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, RwLock};

use tempfile::{Builder, TempPath};

use crate::cli::lock::lock;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The temporary names in use, which a signal must not leave behind.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// Read-locked while a name is made, so that a signal's clean-up cannot miss one.
static NAMING: RwLock<()> = RwLock::new(());

/// A file that gets its name on [`commit`](Self::commit), and otherwise vanishes.
#[derive(Debug)]
pub struct AtomicFile {
    file: File,
    target: PathBuf,
    staging: Staging,
}

/// Where the bytes are until they are whole.
#[derive(Debug)]
enum Staging {
    Nameless,
    /// Where the system has no nameless files.
    Named(Draft),
    /// In the target itself, which is a device or a pipe and must not be replaced.
    None,
}

impl AtomicFile {
    /// Starts a file that will replace `target`, or the file that it links to, and keep that one's
    /// permissions. Its folder is made if need be.
    pub fn create(target: &Path) -> io::Result<Self> {
        let mut old = fs::symlink_metadata(target).ok();
        let is_link = old.as_ref().is_some_and(Metadata::is_symlink);
        if is_link {
            old = fs::metadata(target).ok();
        }
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let file = File::options().write(true).open(target)?;
            return Ok(Self { file, target: target.to_owned(), staging: Staging::None });
        }
        let target = if is_link { follow_links(target)? } else { target.to_owned() };
        let folder = folder_of(&target);
        let open = || match nameless::create(folder) {
            Ok(file) => Ok((file, Staging::Nameless)),
            Err(_) => Draft::create(folder).map(|(file, draft)| (file, Staging::Named(draft))),
        };
        let (file, staging) =
            open().or_else(|_| fs::create_dir_all(folder).and_then(|()| open()))?;
        if let Some(old) = old {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(old.permissions());
        }
        Ok(Self { file, target, staging })
    }

    pub fn commit(self) -> io::Result<()> {
        let _naming = NAMING.read();
        let link = |name: &Path| nameless::link(&self.file, name);
        match &self.staging {
            Staging::None => Ok(()),
            Staging::Named(draft) => fs::rename(&draft.0, &self.target),
            Staging::Nameless => match link(&self.target) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    Ok(hidden().make_in(folder_of(&self.target), link)?.persist(&self.target)?)
                }
                linked => linked,
            },
        }
    }
}

/// Where a symbolic link leads. Unlike `canonicalize`, it allows that no file is there yet.
pub(super) fn follow_links(link: &Path) -> io::Result<PathBuf> {
    let mut path = link.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("symbolic links lead round in a loop"))
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn hidden() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".gridsolve-");
    builder
}

/// A hidden temporary name, deleted on drop.
#[derive(Debug)]
struct Draft(TempPath);

impl Draft {
    fn create(folder: &Path) -> io::Result<(File, Self)> {
        let _naming = NAMING.read();
        // `tempfile_in` would make a file that only its owner can read.
        let (file, name) = hidden().make_in(folder, |name| File::create_new(name))?.into_parts();
        lock(&DRAFTS).push(name.to_path_buf());
        Ok((file, Self(name)))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // In the other order, a signal between the two lines would leave the file behind.
        let _ = fs::remove_file(&self.0);
        lock(&DRAFTS).retain(|name| *name != *self.0);
    }
}

/// Removes the unfinished files. No other is made or named while the result is held.
pub fn remove_temporary_files() -> impl Sized {
    let naming = NAMING.write();
    for name in lock(&DRAFTS).iter() {
        let _ = fs::remove_file(name);
    }
    naming
}

/// Files with no name yet, of which even `kill -9` leaves nothing.
#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;
    use std::sync::LazyLock;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    use super::{File, Path, io};

    const OPEN_FILES: &str = "/proc/self/fd";

    pub fn create(folder: &Path) -> io::Result<File> {
        static CAN_LINK: LazyLock<bool> = LazyLock::new(|| Path::new(OPEN_FILES).exists());
        if !*CAN_LINK {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        Ok(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        let open_file = format!("{OPEN_FILES}/{}", file.as_raw_fd());
        Ok(rustix::fs::linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::{File, Path, io};

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_file_stays_until_the_new_one_is_whole() {
        let with_draft = |target: &Path| {
            let (file, draft) = Draft::create(folder_of(target))?;
            Ok(AtomicFile { file, target: target.to_owned(), staging: Staging::Named(draft) })
        };
        for create in [AtomicFile::create, with_draft] {
            let folder = tempfile::tempdir().unwrap();
            let target = folder.path().join("a.out");
            for (text, commits, expected) in [("1", true, "1"), ("2", false, "1"), ("3", true, "3")]
            {
                let mut file = create(&target).unwrap();
                file.write_all(text.as_bytes()).unwrap();
                assert_ne!(fs::read_to_string(&target).unwrap_or_default(), text);
                if commits {
                    file.commit().unwrap()
                } else {
                    drop(file)
                }
                assert_eq!(fs::read_to_string(&target).unwrap(), expected);
                assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
            }
        }
    }
}
