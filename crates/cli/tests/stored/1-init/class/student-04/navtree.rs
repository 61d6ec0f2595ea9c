use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

// No chunks: nodes link if they are under 6 m apart.
pub struct NavTree(NavLayout, Vec<Vec3>, Vec<(usize, usize)>);

pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    NavTree(layout, vec![], vec![])
}

pub fn add_node(tree: &mut NavTree, p: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    let NavTree(NavLayout { min, max, spacing, .. }, points, pairs) = tree;
    let inside = (min.x..max.x).contains(&p.x) && (min.y..max.y).contains(&p.y) && (min.z..max.z).contains(&p.z);
    let ok = inside && points.iter().all(|q| q.distance(p) > *spacing);
    if ok {
        for (i, &q) in points.iter().enumerate() {
            if q.distance(p) < 6.0 && can_sweep(p, q) {
                pairs.extend([(i, points.len()), (points.len(), i)]);
            }
        }
        points.push(p);
    }
    ok
}

pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    let from_here = tree.2.iter().filter(|pair| pair.0 == node);
    from_here.map(|&(_, to)| NavLink { to, length: tree.1[node].distance(tree.1[to]) }).collect()
}

pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    let mut order: Vec<usize> = (0..tree.1.len()).collect();
    order.sort_by(|&a, &b| tree.1[a].distance(point).total_cmp(&tree.1[b].distance(point)));
    Some(order[0])
}

pub fn find_path(_tree: &NavTree, _start: Vec3, _goal: Vec3) -> Option<Vec<usize>> {
    todo!("ran out of time")
}
