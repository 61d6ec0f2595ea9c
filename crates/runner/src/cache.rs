//! Values kept between runs, by the hash of all that they depend on.
//!
//! An entry is written whole or not at all, so any number of runs can share the folder. One that
//! is damaged or cannot be written only costs the time to make it again.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

use derive_more::Display;
use pathgrade_harness::{data, files};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::Bytes;

use crate::{child, os};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_UNUSED: Duration = DAY.saturating_mul(30);
const MOST_BYTES_A_SECTION: u64 = 2 << 30;
const CHECKSUM_BYTES: usize = 32;

pub struct Cache {
    folder: PathBuf,
    /// Tells this build of pathgrade from any other, whose judges may differ.
    program: Option<(u64, SystemTime)>,
}

#[derive(Clone, Copy, Display)]
#[display(rename_all = "lowercase")]
pub enum CacheSection {
    Builds,
    Outcomes,
}

impl Cache {
    /// In `PATHGRADE_CACHE` if it is set, and otherwise in the user's cache folder.
    pub(crate) fn usual_folder() -> PathBuf {
        let chosen = env::var_os("PATHGRADE_CACHE").filter(|path| !path.is_empty());
        chosen.map_or_else(|| dirs::cache_dir().unwrap_or_default().join("pathgrade"), Into::into)
    }

    pub(crate) fn open(folder: PathBuf) -> Self {
        let program = child::program_path().and_then(fs::metadata).ok();
        let cache = Self {
            folder: std::path::absolute(&folder).unwrap_or(folder),
            program: program.and_then(|file| Some((file.len(), file.modified().ok()?))),
        };
        for section in [CacheSection::Builds, CacheSection::Outcomes] {
            let section = cache.folder.join(section.to_string());
            // It holds students' work and hidden cases.
            let _ = fs::create_dir_all(&section)
                .and_then(|()| os::set_mode(&section, 0o700))
                .and_then(|()| prune_daily(&section));
        }
        cache
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn get<T: DeserializeOwned>(
        &self,
        section: CacheSection,
        key: &impl Serialize,
    ) -> Option<T> {
        let path = self.path(section, key)?;
        let bytes = fs::read(&path).ok()?;
        let (stored, body) = bytes.split_at_checked(CHECKSUM_BYTES)?;
        let _ = touch(&path);
        (stored == checksum(body).as_bytes()).then(|| data::decode(body).ok())?
    }

    pub fn put(&self, section: CacheSection, key: &impl Serialize, value: &impl Serialize) {
        let Some(path) = self.path(section, key) else { return };
        let body = data::encode(value);
        let _ = files::write_atomically(&path, &[checksum(&body).as_bytes(), &body].concat());
    }

    pub(crate) fn get_or_make<T: Serialize + DeserializeOwned, E>(
        &self,
        section: CacheSection,
        key: &impl Serialize,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.get(section, key)
            .map_or_else(|| make().inspect(|value| self.put(section, key, value)), Ok)
    }

    fn path(&self, section: CacheSection, key: &impl Serialize) -> Option<PathBuf> {
        let name = data::fingerprint(&(env!("CARGO_PKG_VERSION"), self.program?, key));
        Some(self.folder.join(section.to_string()).join(name))
    }
}

fn checksum(body: &[u8]) -> String {
    data::fingerprint(Bytes::new(body))
}

fn touch(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(SystemTime::now())
}

/// Keeps the entries that were used last.
fn prune_daily(section: &Path) -> io::Result<()> {
    let age = |file: &fs::Metadata| file.modified().ok()?.elapsed().ok();
    let marker = section.join("pruned");
    if fs::metadata(&marker).is_ok_and(|file| age(&file) < Some(DAY)) {
        return Ok(());
    }
    fs::write(&marker, "\n")?;
    let is_entry = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with(".tmp") || name.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let entries = fs::read_dir(section)?.flatten().filter(is_entry);
    let mut entries: Vec<_> =
        entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
    entries.sort_by_key(|(_, file)| Reverse(file.modified().ok()));
    let mut bytes = 0;
    for (path, file) in entries {
        bytes += file.len();
        if bytes > MOST_BYTES_A_SECTION || age(&file) > Some(LONGEST_UNUSED) {
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_is_a_miss_and_an_old_one_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::open(folder.path().into());
        let path = |key| cache.path(CacheSection::Builds, &key).unwrap();
        for key in ["kept", "damaged", "old"] {
            cache.put(CacheSection::Builds, &key, &7_u8);
        }
        let mut bytes = fs::read(path("damaged")).unwrap();
        bytes[CHECKSUM_BYTES] += 1;
        fs::write(path("damaged"), bytes).unwrap();
        for file in
            [path("old"), cache.folder.join(CacheSection::Builds.to_string()).join("pruned")]
        {
            let file = File::options().write(true).open(file).unwrap();
            file.set_modified(SystemTime::now() - DAY * 31).unwrap();
        }

        let cache = Cache::open(folder.path().into());
        let found = ["kept", "damaged", "old"].map(|key| cache.get(CacheSection::Builds, &key));
        assert_eq!(found, [Some(7_u8), None, None]);
    }
}
