//! Opens the archives among one student's files, in memory and within limits.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use pathgrade_runner::work::split;
use zip::ZipArchive;

use super::entry_names::{clean_path, place, zip_name};
use super::names;
use super::tree::{Content, MAX_ENTRIES, Tree};
use crate::own_cases::is_yaml;

/// A larger YAML file is left unread, like any other that is no code.
const MOST_CASE_FILE_BYTES: u64 = 1 << 20;
const MAX_BYTES: u64 = 100 << 20;
const MAX_NESTING: usize = 3;
/// Those that are passed over count too, since a zip's whole list is held in memory.
const MAX_ZIP_ENTRIES: usize = 200_000;
const MAX_PATH_BYTES: usize = 4096;
/// Enough to hold a tar's mark.
const HEAD_BYTES: u64 = 512;

#[derive(Clone, Copy)]
enum Format {
    Zip,
    Gzip,
    Tar,
}

/// Each error is a sentence that names the student's file.
pub(crate) struct Unpacker<'a> {
    tree: Tree,
    /// Only archives on the way to it are opened, so that a pin gets past a damaged one.
    pin: Option<&'a str>,
    bytes_left: u64,
    nesting: usize,
}

impl<'a> Unpacker<'a> {
    pub(crate) fn new(pin: Option<&'a str>) -> Self {
        Self { tree: Tree::default(), pin, bytes_left: MAX_BYTES, nesting: 0 }
    }

    pub(crate) fn finish(self) -> Tree {
        self.tree
    }

    pub(crate) fn add_from_disk(&mut self, name: &str, path: &Path) -> Result<(), String> {
        let mut listed = Tree::default();
        listed.add_from_disk(name, path)?;
        self.tree.has_links |= listed.has_links;
        for (name, content) in listed.files {
            let Content::OnDisk(path) = &content else { continue };
            let unreadable = |error| format!("{name} cannot be read: {error}.");
            let mut file = File::open(path).map_err(unreadable)?;
            let head = read_up_to(&mut file, HEAD_BYTES).map_err(unreadable)?;
            match self.format_to_open(&name, &head)? {
                Some(format) => {
                    file.rewind().map_err(unreadable)?;
                    self.open(&name, format, io::BufReader::new(file))?;
                }
                None => self.insert(&name, content)?,
            }
        }
        Ok(())
    }

    /// Adds an entry of a zip as `inside`, under `folder`.
    pub(crate) fn add_from_zip<R: Read + Seek>(
        &mut self,
        folder: &str,
        inside: &str,
        zip: &mut ZipArchive<R>,
        index: usize,
    ) -> Result<(), String> {
        let Some(name) = place(folder, inside)? else { return Ok(()) };
        let mut entry = zip.by_index(index).map_err(damaged(&name))?;
        if entry.is_symlink() {
            let target = read_up_to(&mut entry, MAX_PATH_BYTES as u64).map_err(damaged(&name))?;
            return self.pass_link(&name, split(inside).0, &target);
        }
        // The LMS's own zip is no student's doing, so only what is read from it counts.
        let declared = if self.nesting > 0 { entry.size() } else { 0 };
        self.add(&name, &mut entry, declared)
    }

    /// `declared` is the size that counts even if the file is of no use, and is not read.
    fn add(&mut self, name: &str, reader: &mut dyn Read, declared: u64) -> Result<(), String> {
        self.spend(name, declared)?;
        let mut bytes = read_up_to(reader, HEAD_BYTES).map_err(damaged(name))?;
        let format = self.format_to_open(name, &bytes)?;
        let may_hold_cases = is_yaml(name) && declared <= MOST_CASE_FILE_BYTES;
        if format.is_none() && !names::is_code(name) && !may_hold_cases && self.pin != Some(name) {
            return self.insert(name, Content::Unread);
        }
        let mut rest = reader.take(self.bytes_left + declared + 1);
        rest.read_to_end(&mut bytes).map_err(damaged(name))?;
        self.spend(name, (bytes.len() as u64).saturating_sub(declared))?;
        match format {
            Some(format) => self.open(name, format, Cursor::new(bytes)),
            None => self.insert(name, Content::Unpacked(bytes)),
        }
    }

    fn format_to_open(&self, name: &str, head: &[u8]) -> Result<Option<Format>, String> {
        let is_beside_the_pin =
            |pin: &str| !Path::new(pin).starts_with(name) && !Path::new(name).starts_with(pin);
        if names::is_document(name) || self.pin.is_some_and(is_beside_the_pin) {
            return Ok(None);
        }
        match format_of(head) {
            None if names::is_named_as_archive(name) => {
                Err(damaged(name)("it is no zip, tar or gzip"))
            }
            format => Ok(format),
        }
    }

    fn open(&mut self, name: &str, format: Format, file: impl Read + Seek) -> Result<(), String> {
        if self.nesting == MAX_NESTING {
            return Err(format!("{name} is past the limit of {MAX_NESTING} nested archives."));
        }
        self.nesting += 1;
        match format {
            Format::Zip => self.open_zip(name, file),
            Format::Gzip => self.open_gzip(name, file),
            Format::Tar => self.open_tar(name, &mut { file }),
        }?;
        self.nesting -= 1;
        Ok(())
    }

    fn open_zip(&mut self, name: &str, mut file: impl Read + Seek) -> Result<(), String> {
        if count_zip_entries(&mut file).map_err(damaged(name))? > MAX_ZIP_ENTRIES {
            return Err(format!(
                "{name} lists over {MAX_ZIP_ENTRIES} entries, and the limit is {MAX_ENTRIES} files."
            ));
        }
        let mut zip = ZipArchive::new(file).map_err(damaged(name))?;
        if zip.has_duplicate_names() {
            return Err(format!("{name} holds two files of one name."));
        }
        let paths: Vec<String> = zip.file_names_raw().map(zip_name).collect();
        let mut files = paths.iter().enumerate().filter(|(_, path)| !path.ends_with('/'));
        files.try_for_each(|(index, path)| self.add_from_zip(name, path, &mut zip, index))
    }

    fn open_gzip(&mut self, name: &str, file: impl Read) -> Result<(), String> {
        let mut plain = MultiGzDecoder::new(file);
        let head = read_up_to(&mut plain, HEAD_BYTES).map_err(damaged(name))?;
        let is_tar = matches!(format_of(&head), Some(Format::Tar));
        let mut plain = Cursor::new(head).chain(plain);
        if is_tar {
            return self.open_tar(name, &mut plain);
        }
        let stem = split(name).1.rsplit_once('.').map_or("unpacked", |(stem, _)| stem);
        self.add(&format!("{name}/{stem}"), &mut plain, 0)
    }

    fn open_tar(&mut self, name: &str, stream: &mut dyn Read) -> Result<(), String> {
        // A tar has no index, so even what is passed over must be unpacked, and counts.
        let allowed = self.bytes_left;
        let mut tar = tar::Archive::new(stream.take(allowed + 1));
        let outcome = self.add_tar_entries(name, &mut tar);
        // The checksum of a gzip is at its very end.
        let mut stream = tar.into_inner();
        let outcome = outcome
            .and_then(|()| io::copy(&mut stream, &mut io::sink()).map(drop).map_err(damaged(name)));
        let (read, counted) = (allowed + 1 - stream.limit(), allowed - self.bytes_left);
        self.spend(name, read.saturating_sub(counted)).and(outcome)
    }

    fn add_tar_entries(
        &mut self,
        archive: &str,
        tar: &mut tar::Archive<impl Read>,
    ) -> Result<(), String> {
        for entry in tar.entries().map_err(damaged(archive))? {
            let mut entry = entry.map_err(damaged(archive))?;
            let link_bytes = entry.link_name_bytes().map_or(0, |target| target.len());
            if entry.path_bytes().len().max(link_bytes) > MAX_PATH_BYTES {
                return Err(format!("{archive} holds a path of over {MAX_PATH_BYTES} bytes."));
            }
            let inside = zip_name(&entry.path_bytes());
            let Some(name) = place(archive, &inside)? else { continue };
            let (kind, size) = (entry.header().entry_type(), entry.size());
            if kind.is_symlink() || kind.is_hard_link() {
                let from = if kind.is_symlink() { split(&inside).0 } else { "" };
                self.pass_link(&name, from, &entry.link_name_bytes().unwrap_or_default())?;
            } else if kind.is_file() {
                self.add(&name, &mut entry, size)?;
            }
        }
        Ok(())
    }

    /// `from` is the folder that `target` is relative to, inside the archive.
    fn pass_link(&mut self, name: &str, from: &str, target: &[u8]) -> Result<(), String> {
        let target = zip_name(target);
        if clean_path(&target).is_none()
            && (!target.starts_with('.') || clean_path(&format!("{from}{target}")).is_none())
        {
            return Err(format!("{name} is a link to {target}, outside its archive."));
        }
        self.tree.has_links = true;
        Ok(())
    }

    fn insert(&mut self, name: &str, content: Content) -> Result<(), String> {
        if self.tree.files.len() >= MAX_ENTRIES {
            return Err(format!("With {name}, the submission holds over {MAX_ENTRIES} files."));
        }
        match (self.tree.files.get(name), &content) {
            (Some(Content::Unpacked(old)), Content::Unpacked(new)) if old != new => {
                return Err(format!("There are two different files named {name}."));
            }
            _ => self.tree.files.insert(name.to_owned(), content),
        };
        Ok(())
    }

    fn spend(&mut self, name: &str, bytes: u64) -> Result<(), String> {
        let too_large = || format!("{name} unpacks past the limit of {} MiB.", MAX_BYTES >> 20);
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

/// Uploads are renamed, so an archive is known by its content.
fn format_of(head: &[u8]) -> Option<Format> {
    match head {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Format::Zip),
        [0x1f, 0x8b, ..] => Some(Format::Gzip),
        _ if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar ")) && head.contains(&0) => {
            Some(Format::Tar)
        }
        _ => None,
    }
}

/// By the mark that begins each entry of the list, which `ZipArchive` would load before it tells.
fn count_zip_entries(zip: impl Read) -> io::Result<usize> {
    let mut last = 0_u32;
    io::BufReader::new(zip).bytes().try_fold(0, |count, byte| {
        last = last << 8 | u32::from(byte?);
        Ok(count + usize::from(last.to_be_bytes() == *b"PK\x01\x02"))
    })
}

fn read_up_to(reader: &mut (impl Read + ?Sized), limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes).map(|_| bytes)
}

/// Makes a sentence of an error that came of reading `name`.
fn damaged<E: ToString>(name: &str) -> impl Fn(E) -> String {
    move |error| {
        // A parser may quote the bytes that it stumbled on.
        let cause: String =
            error.to_string().chars().take_while(|c| !c.is_control()).take(100).collect();
        format!("{name} is damaged or locked: {cause}.")
    }
}
