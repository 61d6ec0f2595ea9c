using UnityEngine;

/// <summary>An obstacle: counter-clockwise, never crossing itself. The last point joins the first.</summary>
public partial class Polygon
{
    private Vector2[] points = [];
    private Vector2Int[] integerPoints = [];

    public Vector2 MinBounds { get; private set; }
    public Vector2 MaxBounds { get; private set; }
    public Vector2Int MinIntBounds { get; private set; }
    public Vector2Int MaxIntBounds { get; private set; }

    public void SetPoints(Vector2[] points) => Set(points, CG.Convert(points));
    public void SetIntegerPoints(Vector2Int[] points) => Set(CG.Convert(points), points);

    public Vector2[] getPoints() => points;
    public Vector2Int[] getIntegerPoints() => integerPoints;

    /// <summary>The number of points.</summary>
    public int GetLength() => points.Length;

    /// <summary>The mean of the points.</summary>
    public Vector2 GetCentroid()
    {
        var sum = Vector2.zero;
        foreach (var point in points) sum += point;
        return sum / points.Length;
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
