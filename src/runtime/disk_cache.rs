//! Compiled programs on disk. The cache is disposable: any failure here only means compiling again.
//!
//! A file is a checksum of the rest, its key, the length of its text, the text, and the driver's binary.

use std::fs::{self, DirBuilder, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use xxhash_rust::xxh3::xxh3_128;

const LIMIT_BYTES: u64 = 256 << 20;
const EXTENSION: &str = "program";
const UNFINISHED_EXTENSION: &str = "unfinished";
/// An unfinished file of this age has lost its writer. If not, that writer only fails to add an entry.
const LONGEST_WRITE: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub(super) struct Entry {
    /// The kernels' signatures, which a driver need not keep in its binary.
    pub signatures: String,
    pub binary: Vec<u8>,
}

fn path_of(dir: &Path, key: u128) -> PathBuf {
    dir.join(format!("{key:032x}.{EXTENSION}"))
}

pub(super) fn load(dir: &Path, key: u128) -> Option<Entry> {
    let file = read_private(dir, &path_of(dir, key))?;
    let (checksum, body) = file.split_first_chunk()?;
    let (stored_key, rest) = body.split_first_chunk()?;
    if u128::from_le_bytes(*checksum) != xxh3_128(body) || u128::from_le_bytes(*stored_key) != key {
        return None;
    }
    let (text_bytes, rest) = rest.split_first_chunk()?;
    let (text, binary) = rest.split_at_checked(u32::from_le_bytes(*text_bytes) as usize)?;
    Some(Entry { signatures: str::from_utf8(text).ok()?.to_owned(), binary: binary.to_vec() })
}

/// The open file is checked as well as the folder, which whoever owns its parent could swap meanwhile.
fn read_private(dir: &Path, path: &Path) -> Option<Vec<u8>> {
    fs::metadata(dir).ok().filter(is_private)?;
    let (mut file, mut bytes) = (File::open(path).ok()?, Vec::new());
    file.metadata().ok().filter(|metadata| is_private(metadata) && metadata.len() <= LIMIT_BYTES)?;
    file.read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// Writes under a temporary name and renames, so that no reader sees half a file and writers need no lock.
pub(super) fn store(dir: &Path, key: u128, entry: &Entry) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)?;
    if !is_private(&fs::metadata(dir)?) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let text_bytes = (entry.signatures.len() as u32).to_le_bytes();
    let body = [&key.to_le_bytes()[..], &text_bytes, entry.signatures.as_bytes(), &entry.binary].concat();
    let mut file = tempfile::Builder::new().prefix("").suffix(&format!(".{UNFINISHED_EXTENSION}")).tempfile_in(dir)?;
    file.write_all(&xxh3_128(&body).to_le_bytes())?;
    file.write_all(&body)?;
    file.persist(path_of(dir, key))?;
    Ok(())
}

/// Deletes what killed writers left, and the oldest files beyond the size limit;
/// those of replaced drivers leave this way.
pub(super) fn clean_up(dir: &Path) -> io::Result<()> {
    shrink(dir, LIMIT_BYTES)
}

fn shrink(dir: &Path, limit_bytes: u64) -> io::Result<()> {
    let describe = |file: io::Result<fs::DirEntry>| {
        let (path, metadata) = file.and_then(|file| Ok((file.path(), file.metadata()?))).ok()?;
        Some((metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH), metadata.len(), path))
    };
    let mut files: Vec<_> = fs::read_dir(dir)?.filter_map(describe).collect();
    files.sort();
    let mut kept_bytes = 0u64;
    for (modified, bytes, path) in files.into_iter().rev() {
        let is_unwanted = match path.extension().and_then(|extension| extension.to_str()) {
            Some(EXTENSION) => {
                kept_bytes = kept_bytes.saturating_add(bytes);
                kept_bytes > limit_bytes
            }
            Some(UNFINISHED_EXTENSION) => modified.elapsed().is_ok_and(|age| age > LONGEST_WRITE),
            _ => false,
        };
        if is_unwanted {
            // Another process may have been first.
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

/// The files are executable code, so nobody else may be able to plant one.
#[cfg(unix)]
fn is_private(metadata: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    // SAFETY: geteuid has no preconditions.
    let user = unsafe { libc::geteuid() };
    metadata.uid() == user && metadata.mode() & 0o022 == 0
}

#[cfg(not(unix))]
fn is_private(_: &Metadata) -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry() -> Entry {
        Entry { signatures: "k\tint n".to_owned(), binary: (0..=255).collect() }
    }

    #[test]
    fn any_damaged_or_cut_file_is_a_miss() {
        let root = tempfile::tempdir().unwrap();
        let dir = root.path().join("cache");
        store(&dir, 7, &entry()).unwrap();
        assert_eq!(load(&dir, 7), Some(entry()));
        let whole = fs::read(path_of(&dir, 7)).unwrap();
        for index in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[index] ^= 1;
            for bytes in [&damaged, &whole[..index]] {
                fs::write(path_of(&dir, 7), bytes).unwrap();
                assert_eq!(load(&dir, 7), None, "byte {index}");
            }
        }
        fs::write(path_of(&dir, 8), whole).unwrap();
        assert_eq!(load(&dir, 8), None, "another key's file");
    }

    #[test]
    fn shrinking_keeps_to_the_limit_and_spares_other_files() {
        let root = tempfile::tempdir().unwrap();
        let dir = root.path().join("cache");
        for key in 0..5 {
            store(&dir, key, &entry()).unwrap();
        }
        fs::write(dir.join("notes.txt"), [0; 2000]).unwrap();
        shrink(&dir, 700).unwrap();
        assert_eq!((0..5).filter_map(|key| load(&dir, key)).count(), 2);
        assert!(dir.join("notes.txt").exists());
    }
}
