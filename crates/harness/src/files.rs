//! Reading and writing users' files, wherever they are kept and however they were saved.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use walkdir::WalkDir;

use crate::InputError;

const MAX_TEXT_BYTES: u64 = 16 << 20;

type Embedded = BTreeMap<PathBuf, &'static [u8]>;

/// A folder on disk, or one that is compiled into the program.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    embedded: Option<Arc<Embedded>>,
}

impl Folder {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), embedded: None }
    }

    /// `label` stands for the folder in messages.
    pub fn embedded<'a>(
        label: &str,
        files: impl Iterator<Item = (&'a Path, &'static [u8])>,
    ) -> Self {
        let files = files.map(|(path, bytes)| (Path::new(label).join(path), bytes)).collect();
        Self { path: label.into(), embedded: Some(Arc::new(files)) }
    }

    pub(crate) fn empty() -> Self {
        Self::embedded("", std::iter::empty())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_on_disk(&self) -> bool {
        self.embedded.is_none()
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        Self { path: self.path.join(name), embedded: self.embedded.clone() }
    }

    pub fn has(&self, name: impl AsRef<Path>) -> bool {
        let path = self.path.join(name);
        self.embedded.as_ref().map_or_else(|| path.is_file(), |files| files.contains_key(&path))
    }

    pub fn read_text(&self, name: impl AsRef<Path>) -> Result<String, InputError> {
        let path = self.path.join(name);
        match self.embedded.as_ref().map(|files| files.get(&path)) {
            None => read_text(&path),
            Some(Some(bytes)) => Ok(decode(bytes)),
            Some(None) => Err(InputError::io(path, io::ErrorKind::NotFound.into())),
        }
    }

    pub fn read_bytes(&self, name: impl AsRef<Path>) -> Result<Vec<u8>, InputError> {
        let path = self.path.join(name);
        let bytes = match self.embedded.as_ref().map(|files| files.get(&path)) {
            None => fs::read(&path),
            Some(bytes) => bytes.map(|bytes| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|error| InputError::io(path, error))
    }

    /// The names of the folders directly inside, in order. An embedded folder tells of none.
    pub fn subfolders(&self) -> Vec<String> {
        let entries = self.is_on_disk().then(|| fs::read_dir(Path::new(".").join(&self.path)));
        let entries = entries.into_iter().flatten().flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let mut names: Vec<_> = folders.map(|it| it.file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    /// The files at any depth of the subfolder `name`, by their paths from here.
    pub fn files_under(&self, name: impl AsRef<Path>) -> Vec<PathBuf> {
        let root = self.path.join(name);
        let paths: Vec<PathBuf> = match &self.embedded {
            Some(files) => files.keys().filter(|path| path.starts_with(&root)).cloned().collect(),
            None => {
                let entries = WalkDir::new(root).into_iter().flatten();
                entries
                    .filter(|entry| entry.file_type().is_file())
                    .map(|file| file.into_path())
                    .collect()
            }
        };
        paths
            .iter()
            .filter_map(|path| Some(path.strip_prefix(&self.path).ok()?.to_owned()))
            .collect()
    }
}

/// Reads a text file in UTF-8, UTF-16 or Windows-1252, with any line endings.
pub fn read_text(path: &Path) -> Result<String, InputError> {
    if path.is_dir() {
        return Err(InputError::new(path, "this is a folder, and a file is needed"));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::io(path, error))?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        return Err(InputError::new(
            path,
            format!("the file is larger than the limit of {limit} MiB"),
        ));
    }
    Ok(decode(&bytes))
}

/// As [`read_text`] does, for bytes from elsewhere.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
        (None, _) if str::from_utf8(bytes).is_ok() => UTF_8,
        (None, _) => WINDOWS_1252,
    };
    let text: Cow<'_, str> = encoding.decode_with_bom_removal(bytes).0;
    // A tool that adds a mark to a marked file leaves two; DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Writes the whole file or leaves what was there, making its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // Opened by hand, since a temporary file's own mode would hide it from other users.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::decode;

    #[rstest]
    #[case::plain("é: 1\n".as_bytes())]
    #[case::marked("\u{feff}é: 1\r\n".as_bytes())]
    #[case::old_mac("é: 1\r".as_bytes())]
    #[case::windows_1252(b"\xe9: 1\r\n")]
    #[case::utf_16(b"\xff\xfe\xe9\0:\0 \x001\0\n\0")]
    #[case::unmarked_utf_16(b"\0\xe9\0:\0 \x001\0\n")]
    fn every_way_of_saving_gives_the_same_text(#[case] bytes: &[u8]) {
        assert_eq!(decode(bytes), "é: 1\n");
    }
}
