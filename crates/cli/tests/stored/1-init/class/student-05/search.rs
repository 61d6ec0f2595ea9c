use std::collections::BinaryHeap;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 05";

#[derive(Default)]
pub struct Search {
    open: BinaryHeap<(f32, usize)>,
}

pub fn find_path_incremental(search: &mut Search, _: &dyn SearchGraph, _: CostFn, _: CostFn, request: SearchRequest) -> SearchResult {
    search.open.push((0.0, request.start));
    SearchResult::InProgress
}
