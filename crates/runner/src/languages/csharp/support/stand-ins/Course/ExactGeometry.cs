using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Pathgrade;

/// <summary>
/// What CG and Polygon are made of. It stands apart so that a course which replaces one of their
/// members does not change the meaning of the others.
/// </summary>
internal static class ExactGeometry
{
    /// <summary>Submissions spend most of their time in these, and a run is too short for the runtime to notice.</summary>
    public const MethodImplOptions Hot = MethodImplOptions.AggressiveOptimization;

    /// <summary>Twice the triangle's area: positive if it runs counter-clockwise.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Turn(Vector2Int a, Vector2Int b, Vector2Int c) =>
        ((long)b.x - a.x) * ((long)c.y - a.y) - ((long)b.y - a.y) * ((long)c.x - a.x);

    public static long TwiceTheArea(Vector2Int[] ring)
    {
        long area = 0;
        for (int index = 2; index < ring.Length; index++) area += Turn(ring[0], ring[index - 1], ring[index]);
        return area;
    }

    /// <summary>The nearest int, so that a large value keeps its sign.</summary>
    public static int Saturate(long value) => (int)Math.Clamp(value, -int.MaxValue, int.MaxValue);

    [MethodImpl(Hot)]
    public static bool IsOnSegment(Vector2Int a, Vector2Int b, Vector2Int point) =>
        Turn(a, b, point) == 0
        && ((long)a.x - point.x) * ((long)b.x - point.x) <= 0
        && ((long)a.y - point.y) * ((long)b.y - point.y) <= 0;

    /// <summary>The closing side comes first.</summary>
    public static IEnumerable<(Vector2Int From, Vector2Int To)> Sides(Vector2Int[] ring)
    {
        for (int index = 0, before = ring.Length - 1; index < ring.Length; before = index++) yield return (ring[before], ring[index]);
    }

    public static IEnumerable<(Vector2Int Before, Vector2Int At, Vector2Int After)> Corners(Vector2Int[] ring)
    {
        for (int index = 0, before = ring.Length - 1; index < ring.Length; before = index++)
        {
            yield return (ring[before], ring[index], ring[(index + 1) % ring.Length]);
        }
    }

    /// <summary>The index of `to`, where a side runs to it from `from`. Otherwise -1.</summary>
    public static int EndOfSide(Vector2Int[] ring, Vector2Int from, Vector2Int to)
    {
        for (int index = 0, before = ring.Length - 1; index < ring.Length; before = index++)
        {
            if (ring[before] == from && ring[index] == to) return index;
        }
        return -1;
    }

    /// <summary>Whether the way from a corner of a counter-clockwise ring to `target` begins inside the ring.</summary>
    public static bool LeadsInward(Vector2Int before, Vector2Int at, Vector2Int after, Vector2Int target)
    {
        bool isLeftOfFirst = Turn(before, at, target) > 0, isLeftOfSecond = Turn(at, after, target) > 0;
        return Turn(before, at, after) >= 0 ? isLeftOfFirst && isLeftOfSecond : isLeftOfFirst || isLeftOfSecond;
    }

    /// <summary>The centre of area, or the mean of the points if there is no area.</summary>
    public static (double X, double Y) Centroid((double X, double Y)[] ring)
    {
        if (ring.Length == 0) return default;
        var first = ring[0];
        double area = 0, x = 0, y = 0, sumX = 0, sumY = 0;
        for (int index = 1; index < ring.Length; index++)
        {
            // Measured from the first point, so that a polygon far from the origin loses nothing.
            double ax = ring[index - 1].X - first.X, ay = ring[index - 1].Y - first.Y;
            double bx = ring[index].X - first.X, by = ring[index].Y - first.Y;
            double part = ax * by - ay * bx;
            (area, x, y, sumX, sumY) = (area + part, x + (ax + bx) * part, y + (ay + by) * part, sumX + bx, sumY + by);
        }
        return area == 0
            ? (first.X + sumX / ring.Length, first.Y + sumY / ring.Length)
            : (first.X + x / (3 * area), first.Y + y / (3 * area));
    }
}
