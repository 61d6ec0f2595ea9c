// Points as complex numbers, and the grader's A* under the octile distance.

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "pathgrade.h"

const char *AUTHOR = "Sample solution: complex numbers in C++";

using Point = std::complex<double>;
using Table = std::vector<std::vector<bool>>;

constexpr double TURN = 2 * std::numbers::pi;
constexpr float DIAGONAL = std::numbers::sqrt2_v<float>;

static Point point_of(Vec2 vector) {
    return {vector.x, vector.y};
}

static Vec2 vector_of(Point point) {
    return {(float)point.real(), (float)point.imag()};
}

LegPose forward_kinematics(const Leg &leg, const JointAngles &angles) {
    Point knee = point_of(leg.hip) + std::polar<double>(leg.thigh, angles.q1);
    Point foot = knee + std::polar<double>(leg.calf, angles.q1 + angles.q2);
    return {vector_of(knee), vector_of(foot)};
}

std::optional<JointAngles> inverse_kinematics(const Leg &leg, Vec2 target) {
    Point offset = point_of(target) - point_of(leg.hip);
    double a = leg.thigh, b = leg.calf, distance = std::abs(offset);
    if (distance > a + b || distance < std::abs(a - b)) return std::nullopt;
    double q2 = std::acos(std::clamp((std::norm(offset) - a * a - b * b) / (2 * a * b), -1.0, 1.0));
    double q1 = std::arg(offset) - std::arg(a + std::polar(b, q2));

    if (auto hip = leg.hip_limits) {
        q1 = distance == 0 ? hip->min : q1 - TURN * std::floor((q1 - hip->min) / TURN);
        if (q1 > hip->max) return std::nullopt;
    }
    // A limit of pi, as a float, is a little over pi.
    if (auto knee = leg.knee_limits; knee && ((float)q2 < knee->min || (float)q2 > knee->max)) {
        return std::nullopt;
    }
    return JointAngles{(float)q1, (float)q2};
}

Vec2 cell_centre(const LegWindow &window, const LegCell &cell) {
    return {((float)cell.column + 0.5f) * window.width / (float)window.columns,
            ((float)cell.row + 0.5f) * window.height / (float)window.rows};
}

Table workspace(const Leg &leg, const LegWindow &window) {
    Table table(window.rows, std::vector<bool>(window.columns));
    for (size_t row = 0; row < window.rows; row++) {
        for (size_t column = 0; column < window.columns; column++) {
            Vec2 centre = cell_centre(window, {row, column});
            table[row][column] = inverse_kinematics(leg, centre).has_value();
        }
    }
    return table;
}

static float octile(LegCell a, LegCell b) {
    float down = std::abs((float)a.row - (float)b.row);
    float across = std::abs((float)a.column - (float)b.column);
    return std::abs(down - across) + DIAGONAL * std::min(down, across);
}

StepResult plan_step(const Leg &leg, const LegWindow &window, const Table &free,
                     const std::vector<LegCell> &waypoints, const CellSearch &search) {
    // The angles for each cell that the foot can stand on, row by row.
    std::vector<std::optional<JointAngles>> poses;
    for (size_t row = 0; row < window.rows; row++) {
        for (size_t column = 0; column < window.columns; column++) {
            Vec2 centre = cell_centre(window, {row, column});
            poses.push_back(free[row][column] ? inverse_kinematics(leg, centre) : std::nullopt);
        }
    }
    auto pose_at = [&](LegCell cell) -> auto & {
        return poses[cell.row * window.columns + cell.column];
    };
    auto moves = [&](LegCell from) {
        CellSearch::Moves found;
        found.reserve(8);
        // One less than 0 is enormous, and so outside the window too.
        for (size_t row : {from.row - 1, from.row, from.row + 1}) {
            for (size_t column : {from.column - 1, from.column, from.column + 1}) {
                LegCell to{row, column};
                if (row >= window.rows || column >= window.columns || to == from) continue;
                bool is_diagonal = row != from.row && column != from.column;
                if (pose_at(to)) found.emplace_back(to, is_diagonal ? DIAGONAL : 1.0f);
            }
        }
        return found;
    };

    auto first = pose_at(waypoints[0]);
    if (!first) return StepResultUnreachable{0};
    std::vector<Foothold> step{{waypoints[0], *first}};
    for (size_t index = 1; index < waypoints.size(); index++) {
        LegCell goal = waypoints[index];
        auto estimate = [&](LegCell cell) { return octile(cell, goal); };
        auto path = search.find_path(waypoints[index - 1], goal, moves, estimate);
        if (!path) return StepResultUnreachable{index};
        for (LegCell cell : *path) {
            auto pose = pose_at(cell);
            if (pose && cell != step.back().cell) step.push_back({cell, *pose});
        }
    }
    return StepResultPlanned{step};
}
