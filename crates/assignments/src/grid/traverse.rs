//! `grid.traverse`: the student's `is_traversable`, in all eight directions from some cells.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Size, Solution, yaml,
};
use pathgrade_reference::grid::is_traversable;
use pathgrade_sdk::Direction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::figure;
use super::picture::{Cell, Picture};
use crate::lists::shorter;

const NO_GRID: &str = "With no grid, or a grid without cells, no step is possible.";
const OUT_OF_RANGE: &str =
    "No step is possible from a cell outside the grid, even one that points into it.";
const BOTH_FREE: &str = "A step is possible exactly when the cell and its neighbour both exist and are free. \
                         A diagonal step ignores the two cells beside it.";
const MAX_CELLS: usize = 10_000;
const MAX_STARTS: usize = 1000;

pub(super) struct Traverse;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("required" = ["grid", "from"]))]
pub(super) struct Input {
    /// A picture, top row first; `null` for no grid; or a size such as `0 x 3`.
    // Required, so that forgetting it is not taken for asking about no grid.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schemars(with = "Option<String>")]
    grid: Option<GivenGrid>,
    /// The `[x, y]` of the cells to step from, in or out of the grid.
    from: Vec<(i32, i32)>,
}

/// A picture, or a size such as `0 x 3` for a grid that has no cells to draw.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct GivenGrid(Picture);

/// The directions that are open from one cell.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Steps {
    from: (i32, i32),
    open: Vec<String>,
}

impl Kind for Traverse {
    type Input = Input;
    type Facts = Vec<Steps>;
    /// For each cell, in the order of [`Direction::ALL`].
    type Answer = Vec<[bool; 8]>;

    fn id(&self) -> &'static str {
        "grid.traverse"
    }

    fn normalise(&self, input: Input, _: &Folder) -> Result<Input, Flaw> {
        if !(1..=MAX_STARTS).contains(&input.from.len()) {
            return Err(
                Flaw::new(format!("`from` must list 1 to {MAX_STARTS} cells")).within("from")
            );
        }
        Ok(input)
    }

    fn functions(&self, _: &Input) -> Vec<&'static str> {
        vec!["is_traversable"]
    }

    fn facts(&self, input: &Input) -> Vec<Steps> {
        let grid = input.picture().map(Picture::to_grid);
        let steps = |&(x, y): &(i32, i32)| {
            let open =
                Direction::ALL.into_iter().filter(|&way| is_traversable(grid.as_ref(), x, y, way));
            Steps { from: (x, y), open: open.map(|way| format!("{way:?}")).collect() }
        };
        input.from.iter().map(steps).collect()
    }

    fn solution(&self, input: &Input) -> Solution {
        let steps = self.facts(input);
        Solution { text: yaml::to_text(&steps), fields: serde_json::json!({ "steps": steps }) }
    }

    fn ask(&self, input: &Input, library: &mut dyn Library) -> Result<Self::Answer, CallFailure> {
        let grid = input.picture().map(Picture::to_wire);
        let mut answers = vec![[false; 8]; input.from.len()];
        for (&(x, y), answers) in input.from.iter().zip(&mut answers) {
            for (index, way) in Direction::ALL.into_iter().enumerate() {
                let answer = library.call("is_traversable", (&grid, x, y, index));
                answers[index] =
                    answer.map_err(|failure| failure.during(input.call((x, y), way)))?;
            }
        }
        Ok(answers)
    }

    fn judge(
        &self,
        input: &Input,
        facts: &Vec<Steps>,
        answer: Self::Answer,
    ) -> Result<(), Mistake> {
        if answer.len() != facts.len() {
            return Err(Mistake::new(BOTH_FREE, "Not every cell was answered for.".to_owned()));
        }
        wrong_steps(facts, &answer)
            .next()
            .map_or(Ok(()), |(from, way, actual)| Err(input.mistake(from, way, actual)))
    }

    fn draw(&self, input: &Input, facts: &Vec<Steps>, answer: Option<Self::Answer>) -> Vec<Figure> {
        let answer = answer.unwrap_or_default();
        let picture = input.picture().filter(|picture| picture.get((0, 0)).is_some());
        picture
            .map(|picture| figure::steps(picture, &input.from, wrong_steps(facts, &answer)))
            .into_iter()
            .collect()
    }

    fn generate(&self, random: &mut Random) -> Input {
        let (columns, rows) = (random.within(1..=6), random.within(2..=5));
        let picture =
            Picture::from_fn(columns as usize, rows as usize, |_| Cell::of(!random.one_in(4)));
        let mut start = |beyond: i32| {
            (
                random.within(-beyond..=columns - 1 + beyond),
                random.within(-beyond..=rows - 1 + beyond),
            )
        };
        Input { grid: Some(GivenGrid(picture)), from: [0, 0, 0, 1, 1].map(&mut start).into() }
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        let fewer = shorter(&input.from).map(|from| Input { grid: input.grid.clone(), from });
        let parts = input.picture().into_iter().flat_map(move |picture| {
            let (columns, rows) = (picture.columns, picture.rows);
            let cuts = [(0, 0, 1, 0), (0, 0, 0, 1), (1, 0, 1, 0), (0, 1, 0, 1)].into_iter();
            let cropped =
                cuts.filter(move |&(_, _, dx, dy)| columns > dx && rows > dy && columns * rows > 0)
                    .map(move |(x0, y0, dx, dy)| {
                        let part = Picture::from_fn(columns - dx, rows - dy, |(x, y)| {
                            picture.get((x + x0, y + y0)).unwrap_or(Cell::Free)
                        });
                        let from = input.from.iter().map(|&(x, y)| {
                            (x.saturating_sub(x0 as i32), y.saturating_sub(y0 as i32))
                        });
                        Input { grid: Some(GivenGrid(part)), from: from.collect() }
                    });
            let cleared = picture.cells().filter(|&(_, cell)| cell == Cell::Blocked).map(
                move |(freed, _)| {
                    let clearer = Picture::from_fn(columns, rows, |at| {
                        Cell::of(at == freed || picture.get(at) == Some(Cell::Free))
                    });
                    Input { grid: Some(GivenGrid(clearer)), from: input.from.clone() }
                },
            );
            cropped.chain(cleared)
        });
        fewer.chain(parts)
    }

    fn size(&self, input: &Input) -> Size {
        Size::of(input.picture().map_or(0, |picture| picture.columns * picture.rows), "cell", 9)
    }

    fn junk(&self, input: &Input) -> Vec<Self::Answer> {
        vec![Vec::new(), vec![[false; 8]; input.from.len() + 1]]
    }
}

/// Each with the answer that was given.
fn wrong_steps(
    facts: &[Steps],
    answer: &[[bool; 8]],
) -> impl Iterator<Item = ((i32, i32), Direction, bool)> {
    facts.iter().zip(answer).flat_map(|(steps, &answers)| {
        let answered = Direction::ALL.into_iter().zip(answers);
        answered
            .filter(|(way, actual)| *actual != steps.open.contains(&format!("{way:?}")))
            .map(|(way, actual)| (steps.from, way, actual))
    })
}

impl Input {
    fn picture(&self) -> Option<&Picture> {
        self.grid.as_ref().map(|given| &given.0)
    }

    fn call(&self, (x, y): (i32, i32), way: Direction) -> String {
        format!(
            "is_traversable({}, {x}, {y}, {way:?})",
            if self.grid.is_some() { "Some(grid)" } else { "None" }
        )
    }

    fn mistake(&self, (x, y): (i32, i32), way: Direction, actual: bool) -> Mistake {
        let message =
            format!("`{}` is {actual}, and should be {}.", self.call((x, y), way), !actual);
        let Some(picture) = self.picture().filter(|picture| picture.get((0, 0)).is_some()) else {
            return Mistake::new(NO_GRID, message);
        };
        let start = usize::try_from(x)
            .ok()
            .zip(usize::try_from(y).ok())
            .filter(|&at| picture.get(at).is_some());
        let panel = picture.plain_panel("grid", start.unwrap_or_default());
        Mistake::new(if start.is_some() { BOTH_FREE } else { OUT_OF_RANGE }, message)
            .with_panels(vec![panel])
    }
}

impl TryFrom<String> for GivenGrid {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let side = |number: &str| number.trim().parse::<u16>().ok().map(usize::from);
        let picture = match text.split_once('x').and_then(|(x, y)| side(x).zip(side(y))) {
            Some((columns, rows)) if columns * rows == 0 => {
                Picture::filled(columns, rows, Cell::Free)
            }
            Some(_) => {
                return Err(
                    "only a grid without cells is given by its size; draw this one".to_owned()
                );
            }
            None => Picture::try_from(text)?,
        };
        if picture.cells().any(|(_, cell)| cell == Cell::Either) {
            return Err("`?` is no cell; `.` is free and `#` is blocked".to_owned());
        }
        if picture.columns * picture.rows > MAX_CELLS {
            return Err(format!("the picture is over the limit of {MAX_CELLS} cells"));
        }
        Ok(Self(picture))
    }
}

impl From<GivenGrid> for String {
    fn from(GivenGrid(picture): GivenGrid) -> Self {
        match picture.get((0, 0)) {
            Some(_) => picture.into(),
            None => format!("{} x {}", picture.columns, picture.rows),
        }
    }
}
