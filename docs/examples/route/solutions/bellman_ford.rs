//! It breaks ties otherwise than the reference does.

use std::collections::HashMap;

pub fn shortest_route(roads: &[(usize, usize, u32)], from: usize, to: usize) -> Option<Vec<usize>> {
    let mut best = HashMap::from([(from, (0, vec![from]))]);
    for _ in 0..roads.len() {
        for &(a, b, length) in roads.iter().rev() {
            for (here, there) in [(a, b), (b, a)] {
                let Some((distance, route)) = best.get(&here).cloned() else { continue };
                if best.get(&there).is_none_or(|old| distance + length <= old.0) {
                    best.insert(there, (distance + length, [route, vec![there]].concat()));
                }
            }
        }
    }
    best.remove(&to).map(|(_, route)| route)
}
