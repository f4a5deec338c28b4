//! Reading and atomically writing whole files, so that a crash leaves either the old file or the new one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::text::words::quoted;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", tr!(store_no_home))]
    NoHome,
    #[error("{}", tr!(store_cannot_read, path = quoted(path), cause))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", tr!(store_newer, path = quoted(_0)))]
    Newer(PathBuf),
    #[error("{}", tr!(store_cannot_write, path = quoted(path), cause))]
    Write { path: PathBuf, cause: io::Error },
    #[error("{}", tr!(store_corrupt, path = quoted(path), cause))]
    Corrupt { path: PathBuf, cause: String },
    #[error("{}", tr!(store_in_use, path = quoted(_0)))]
    InUse(PathBuf),
    #[error("{}", tr!(store_other_kind, path = quoted(path), kind))]
    OtherKind { path: PathBuf, kind: &'static str },
}

#[cfg(test)]
thread_local!(static MAY_WRITE: std::cell::Cell<bool> = const { std::cell::Cell::new(true) });

/// From now on, this thread panics if it writes one of the user's files.
#[cfg(test)]
pub fn forbid_writes_on_this_thread() {
    MAY_WRITE.set(false);
}

pub(super) fn write_error(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    // Every write calls this function, whether or not it fails, so the check belongs here.
    #[cfg(test)]
    assert!(
        MAY_WRITE.get(),
        "{path:?} was written on the window's thread"
    );
    move |cause| StoreError::Write {
        path: path.into(),
        cause,
    }
}

fn labelled(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or("txt".as_ref());
    path.with_extension(label).with_added_extension(extension)
}

/// Returns `a.label.pgn` for `a.pgn`, with a number if that is taken.
pub(super) fn unused_name_beside(path: &Path, label: &str) -> PathBuf {
    unused_name(labelled(path, label))
}

/// The files that [`unused_name_beside`] has named, the oldest first.
pub(super) fn named_beside(path: &Path, label: &str) -> Vec<PathBuf> {
    /// Some may have been deleted since, so the numbers can have gaps.
    const MOST_TRIED: usize = 30;
    numbered(labelled(path, label))
        .take(MOST_TRIED)
        .filter(|path| path.exists())
        .collect()
}

pub(super) fn unused_name(wanted: PathBuf) -> PathBuf {
    let mut names = numbered(wanted);
    names
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default()
}

/// Returns numbered variants of a path: `a.pgn`, `a-2.pgn`, `a-3.pgn` and so on.
pub(super) fn numbered(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    (1u64..).map(move |number| {
        let stem = path.file_stem().unwrap_or_default().display();
        match number {
            1 => path.clone(),
            _ => path
                .with_file_name(format!("{stem}-{number}"))
                .with_added_extension(path.extension().unwrap_or_default()),
        }
    })
}

/// The file that a path leads to through any symbolic links. It need not exist yet.
pub(super) fn target(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

/// Writes the contents to a temporary file beside `path`, with any permissions that `path` has, and syncs it
/// to disk.
pub(super) fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let file = unsynced_draft(path, contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn unsynced_draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // We create the file ourselves, so that it gets the usual permissions and not a temporary file's.
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    Ok(file)
}

/// Replaces one of our own files. A file that the user names is written through [`super::Output`].
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), StoreError> {
    let target = target(path);
    draft(&target, contents.as_ref())
        .and_then(|draft| put_in_place(draft.into_temp_path(), &target))
        .map_err(write_error(path))
}

/// Where Windows allows it, this replaces a file that is being read. Tempfile's own `persist` never does.
pub(super) fn put_in_place(mut draft: TempPath, path: &Path) -> io::Result<()> {
    fs::rename(&draft, path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Writes a file unless one has that name, and says whether it did.
pub(super) fn create(path: &Path, text: &str) -> Result<bool, StoreError> {
    let draft = draft(path, text.as_bytes()).map_err(write_error(path))?;
    name_if_free(draft.into_temp_path(), path)
}

fn name_if_free(draft: TempPath, path: &Path) -> Result<bool, StoreError> {
    match draft.persist_noclobber(path) {
        Ok(()) => Ok(true),
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(refused) => Err(write_error(path)(refused.error)),
    }
}

/// Like [`create`], for many files in one folder. On Linux they wait for the disk together, and not one by one.
pub(super) fn create_all(
    folder: &Path,
    files: &[(PathBuf, String)],
) -> Result<Vec<bool>, StoreError> {
    let write = if cfg!(target_os = "linux") {
        unsynced_draft
    } else {
        draft
    };
    let drafted = |(path, text): &(PathBuf, String)| match path.exists() {
        true => Ok(None),
        false => write(path, text.as_bytes()).map(|file| Some(file.into_temp_path())),
    };
    let drafts: Vec<Option<TempPath>> = files
        .iter()
        .map(drafted)
        .collect::<io::Result<_>>()
        .map_err(write_error(folder))?;
    #[cfg(target_os = "linux")]
    if drafts.iter().any(Option::is_some) {
        let synced = fs::File::open(folder).and_then(|folder| Ok(rustix::fs::syncfs(folder)?));
        synced.map_err(write_error(folder))?;
    }
    let name = |(draft, (path, _)): (Option<TempPath>, &(PathBuf, String))| {
        draft.map_or(Ok(false), |draft| name_if_free(draft, path))
    };
    drafts.into_iter().zip(files).map(name).collect()
}

/// Waits until no other program or thread holds this lock, and holds it until the result is dropped.
pub(super) fn lock(path: &Path) -> Result<fs::File, StoreError> {
    let take = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Windows cannot lock a file that is open only for appending.
        let file = fs::File::create(path)?;
        file.lock().map(|()| file)
    };
    take().map_err(write_error(path))
}

/// Whether this system keeps a file name for a device, as Windows does `con` and `aux`.
#[cfg(windows)]
pub fn is_reserved(name: &str) -> bool {
    !sanitize_filename::is_sanitized(name)
}

#[cfg(not(windows))]
pub fn is_reserved(_: &str) -> bool {
    false
}
