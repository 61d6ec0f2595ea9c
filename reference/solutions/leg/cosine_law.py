"""The law of cosines for the knee, and the grader's A*. Reach is worked out anew for each move."""

import math
from functools import partial

from pathgrade import (
    CellSearch,
    Foothold,
    JointAngles,
    Leg,
    LegCell,
    LegPose,
    LegWindow,
    Planned,
    StepResult,
    Unreachable,
    Vec2,
)

AUTHOR = "Sample solution: the law of cosines"


def forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose:
    q1, q2 = angles
    knee = leg.hip + Vec2(math.cos(q1), math.sin(q1)) * leg.thigh
    return LegPose(knee, knee + Vec2(math.cos(q1 + q2), math.sin(q1 + q2)) * leg.calf)


def inverse_kinematics(leg: Leg, target: Vec2) -> JointAngles | None:
    x, y = target - leg.hip
    a, b, distance = leg.thigh, leg.calf, math.hypot(x, y)
    if not abs(a - b) <= distance <= a + b:
        return None
    q2 = math.acos(max(-1, min(1, (distance**2 - a * a - b * b) / (2 * a * b))))
    q1 = math.atan2(y, x) - math.atan2(b * math.sin(q2), a + b * math.cos(q2))
    if hip := leg.hip_limits:
        q1 = hip.min + (q1 - hip.min) % math.tau if distance else hip.min
        if q1 > hip.max:
            return None
    if leg.knee_limits and not leg.knee_limits.min <= q2 <= leg.knee_limits.max:
        return None
    return JointAngles(q1, q2)


def cell_centre(window: LegWindow, cell: LegCell) -> Vec2:
    x = (cell.column + 0.5) * window.width / window.columns
    return Vec2(x, (cell.row + 0.5) * window.height / window.rows)


def angles_at(leg: Leg, window: LegWindow, cell: LegCell) -> JointAngles | None:
    return inverse_kinematics(leg, cell_centre(window, cell))


def workspace(leg: Leg, window: LegWindow) -> list[list[bool]]:
    return [
        [
            angles_at(leg, window, LegCell(row, column)) is not None
            for column in range(window.columns)
        ]
        for row in range(window.rows)
    ]


def plan_step(
    leg: Leg,
    window: LegWindow,
    free: list[list[bool]],
    waypoints: list[LegCell],
    search: CellSearch,
) -> StepResult:
    def is_usable(cell: LegCell) -> bool:
        is_inside = 0 <= cell.row < window.rows and 0 <= cell.column < window.columns
        return is_inside and free[cell.row][cell.column] and bool(angles_at(leg, window, cell))

    def moves(cell: LegCell) -> list[tuple[LegCell, float]]:
        around = [LegCell(cell.row + r, cell.column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
        return [(to, math.dist(cell, to)) for to in around if to != cell and is_usable(to)]

    if not is_usable(waypoints[0]):
        return Unreachable(0)
    cells = waypoints[:1]
    for index, goal in enumerate(waypoints[1:], start=1):
        path = search.find_path(cells[-1], goal, moves, partial(math.dist, goal))
        if path is None:
            return Unreachable(index)
        cells += path[1:]
    return Planned([Foothold(it, angles) for it in cells if (angles := angles_at(leg, window, it))])
