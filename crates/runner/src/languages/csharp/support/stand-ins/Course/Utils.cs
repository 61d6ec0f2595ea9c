using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using static Pathgrade.ExactGeometry;

public static partial class Utils
{
    /// <summary>Every vertex in order, with any repeats.</summary>
    public static void AllVerticesFromPolygons(List<Polygon> polys, out List<Vector2Int> vertices) =>
        vertices = [.. polys.SelectMany(polygon => polygon.getIntegerPoints())];

    public static void AllVerticesFromPolygons(List<Polygon> polys, out List<Vector2> vertices) =>
        vertices = [.. polys.SelectMany(polygon => polygon.getPoints())];

    /// <summary>Joins two polygons along their side A-B, or gives null. Straight angles stay, and the result may be concave.</summary>
    public static Polygon MergePolygons(Polygon poly1, Polygon poly2, Vector2Int A, Vector2Int B)
    {
        Vector2Int[] first = poly1?.getIntegerPoints() ?? [], second = poly2?.getIntegerPoints() ?? [];
        if (EndOfSide(first, A, B) < 0) (A, B) = (B, A);
        int fromB = EndOfSide(first, A, B), fromA = EndOfSide(second, B, A);
        if (first.Length < 3 || second.Length < 3 || fromB < 0 || fromA < 0 || CG.Ccw(first) != CG.Ccw(second))
        {
            Debug.LogError("MergePolygons needs two polygons of one winding that share the side.");
            return null;
        }
        Vector2Int[] rest = [.. second[fromA..], .. second[..fromA]];
        var merged = new Polygon();
        merged.SetIntegerPoints([.. first[fromB..], .. first[..fromB], .. rest[1..^1]]);
        return merged;
    }
}
