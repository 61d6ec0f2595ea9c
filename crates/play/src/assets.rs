//! The page's files, which are in the program.

use std::path::Path;

use include_dir::{Dir, include_dir};
use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_report::{figure, parts};

use crate::reply::Reply;

const PAGE: &str = include_str!("../web/index.html");
const STYLE: &str = include_str!("../web/play.css");
const SCENES: &str = include_str!("../web/scenes.yaml");
static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

pub(crate) fn find(path: &str) -> Option<Reply> {
    let (content_type, body) = match path {
        "" => ("text/html", PAGE.replace("<!-- figures -->", &figure::assets())),
        "play.css" => ("text/css", [parts::STYLE, STYLE].concat()),
        _ if !path.ends_with(".js") => return None,
        _ => ("text/javascript", WEB.get_file(path)?.contents_utf8()?.to_owned()),
    };
    Some(Reply::ok(content_type, body))
}

/// The ten scenes of the keys 0 to 9.
pub(crate) fn scenes() -> Tree {
    Document::parse(Path::new("scenes.yaml"), SCENES.to_owned()).expect("it is valid").tree
}
