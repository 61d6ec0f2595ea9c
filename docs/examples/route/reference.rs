use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

pub fn shortest_route(roads: &[(usize, usize, u32)], from: usize, to: usize) -> Option<Vec<usize>> {
    let mut came_from = BTreeMap::new();
    let mut waiting = BinaryHeap::from([Reverse((0, from, from))]);
    while let Some(Reverse((distance, town, before))) = waiting.pop() {
        if came_from.contains_key(&town) {
            continue;
        }
        came_from.insert(town, before);
        for &(a, b, length) in roads {
            for (here, there) in [(a, b), (b, a)] {
                if here == town {
                    waiting.push(Reverse((distance + length, there, town)));
                }
            }
        }
    }
    let mut route = vec![to];
    while route[0] != from {
        route.insert(0, *came_from.get(&route[0])?);
    }
    Some(route)
}
