using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine;
using static Pathgrade.ExactGeometry;

public static partial class CG
{
    public enum PointPolygonIntersectionType { Vertex, Edge, Inside, Outside }

    /// <summary>Where the point q lies. Either winding works.</summary>
    [MethodImpl(Hot)]
    public static PointPolygonIntersectionType InPoly1(Vector2Int[] P, Vector2Int q)
    {
        bool isInside = false, isOnAnEdge = false;
        for (int index = 0, before = P.Length - 1; index < P.Length; before = index++)
        {
            Vector2Int from = P[before], to = P[index];
            if (to == q) return PointPolygonIntersectionType.Vertex;
            isOnAnEdge |= IsOnSegment(from, to, q);
            // An edge owns its lower end only, so a ray through a vertex counts once.
            isInside ^= (from.y > q.y) != (to.y > q.y) && Turn(from, to, q) > 0 == (to.y > from.y);
        }
        return isOnAnEdge ? PointPolygonIntersectionType.Edge
            : isInside ? PointPolygonIntersectionType.Inside : PointPolygonIntersectionType.Outside;
    }

    public static PointPolygonIntersectionType InPoly1(Vector2[] P, Vector2 q) => InPoly1(Convert(P), Convert(q));

    /// <summary>Inside beats Edge, which beats Vertex.</summary>
    public static PointPolygonIntersectionType InPoly1(List<Polygon> polys, Vector2Int q)
    {
        var best = PointPolygonIntersectionType.Outside;
        foreach (var polygon in polys)
        {
            var place = InPoly1(polygon.getIntegerPoints(), q);
            if (place == PointPolygonIntersectionType.Inside) return place;
            if (place == PointPolygonIntersectionType.Edge || best == PointPolygonIntersectionType.Outside) best = place;
        }
        return best;
    }

    /// <summary>Twice the signed area. One too large for an int keeps its sign.</summary>
    public static int AreaPoly2(Vector2Int[] poly) => Saturate(TwiceTheArea(poly));

    /// <summary>Whether the polygon runs counter-clockwise.</summary>
    public static bool Ccw(Vector2Int[] poly) => TwiceTheArea(poly) > 0;
    public static bool Ccw(Vector2[] poly) => Ccw(Convert(poly));

    /// <summary>Whether every three points in a row are in line.</summary>
    public static bool Collinear(Vector2Int[] poly) => Corners(poly).All(it => Turn(it.Before, it.At, it.After) == 0);

    /// <summary>Whether it never turns right. So a straight angle passes, and a clockwise polygon fails.</summary>
    public static bool CheckForConvexity(Vector2Int[] poly) => Corners(poly).All(it => Turn(it.Before, it.At, it.After) >= 0);

    /// <summary>Whether A and B are the two ends of one side, in either order.</summary>
    public static bool IsLineSegmentInPolygon(Vector2Int A, Vector2Int B, Vector2Int[] poly) =>
        EndOfSide(poly, A, B) >= 0 || EndOfSide(poly, B, A) >= 0;

    public static bool IsLineSegmentInPolygons(Vector2Int A, Vector2Int B, List<Polygon> polys) =>
        polys.Exists(polygon => IsLineSegmentInPolygon(A, B, polygon.getIntegerPoints()));

    /// <summary>Whether the interiors overlap. It is false unless both are convex and counter-clockwise.</summary>
    public static bool IntersectionConvexPolygons(Vector2Int[] poly1, Vector2Int[] poly2)
    {
        if (!(Ccw(poly1) && Ccw(poly2) && CheckForConvexity(poly1) && CheckForConvexity(poly2)))
        {
            Debug.LogError("IntersectionConvexPolygons needs convex, counter-clockwise polygons.");
            return false;
        }
        static bool ShutsOut(Vector2Int[] ring, Vector2Int[] other) =>
            Sides(ring).Any(side => side.From != side.To && other.All(point => Turn(side.From, side.To, point) <= 0));
        return !ShutsOut(poly1, poly2) && !ShutsOut(poly2, poly1);
    }

    public static bool IntersectionConvexPolygons(Polygon poly1, Polygon poly2) =>
        IntersectionConvexPolygons(poly1.getIntegerPoints(), poly2.getIntegerPoints());

    public static bool IntersectionConvexPolygons(Polygon poly, List<Polygon> polys) =>
        polys.Exists(other => IntersectionConvexPolygons(poly, other));

    /// <summary>
    /// Whether A-B crosses a side, or meets the outline and goes inward from there. It is false for
    /// a segment that is wholly inside, and for a clockwise polygon.
    /// </summary>
    public static bool InteriorIntersectionLineSegmentWithPolygon(Vector2Int A, Vector2Int B, Vector2Int[] poly)
    {
        if (!Ccw(poly))
        {
            Debug.LogError("InteriorIntersectionLineSegmentWithPolygon needs a counter-clockwise polygon.");
            return false;
        }
        foreach (var (before, at, after) in Corners(poly))
        {
            bool EntersFromTheSide(Vector2Int end, Vector2Int other) =>
                end != at && end != after && IsOnSegment(at, after, end) && Turn(at, after, other) > 0;
            if (IntersectProp(A, B, at, after) || EntersFromTheSide(A, B) || EntersFromTheSide(B, A)) return true;
            if (IsOnSegment(A, B, at) && (LeadsInward(before, at, after, A) || LeadsInward(before, at, after, B))) return true;
        }
        return false;
    }

    public static bool InteriorIntersectionLineSegmentWithPolygons(Vector2Int A, Vector2Int B, List<Polygon> polys) =>
        polys.Exists(polygon => InteriorIntersectionLineSegmentWithPolygon(A, B, polygon.getIntegerPoints()));
}
