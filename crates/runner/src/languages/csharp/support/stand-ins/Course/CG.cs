using System;
using System.Runtime.CompilerServices;
using UnityEngine;
using static Pathgrade.ExactGeometry;

/// <summary>
/// Geometry on integers, which is exact for coordinates within a thousand million of zero. A test
/// that is given floats converts them to integer units first.
/// </summary>
public static partial class CG
{
    public const int FloatToIntFactor = 1000;

    /// <summary>World units to integer units. A tie goes to the even number.</summary>
    public static int Convert(float v) => Mathf.RoundToInt(v * FloatToIntFactor);
    public static Vector2Int Convert(Vector2 v) => new(Convert(v.x), Convert(v.y));
    public static Vector2 Convert(Vector2Int v) => (Vector2)v / FloatToIntFactor;
    public static Vector2Int[] Convert(Vector2[] v) => Array.ConvertAll(v, Convert);
    public static Vector2[] Convert(Vector2Int[] v) => Array.ConvertAll(v, Convert);

    public static int Convert(float v, int factor) => Mathf.RoundToInt(v * factor);
    public static Vector2Int Convert(Vector2 v, int factor) => Vector2Int.RoundToInt(v * factor);
    public static Vector2 Convert(Vector2Int v, int factor) => (Vector2)v / factor;
    public static Vector2Int[] Convert(Vector2[] v, int factor) => Array.ConvertAll(v, point => Convert(point, factor));
    public static Vector2[] Convert(Vector2Int[] v, int factor) => Array.ConvertAll(v, point => Convert(point, factor));

    /// <summary>Twice the triangle's area: positive if it runs counter-clockwise. One too large for an int keeps its sign.</summary>
    public static int Area2(Vector2Int a, Vector2Int b, Vector2Int c) => Saturate(Turn(a, b, c));
    public static int AreaSign(Vector2Int a, Vector2Int b, Vector2Int c) => Math.Sign(Turn(a, b, c));
    public static int Dot(Vector2Int a, Vector2Int b) => Saturate((long)a.x * b.x + (long)a.y * b.y);

    /// <summary>Whether c is to the left of the line from a to b.</summary>
    public static bool Left(Vector2Int a, Vector2Int b, Vector2Int c) => Turn(a, b, c) > 0;
    public static bool LeftOn(Vector2Int a, Vector2Int b, Vector2Int c) => Turn(a, b, c) >= 0;
    public static bool Collinear(Vector2Int a, Vector2Int b, Vector2Int c) => Turn(a, b, c) == 0;

    /// <summary>Whether c is on the segment a-b, its ends included. If a is b, the course compares y alone.</summary>
    public static bool Between(Vector2Int a, Vector2Int b, Vector2Int c) => a == b ? c.y == a.y : IsOnSegment(a, b, c);

    /// <summary>Whether the segments a-b and c-d cross. A touch does not count.</summary>
    [MethodImpl(Hot)]
    public static bool IntersectProp(Vector2Int a, Vector2Int b, Vector2Int c, Vector2Int d) =>
        Math.Sign(Turn(a, b, c)) * Math.Sign(Turn(a, b, d)) < 0 && Math.Sign(Turn(c, d, a)) * Math.Sign(Turn(c, d, b)) < 0;

    public static bool IntersectProp(Vector2 a, Vector2 b, Vector2 c, Vector2 d) =>
        IntersectProp(Convert(a), Convert(b), Convert(c), Convert(d));

    /// <summary>Whether the segments a-b and c-d share a point. A touch counts.</summary>
    [MethodImpl(Hot)]
    public static bool Intersect(Vector2Int a, Vector2Int b, Vector2Int c, Vector2Int d) =>
        IntersectProp(a, b, c, d) || IsOnSegment(a, b, c) || IsOnSegment(a, b, d) || IsOnSegment(c, d, a) || IsOnSegment(c, d, b);

    public static bool Intersect(Vector2 a, Vector2 b, Vector2 c, Vector2 d) =>
        Intersect(Convert(a), Convert(b), Convert(c), Convert(d));

    /// <summary>In the units of its arguments. A Vector2Int among floats is not scaled.</summary>
    public static float DistanceToLineSegment(Vector2 point, Vector2 lineStart, Vector2 lineEnd)
    {
        var along = lineEnd - lineStart;
        float share = along.sqrMagnitude == 0 ? 0 : Vector2.Dot(point - lineStart, along) / along.sqrMagnitude;
        return Vector2.Distance(point, Vector2.Lerp(lineStart, lineEnd, share));
    }

    public static float DistanceToLineSegment(Vector2Int point, Vector2Int lineStart, Vector2Int lineEnd) =>
        DistanceToLineSegment((Vector2)point, lineStart, lineEnd);
}
