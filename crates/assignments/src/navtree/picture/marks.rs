//! What a judge points out in a picture.

use pathgrade_harness::Role;

use crate::terrain::Point;

/// Further lines would only cover each other.
const MOST_LINES: usize = 500;

#[derive(Default)]
pub(crate) struct Marks {
    /// The most telling comes first.
    pub(in crate::navtree) lines: Vec<(Mark, [Point; 2])>,
    pub(in crate::navtree) spots: Vec<(Mark, Point)>,
    /// Must be in view, though nothing is drawn on them.
    pub(in crate::navtree) shown: Vec<Point>,
    /// What the message names, for figures only. Equal ends stand for a node.
    pub(in crate::navtree) named: Vec<(Role, String, [Point; 2])>,
    /// Whether each layer of chunks gets a picture of its own.
    pub(in crate::navtree) by_layer: bool,
}

/// What a line or a spot stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Link,
    Missing,
    Extra,
    Stray,
    BestPath,
    TheirPath,
    Nearest,
    Answered,
    Accepted,
    Refused,
    Query,
    Start,
    Goal,
}

impl Marks {
    pub(crate) fn by_layer() -> Self {
        Self { by_layer: true, ..Self::default() }
    }

    /// One whose ends are not finite is left out.
    pub(crate) fn line(mut self, mark: Mark, ends: [Point; 2]) -> Self {
        if self.lines.len() < MOST_LINES && ends.iter().flatten().all(|at| at.is_finite()) {
            self.lines.push((mark, ends));
        }
        self
    }

    pub(crate) fn spot(mut self, mark: Mark, at: Point) -> Self {
        self.spots.push((mark, at));
        self
    }

    pub(crate) fn showing(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.shown.extend(points);
        self
    }

    pub(crate) fn naming(mut self, role: Role, legend: &str, ends: [Point; 2]) -> Self {
        self.named.push((role, legend.to_owned(), ends));
        self
    }

    /// The points of the first `lines` lines, and of everything else.
    pub(in crate::navtree) fn points(&self, lines: usize) -> Vec<Point> {
        let ends = self.lines.iter().take(lines).flat_map(|&(_, ends)| ends);
        ends.chain(self.spots.iter().map(|&(_, at)| at)).chain(self.shown.iter().copied()).collect()
    }

    /// Additions and `nearest` pay no heed to soil or links, so their pictures leave both out.
    pub(in crate::navtree) fn concern_links(&self) -> bool {
        self.spots.iter().all(|(mark, _)| matches!(mark, Mark::Start | Mark::Goal))
    }
}

impl Mark {
    /// Its role in a figure, its symbol in text, and its words in the key of both.
    pub(in crate::navtree) fn style(self) -> (Role, char, &'static str) {
        match self {
            Self::Link => (Role::Solid, '.', "link"),
            Self::Missing => (Role::Missing, 'o', "missing link"),
            Self::Extra => (Role::Extra, 'X', "extra link"),
            Self::Stray => (Role::Extra, 'X', "needless sweep"),
            Self::BestPath => (Role::Best, '=', "a shortest path"),
            Self::TheirPath => (Role::Theirs, '*', "your path"),
            Self::Nearest => (Role::Best, '=', "to the nearest node"),
            Self::Answered => (Role::Theirs, '*', "to your answer"),
            Self::Accepted => (Role::Extra, 'X', "wrongly accepted"),
            Self::Refused => (Role::Missing, 'o', "wrongly refused"),
            Self::Query => (Role::Wall, '?', "the point asked about"),
            Self::Start => (Role::Noted, 'S', "start"),
            Self::Goal => (Role::Wall, 'G', "goal"),
        }
    }
}
