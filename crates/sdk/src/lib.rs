//! The types and helpers that pathgrade submissions are written against.
//!
//! A submission is one file of ordinary functions that starts with the [`prelude`]:
//!
//! ```
//! use pathgrade_sdk::prelude::*;
//!
//! let triangle = Polygon::new(vec![Vec2::new(0.0, 0.0), Vec2::new(2.0, 0.0), Vec2::new(0.0, 2.0)]);
//! let on_the_long_edge = IVec2::new(convert(1.0), convert(1.0));
//! assert!(point_in_polygon(triangle.int_points(), on_the_long_edge));
//! ```

pub mod abi;
pub mod checker;
#[doc(hidden)]
pub mod data;
mod enemy;
mod geometry;
#[doc(hidden)]
pub mod glue;
mod grid;
mod leg;
mod navtree;
mod polygon;
mod search;
#[cfg(feature = "testing")]
pub mod testing;
mod vector;

pub use prelude::*;

/// Everything that a submission needs.
pub mod prelude {
    pub use crate::enemy::*;
    pub use crate::geometry::{convert, point_in_polygon, segments_intersect};
    pub use crate::grid::{Direction, Grid};
    pub use crate::leg::*;
    pub use crate::navtree::{NavLayout, NavLink};
    pub use crate::polygon::Polygon;
    pub use crate::search::{CostFn, SearchGraph, SearchPath, SearchRequest, SearchResult};
    pub use crate::vector::{IVec2, Vec2, Vec3};
}

/// This crate's files, as paths under `src/` with their text.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/src.rs"));
