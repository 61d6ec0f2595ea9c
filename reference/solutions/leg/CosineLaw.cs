// The law of cosines for the knee, and the grader's A* under the straight-line distance.

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public class LegAssignment
{
    public const string StudentAuthorName = "Sample solution: the law of cosines in C#";

    static readonly float Diagonal = Mathf.Sqrt(2);

    public static LegPose ForwardKinematics(Leg leg, JointAngles angles)
    {
        var knee = leg.hip + Heading(angles.q1) * leg.thigh;
        return new LegPose(knee, knee + Heading(angles.q1 + angles.q2) * leg.calf);
    }

    static Vector2 Heading(float angle) => new Vector2(Mathf.Cos(angle), Mathf.Sin(angle));

    public static JointAngles? InverseKinematics(Leg leg, Vector2 target)
    {
        var offset = target - leg.hip;
        float a = leg.thigh, b = leg.calf, distance = offset.magnitude;
        if (distance > a + b || distance < Mathf.Abs(a - b)) return null;
        float q2 = Mathf.Acos(Mathf.Clamp((offset.sqrMagnitude - a * a - b * b) / (2 * a * b), -1, 1));
        float q1 = Mathf.Atan2(offset.y, offset.x) - Mathf.Atan2(b * Mathf.Sin(q2), a + b * Mathf.Cos(q2));

        if (leg.hipLimits is JointLimits hip)
        {
            q1 = distance == 0 ? hip.min : hip.min + Mathf.Repeat(q1 - hip.min, 2 * Mathf.PI);
            if (q1 > hip.max) return null;
        }
        if (leg.kneeLimits is JointLimits knee && (q2 < knee.min || q2 > knee.max)) return null;
        return new JointAngles(q1, q2);
    }

    public static Vector2 CellCentre(LegWindow window, LegCell cell) =>
        new Vector2((cell.column + 0.5f) * window.width / window.columns, (cell.row + 0.5f) * window.height / window.rows);

    public static List<List<bool>> Workspace(Leg leg, LegWindow window)
    {
        var table = new List<List<bool>>();
        for (int row = 0; row < window.rows; row++)
        {
            table.Add(new List<bool>());
            for (int column = 0; column < window.columns; column++)
            {
                table[row].Add(InverseKinematics(leg, CellCentre(window, new LegCell(row, column))) != null);
            }
        }
        return table;
    }

    public static StepResult PlanStep(Leg leg, LegWindow window, List<List<bool>> free,
                                      List<LegCell> waypoints, ICellSearch search)
    {
        var reachable = Workspace(leg, window);
        bool IsUsable(int row, int column) => free[row][column] && reachable[row][column];
        IEnumerable<(LegCell, float)> Moves(LegCell from)
        {
            for (int row = Mathf.Max(from.row - 1, 0); row < Mathf.Min(from.row + 2, window.rows); row++)
            {
                for (int column = Mathf.Max(from.column - 1, 0); column < Mathf.Min(from.column + 2, window.columns); column++)
                {
                    int axes = Mathf.Abs(row - from.row) + Mathf.Abs(column - from.column);
                    if (axes > 0 && IsUsable(row, column)) yield return (new LegCell(row, column), axes == 2 ? Diagonal : 1);
                }
            }
        }

        if (!IsUsable(waypoints[0].row, waypoints[0].column)) return new StepResult.Unreachable(0);
        var cells = new List<LegCell> { waypoints[0] };
        for (int index = 1; index < waypoints.Count; index++)
        {
            var goal = waypoints[index];
            float Estimate(LegCell cell) => new Vector2(cell.column - goal.column, cell.row - goal.row).magnitude;
            var path = search.FindPath(waypoints[index - 1], goal, Moves, Estimate);
            if (path == null) return new StepResult.Unreachable(index);
            cells.AddRange(path.Skip(1));
        }
        return new StepResult.Planned(cells.ConvertAll(cell => new Foothold(cell, InverseKinematics(leg, CellCentre(window, cell)).Value)));
    }
}
