using System;
using UnityEngine;
using static Pathgrade.ExactGeometry;

/// <summary>An obstacle: counter-clockwise, never crossing itself. The last point joins the first.</summary>
public partial class Polygon
{
    private Vector2[] points = [];
    private Vector2Int[] integerPoints = [];

    public Vector2 MinBounds { get; private set; }
    public Vector2 MaxBounds { get; private set; }
    public Vector2Int MinIntBounds { get; private set; }
    public Vector2Int MaxIntBounds { get; private set; }

    // The array that is given is kept, and is the one that is handed out.
    public void SetPoints(Vector2[] points) => Set(points, CG.Convert(points));
    public void SetIntegerPoints(Vector2Int[] points) => Set(CG.Convert(points), points);

    public Vector2[] getPoints() => points;
    public Vector2Int[] getIntegerPoints() => integerPoints;

    /// <summary>The number of points.</summary>
    public int GetLength() => points.Length;

    /// <summary>The centre of area.</summary>
    public Vector2 GetCentroid()
    {
        var (x, y) = Centroid(Array.ConvertAll(points, point => ((double)point.x, (double)point.y)));
        return new((float)x, (float)y);
    }

    public Vector2Int GetIntCentroid()
    {
        var (x, y) = Centroid(Array.ConvertAll(integerPoints, point => ((double)point.x, (double)point.y)));
        return new((int)Math.Round(x), (int)Math.Round(y));
    }

    /// <summary>Reverses the integer array in place, and makes the floats again from it.</summary>
    public void Reverse()
    {
        Array.Reverse(integerPoints);
        SetIntegerPoints(integerPoints);
    }

    public bool IsPointAVertex(Vector2Int point) => Array.IndexOf(integerPoints, point) >= 0;
    public bool IsLineSegmentOfPolygon(Vector2Int A, Vector2Int B) => CG.IsLineSegmentInPolygon(A, B, integerPoints);
    public bool IsLineSegmentOfPolygonSameDirection(Vector2Int A, Vector2Int B) => EndOfSide(integerPoints, A, B) >= 0;
    public bool IsLineSegmentOfPolygonOppositeDirection(Vector2Int A, Vector2Int B) => EndOfSide(integerPoints, B, A) >= 0;

    public bool IsPointAVertex(Vector2 point) => IsPointAVertex(CG.Convert(point));
    public bool IsLineSegmentOfPolygon(Vector2 A, Vector2 B) => IsLineSegmentOfPolygon(CG.Convert(A), CG.Convert(B));
    public bool IsLineSegmentOfPolygonSameDirection(Vector2 A, Vector2 B) => IsLineSegmentOfPolygonSameDirection(CG.Convert(A), CG.Convert(B));
    public bool IsLineSegmentOfPolygonOppositeDirection(Vector2 A, Vector2 B) => IsLineSegmentOfPolygonSameDirection(B, A);

    /// <summary>True for the same cycle of integer points, from any start, in the same direction. <c>==</c> is identity.</summary>
    public override bool Equals(object obj)
    {
        if (obj is not Polygon other || other.integerPoints.Length != integerPoints.Length) return false;
        ReadOnlySpan<Vector2Int> twiceRound = [.. integerPoints, .. integerPoints];
        return twiceRound.IndexOf(other.integerPoints) >= 0;
    }

    public override int GetHashCode()
    {
        int sum = 0;
        foreach (var point in integerPoints) sum += point.GetHashCode();
        return sum;
    }

    private void Set(Vector2[] floats, Vector2Int[] integers)
    {
        (points, integerPoints) = (floats, integers);
        for (int index = 0; index < points.Length; index++)
        {
            MinBounds = index == 0 ? floats[0] : Vector2.Min(MinBounds, floats[index]);
            MaxBounds = index == 0 ? floats[0] : Vector2.Max(MaxBounds, floats[index]);
            MinIntBounds = index == 0 ? integers[0] : Vector2Int.Min(MinIntBounds, integers[index]);
            MaxIntBounds = index == 0 ? integers[0] : Vector2Int.Max(MaxIntBounds, integers[index]);
        }
    }
}
