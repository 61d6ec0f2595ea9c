//! A bad archive fails its own student, and no one else.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{course, right, tar_gz, zip};

fn zip_with_link(target: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("grid.rs", target, SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_bad_archive_gets_its_cause_and_no_mark() {
    let work = [("grid.rs", right())];
    let mut flipped = zip(&work);
    flipped[300] ^= 0xff;
    let nested = (0..4).fold(right(), |inner, _| zip(&[("in.zip", inner)]));
    // A gzip may be many streams end to end, which makes a large one cheap.
    let bomb = [gzip(b"// grid"), gzip(&[b' '; 1 << 20]).repeat(101)].concat();
    let archives = [
        ("absolute.zip", zip(&[("/grid.rs", right())]), "which reaches outside its folder"),
        ("bomb.rs.gz", bomb, "unpacks past the limit of 100 MiB"),
        ("climbs.zip", zip(&[("../good/grid.rs", vec![])]), "which reaches outside its folder"),
        ("cut.tgz", tar_gz(&work)[..500].into(), "is damaged"),
        ("flipped.zip", flipped, "is damaged"),
        ("linked.zip", zip_with_link("../good/grid.rs"), "is a link to ../good/grid.rs"),
        ("nested.zip", nested, "past the limit of 3 nested archives"),
        ("sealed.7z", b"7z".into(), "only zip, tar and gzip can"),
        ("text.zip", b"not an archive".into(), "it is no zip, tar or gzip"),
    ];
    let desk = course();
    desk.write("class/good/grid.rs", right());
    for (name, bytes, _) in &archives {
        desk.write(&format!("class/{name}"), bytes);
    }
    let before = desk.files("class");
    desk.grade("class --out out").exits(0).says("1 of 10 marked").says("attention (9)");
    assert!(desk.files("class") == before);

    let mut rows = desk.cells("out", &["status", "score", "attention"]);
    assert_eq!(rows.remove(5), "good graded 100");
    for (row, (name, _, cause)) in rows.iter().zip(archives) {
        assert!(
            row.contains("no_submission") && row.contains(name) && row.contains(cause),
            "{row}"
        );
    }
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_pin_gets_past_a_damaged_archive_and_a_wrong_pin_is_told() {
    let desk = course();
    desk.write("class/a/grid.rs", right()).write("class/a/backup.zip", "PK\x03\x04 cut short");
    desk.grade("class --out out").exits(0).says("backup.zip is damaged");
    desk.set_marking("pins: [{ student: a, file: gird.rs }]");
    desk.grade("class --out out").exits(0).says("The pinned file gird.rs is not among");
    desk.set_marking("pins: [{ student: a, file: grid.rs }]").grade("class --out out").exits(0);
    assert_eq!(desk.marks("out"), ["a graded 100"]);
}

#[test]
fn a_damaged_download_is_refused_whole() {
    let desk = course();
    desk.write("class.zip", &zip(&[("a.rs", right())])[..400]);
    desk.grade("class.zip").exits(2).says("class.zip: the zip is damaged");
    desk.write("class.zip", zip(&[])).grade("class.zip").exits(2).says("holds no submissions");
}
