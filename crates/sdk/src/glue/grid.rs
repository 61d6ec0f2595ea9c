//! Adapters for the `grid` assignment.

use super::Function;
use crate::data::{FromValue, IntoValue, Value};
use crate::{Direction, Grid, IVec2, Polygon, Vec2};

/// Passes a `&Vec`, which a student's function can take as that or as a slice.
pub fn create_grid(student: fn(Vec2, f32, f32, f32, &Vec<Polygon>) -> Grid) -> Function {
    Function::new(move |(origin, width, height, cell_width, obstacles), _| {
        student(origin, width, height, cell_width, &obstacles)
    })
}

pub fn is_traversable(student: fn(Option<&Grid>, i32, i32, Direction) -> bool) -> Function {
    Function::new(move |(grid, x, y, direction): (Option<Grid>, _, _, _), _| {
        student(grid.as_ref(), x, y, direction)
    })
}

pub fn point_in_box(student: fn(IVec2, IVec2, IVec2) -> bool) -> Function {
    Function::new(move |(min, max, point), _| student(min, max, point))
}

pub fn ranges_overlap(student: fn(i32, i32, i32, i32) -> bool) -> Function {
    of_two_extents(student)
}

pub fn boxes_overlap(student: fn(IVec2, IVec2, IVec2, IVec2) -> bool) -> Function {
    of_two_extents(student)
}

fn of_two_extents<T: FromValue + 'static>(student: fn(T, T, T, T) -> bool) -> Function {
    Function::new(move |(min1, max1, min2, max2), _| student(min1, max1, min2, max2))
}

impl FromValue for Polygon {
    fn from_value(value: Value) -> Option<Self> {
        Vec::from_value(value).map(Self::new)
    }
}

impl FromValue for Direction {
    fn from_value(value: Value) -> Option<Self> {
        Self::ALL.get(usize::from_value(value)?).copied()
    }
}

impl FromValue for Grid {
    fn from_value(mut value: Value) -> Option<Self> {
        let mut grid = Self::new(value.take("columns")?, value.take("rows")?);
        let Value::Bytes(cells) = value.take("cells")? else { return None };
        if cells.len() != grid.cells.len() {
            return None;
        }
        grid.cells = cells.into_iter().map(|cell| cell != 0).collect();
        Some(grid)
    }
}

impl IntoValue for Grid {
    fn into_value(self) -> Value {
        Value::map([
            ("columns", self.columns().into_value()),
            ("rows", self.rows().into_value()),
            ("cells", Value::Bytes(self.cells.into_iter().map(u8::from).collect())),
        ])
    }
}
