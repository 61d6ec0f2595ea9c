use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

pub fn forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose {
    let kx = leg.hip.x + leg.thigh * angles.q1.cos();
    let ky = leg.hip.y + leg.thigh * angles.q1.sin();
    let total = angles.q1 + angles.q2;
    LegPose { knee: Vec2::new(kx, ky), foot: Vec2::new(kx + leg.calf * total.cos(), ky + leg.calf * total.sin()) }
}

fn within(limits: Option<JointLimits>, q: f32) -> bool {
    match limits { Some(l) => q >= l.min && q <= l.max, None => true }
}

pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let (dx, dy) = (target.x - leg.hip.x, target.y - leg.hip.y);
    let c = (dx * dx + dy * dy - leg.thigh * leg.thigh - leg.calf * leg.calf) / (2.0 * leg.thigh * leg.calf);
    if c < -1.0 || c > 1.0 { return None; }
    let q2 = c.acos();
    let q1 = dy.atan2(dx) - f32::atan2(leg.calf * q2.sin(), leg.thigh + leg.calf * c);
    if within(leg.hip_limits, q1) && within(leg.knee_limits, q2) { Some(JointAngles { q1, q2 }) } else { None }
}

pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    let (w, h) = (window.width / window.columns as f32, window.height / window.rows as f32);
    Vec2::new(cell.column as f32 * w + w / 2.0, cell.row as f32 * h + h / 2.0)
}

pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    let mut out = Vec::new();
    for row in 0..window.rows {
        out.push((0..window.columns).map(|column| inverse_kinematics(leg, cell_centre(window, LegCell { row, column })).is_some()).collect());
    }
    out
}

pub fn plan_step(leg: Leg, window: LegWindow, free: &Vec<Vec<bool>>, waypoints: &Vec<LegCell>, search: &dyn CellSearch) -> StepResult {
    let reach = workspace(leg, window);
    for (i, p) in waypoints.iter().enumerate() {
        if !free[p.row][p.column] || !reach[p.row][p.column] { return StepResult::Unreachable(i); }
    }
    let neighbours = |at: LegCell| {
        let mut list = vec![];
        for (dr, dc) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
            let (r, c) = (at.row as i32 + dr, at.column as i32 + dc);
            if r < 0 || c < 0 || r >= window.rows as i32 || c >= window.columns as i32 { continue; }
            let (r, c) = (r as usize, c as usize);
            if free[r][c] && reach[r][c] { list.push((LegCell::new(r, c), 1.0)); }
        }
        list
    };
    let mut cells = vec![waypoints[0]];
    for i in 1..waypoints.len() {
        let to = waypoints[i];
        let h = |at: LegCell| ((at.row.abs_diff(to.row).pow(2) + at.column.abs_diff(to.column).pow(2)) as f32).sqrt();
        match search.find_path(waypoints[i - 1], to, &neighbours, &h) {
            None => return StepResult::Unreachable(i),
            Some(mut path) => cells.append(&mut path),
        }
    }
    cells.dedup();
    let mut step = vec![];
    for cell in cells {
        step.push(Foothold { cell, angles: inverse_kinematics(leg, cell_centre(window, cell)).unwrap() });
    }
    StepResult::Planned(step)
}
