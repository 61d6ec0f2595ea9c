using System;
using System.Runtime.CompilerServices;
using UnityEngine;

/// <summary>Geometry on integers, which is exact for coordinates within a thousand million of zero.</summary>
public static partial class CG
{
    public const int FloatToIntFactor = 1000;

    // Submissions spend most of their time in these, and a run is too short for the runtime to notice.
    private const MethodImplOptions Hot = MethodImplOptions.AggressiveOptimization;

    public enum PointPolygonIntersectionType { Vertex, Edge, Inside, Outside }

    /// <summary>World units to integer units. A tie goes to the even number.</summary>
    public static int Convert(float v) => Mathf.RoundToInt(v * FloatToIntFactor);
    public static Vector2Int Convert(Vector2 v) => new(Convert(v.x), Convert(v.y));
    public static Vector2 Convert(Vector2Int v) => (Vector2)v / FloatToIntFactor;
    public static Vector2Int[] Convert(Vector2[] v) => Array.ConvertAll(v, Convert);
    public static Vector2[] Convert(Vector2Int[] v) => Array.ConvertAll(v, Convert);

    /// <summary>Twice the triangle's area: positive if it runs counter-clockwise.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Area2(Vector2Int a, Vector2Int b, Vector2Int c) =>
        ((long)b.x - a.x) * ((long)c.y - a.y) - ((long)b.y - a.y) * ((long)c.x - a.x);

    /// <summary>Whether c is to the left of the line from a to b.</summary>
    public static bool Left(Vector2Int a, Vector2Int b, Vector2Int c) => Area2(a, b, c) > 0;
    public static bool LeftOn(Vector2Int a, Vector2Int b, Vector2Int c) => Area2(a, b, c) >= 0;
    public static bool Collinear(Vector2Int a, Vector2Int b, Vector2Int c) => Area2(a, b, c) == 0;

    /// <summary>Whether c is on the segment a-b, its ends included.</summary>
    [MethodImpl(Hot)]
    public static bool Between(Vector2Int a, Vector2Int b, Vector2Int c) =>
        Collinear(a, b, c) && ((long)a.x - c.x) * ((long)b.x - c.x) <= 0 && ((long)a.y - c.y) * ((long)b.y - c.y) <= 0;

    /// <summary>Whether the segments a-b and c-d cross. A touch does not count.</summary>
    [MethodImpl(Hot)]
    public static bool IntersectProp(Vector2Int a, Vector2Int b, Vector2Int c, Vector2Int d) =>
        Math.Sign(Area2(a, b, c)) * Math.Sign(Area2(a, b, d)) < 0 && Math.Sign(Area2(c, d, a)) * Math.Sign(Area2(c, d, b)) < 0;

    /// <summary>Whether the segments a-b and c-d share a point. A touch counts.</summary>
    [MethodImpl(Hot)]
    public static bool Intersect(Vector2Int a, Vector2Int b, Vector2Int c, Vector2Int d) =>
        IntersectProp(a, b, c, d) || Between(a, b, c) || Between(a, b, d) || Between(c, d, a) || Between(c, d, b);

    /// <summary>Where the point q lies. Either winding works.</summary>
    [MethodImpl(Hot)]
    public static PointPolygonIntersectionType InPoly1(Vector2Int[] P, Vector2Int q)
    {
        bool isInside = false, isOnAnEdge = false;
        for (int index = 0, before = P.Length - 1; index < P.Length; before = index++)
        {
            Vector2Int from = P[before], to = P[index];
            if (to == q) return PointPolygonIntersectionType.Vertex;
            isOnAnEdge |= Between(from, to, q);
            // An edge owns its lower end only, so a ray through a vertex counts once.
            isInside ^= (from.y > q.y) != (to.y > q.y) && Left(from, to, q) == (to.y > from.y);
        }
        return isOnAnEdge ? PointPolygonIntersectionType.Edge
            : isInside ? PointPolygonIntersectionType.Inside : PointPolygonIntersectionType.Outside;
    }

    /// <summary>Whether the polygon runs counter-clockwise.</summary>
    public static bool Ccw(Vector2Int[] poly)
    {
        long area = 0;
        for (int index = 2; index < poly.Length; index++) area += Area2(poly[0], poly[index - 1], poly[index]);
        return area > 0;
    }

    /// <summary>In the units of its arguments, which may be Vector2Int too.</summary>
    public static float DistanceToLineSegment(Vector2 point, Vector2 lineStart, Vector2 lineEnd)
    {
        var along = lineEnd - lineStart;
        float share = along.sqrMagnitude == 0 ? 0 : Vector2.Dot(point - lineStart, along) / along.sqrMagnitude;
        return Vector2.Distance(point, Vector2.Lerp(lineStart, lineEnd, share));
    }
}
