//! A real course, from an LMS's download to its gradebook.

mod archives;
mod canvas;
mod clones;
mod decisions;
mod gradebooks;
mod gradescope;
mod lateness;
mod moodle;
mod regrades;
mod rosters;
mod starters;
mod teams;

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Desk, Ran, edit};

/// The width of the one hidden case, `widths/classified`.
pub(crate) const HIDDEN: u16 = 735;
const MARKING: &str = "course/grid/marking.yaml";

/// A course in `course`, in New York, whose `grid` has five cases of 20 points: `widths/1` to
/// `widths/4`, which have those widths, and the [`HIDDEN`] one.
pub(crate) fn course() -> Desk {
    let desk = Desk::new();
    desk.run("course init course").exits(0);
    desk.edit("course/course.yaml", "# time_zone", "time_zone");
    desk.edit("course/course.yaml", "[rust, c, cpp, csharp, python]", "[rust]");
    let case = |name: &str, width: u16, rest: &str| {
        format!("  - {{ name: '{name}', origin: [0, 0], size: [{width}, 1], cell: 1{rest} }}\n")
    };
    let visible: String = (1..=4).map(|width| case(&width.to_string(), width, "")).collect();
    let hidden = case("classified", HIDDEN, ", visibility: hidden, hint: classified hint");
    desk.write("course/grid/widths.yaml", format!("kind: grid.create\ncases:\n{visible}{hidden}"))
        .write("course/grid/suite.yaml", "version: 1\ntopics: [{ name: widths, points: 100 }]\n");
    desk.run("snapshot --course course --assignment grid").exits(0);
    desk
}

/// No copy of a shipped solution. It is right, except on canvases of these widths.
pub(crate) fn wrong_at(widths: &[u16]) -> Vec<u8> {
    let fault = format!(
        "    let widths: &[u16] = &{widths:?};
    if widths.contains(&(width as u16)) {{ return Grid::new(9, 9); }}
    let columns ="
    );
    edit(include_str!("unshipped_grid.rs.txt"), "    let columns =", &fault).into()
}

pub(crate) fn right() -> Vec<u8> {
    wrong_at(&[])
}

pub(crate) fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tar_gz(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(gzip);
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// For text whose characters are all in Latin-1.
pub(crate) fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

pub(crate) fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Desk {
    fn grade(&self, arguments: &str) -> Ran {
        self.run(&format!("grade {arguments} --course course --assignment grid"))
    }

    pub(crate) fn set_marking(&self, settings: &str) -> &Self {
        self.write(MARKING, format!("version: 1\n{settings}\n"))
    }

    fn add_marking(&self, settings: &str) -> &Self {
        self.write(MARKING, format!("{}{settings}\n", self.read(MARKING)))
    }

    /// For each row of a run's `scores.csv`, the student and these of their cells.
    pub(crate) fn cells(&self, run: &str, columns: &[&str]) -> Vec<String> {
        let text = self.read(&format!("{run}/scores.csv"));
        let line = |row: csv::Result<std::collections::HashMap<String, String>>| {
            let row = row.unwrap();
            let cells: Vec<&str> = ["student"].iter().chain(columns).map(|&it| &*row[it]).collect();
            cells.join(" ").trim_end().to_owned()
        };
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(line).collect()
    }

    pub(crate) fn marks(&self, run: &str) -> Vec<String> {
        self.cells(run, &["status", "score"])
    }
}
