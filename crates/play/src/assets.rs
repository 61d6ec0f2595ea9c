//! The page's files, which are in the program.

use std::path::Path;

use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_report::{figure, parts};

use crate::http::{Response, Status};

macro_rules! scripts {
    ($($name:literal),*) => {
        [$((concat!("/", $name, ".js"), include_str!(concat!("../web/", $name, ".js")))),*]
    };
}

const PAGE: &str = include_str!("../web/index.html");
const STYLE: &str = include_str!("../web/play.css");
const SCENES: &str = include_str!("../web/scenes.yaml");
const SCRIPTS: &[(&str, &str)] = &scripts![
    "board",
    "cases",
    "controls",
    "dom",
    "keys",
    "main",
    "obstacles",
    "pointer",
    "replay",
    "save",
    "search",
    "server",
    "stage"
];

pub(crate) fn find(path: &str) -> Option<Response> {
    let (content_type, body) = match path {
        "/" => ("text/html", PAGE.replace("<!-- figures -->", &figure::assets())),
        "/play.css" => ("text/css", [parts::STYLE, STYLE].concat()),
        _ => ("text/javascript", SCRIPTS.iter().find(|(name, _)| *name == path)?.1.to_owned()),
    };
    Some(Response { status: Status::Ok, content_type, body })
}

/// The ten scenes of the keys 0 to 9.
pub(crate) fn scenes() -> Tree {
    Document::parse(Path::new("scenes.yaml"), SCENES.to_owned()).expect("it is valid").tree
}
