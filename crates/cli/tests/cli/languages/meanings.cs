// Each line is a meaning that Unity's manual or the course gives, worked out by hand.

using System.Collections.Generic;
using System.Linq;
using Priority_Queue;
using UnityEngine;
using UnityEngine.Assertions;

public static class CreateGrid
{
    public static void Create(Vector2 origin, float width, float height, float cell, object obstacles, out bool[,] grid)
    {
        Numbers();
        Vectors();
        Geometry();
        Queue();
        MoreOfUnity();
        Rotations();
        CourseHelpers();
        Polygons();
        Meshes();
        grid = null;
        throw new System.InvalidOperationException("all hold");
    }

    static void Numbers()
    {
        Assert.AreEqual((0, 2, 2, -2), (Mathf.RoundToInt(0.5f), Mathf.RoundToInt(1.5f), Mathf.RoundToInt(2.5f), Mathf.RoundToInt(-2.5f)));
        Assert.AreEqual((62, 188, -2), (CG.Convert(0.0625f), CG.Convert(0.1875f), CG.Convert(-0.0025f)));
        Assert.AreEqual((-1, 0, 1f, 3), (Mathf.FloorToInt(-0.2f), Mathf.CeilToInt(-0.2f), Mathf.Sign(0), Mathf.Clamp(1, 3, 2)));
        Assert.AreEqual((1, 2.5f, 90f), (Mathf.Min(3, 1, 2), Mathf.Max(1, 2.5f, 2), Mathf.DeltaAngle(1080, 90)));
        Assert.AreEqual((int.MinValue, int.MinValue, 0.15625f), (Mathf.RoundToInt(Mathf.Infinity), Mathf.FloorToInt(float.NaN), Mathf.SmoothStep(0, 1, 0.25f)));
        Assert.IsTrue(Mathf.Approximately(1, 1.0000005f) && !Mathf.Approximately(1, 1.00001f) && !Mathf.Approximately(0, 1e-9f));
    }

    static void Vectors()
    {
        var near = new Vector2(0.000009f, 0);
        Assert.IsTrue(near == Vector2.zero && !near.Equals(Vector2.zero) && near * 2 != Vector2.zero);
        Assert.AreEqual((Vector2.zero, 5f), (near.normalized, Vector2.Distance(Vector2Int.one, new Vector3(4, 5, 9))));
        Assert.AreEqual(("(1.00, 2.50)", "(1, -1)"), ($"{new Vector2(1, 2.5f)}", $"{new Vector2Int(3, -3) / 2}"));
        Assert.AreEqual((Vector2.up, Vector3.forward), (Vector2.Perpendicular(Vector2.right), Vector3.Cross(Vector3.right, Vector3.up)));
        Assert.AreApproximatelyEqual(-90, Vector2.SignedAngle(Vector2.up, Vector2.right));
        Assert.AreEqual(new Vector2(1, 3), new Ray2D(Vector2.one, Vector2.up * 5).GetPoint(2));
        var box = new Rect(0, 0, 2, 2) { xMin = 1 };
        Assert.IsTrue(box.xMax == 2 && box.Contains(box.min) && !box.Contains(box.max) && !box.Overlaps(new Rect(2, 0, 1, 1)));
        Assert.AreEqual(6, new RectInt(5, 5, -2, 3).allPositionsWithin.Count());
    }

    static void Geometry()
    {
        Vector2Int a = new(0, 0), b = new(2000000, 0), c = new(0, 2000000), middle = new(1000000, 1000000);
        var shape = new Polygon();
        shape.SetIntegerPoints(new[] { a, b, c });
        var places = new[] { b, middle, middle - Vector2Int.up, middle + Vector2Int.up, Vector2Int.left };
        Assert.AreEqual("Vertex Edge Inside Outside Outside", string.Join(" ", places.Select(p => CG.InPoly1(shape.getIntegerPoints(), p))));
        Assert.IsTrue(CG.Intersect(a, middle, b, c) && !CG.IntersectProp(a, middle, b, c) && CG.IntersectProp(a, middle * 2, b, c));
        Assert.IsTrue(CG.Left(a, b, c) && CG.Between(b, c, middle) && !CG.Between(b, middle, c));
        Assert.IsTrue(CG.Ccw(new[] { a, b, c }) && !CG.Ccw(new[] { a, c, b }));
        Assert.AreEqual((new Vector2(2000, 2000), 5f), (shape.MaxBounds, CG.DistanceToLineSegment(new Vector2Int(-3, 4), a, b)));
    }

    static void MoreOfUnity()
    {
        Assert.AreEqual((8, 8, 0, 4, 8), (Mathf.NextPowerOfTwo(5), Mathf.NextPowerOfTwo(8), Mathf.NextPowerOfTwo(0), Mathf.ClosestPowerOfTwo(5), Mathf.ClosestPowerOfTwo(6)));
        Assert.AreEqual((360f, 355f), (Mathf.LerpAngle(350, 10, 0.5f), Mathf.MoveTowardsAngle(350, 10, 5)));
        float speed = 0;
        Assert.AreApproximatelyEqual(1 - 2 / 2.715f, Mathf.SmoothDamp(0, 1, ref speed, 2, Mathf.Infinity, 1), "damped");
        Assert.AreApproximatelyEqual(1 / 2.715f, speed);
        Assert.IsTrue(Vector3.Slerp(Vector3.right, Vector3.up * 3, 0.5f) == new Vector3(1, 1) * Mathf.Sqrt(2));
        Assert.IsTrue(Vector3.RotateTowards(Vector3.right, Vector3.up * 5, 9, 1) == Vector3.up * 2);
        Assert.AreEqual((5f, new Vector2(1, 2)), (new Vector4(1, 2, 2, 4).magnitude, (Vector2)new Vector4(1, 2, 3)));
        Assert.AreEqual(new Vector3Int(1, 4, 0), Vector3Int.Min(new(1, 2, 3), new(2, 2, 0)) * new Vector3Int(1, 2, 3));
        var cells = new BoundsInt(0, 0, 0, 3, 2, 1) { xMin = 1 };
        Assert.AreEqual("(1, 0, 0)(2, 0, 0)(1, 1, 0)(2, 1, 0)", string.Concat(cells.allPositionsWithin));
        Assert.IsTrue(cells.Contains(cells.min) && !cells.Contains(new(3, 0, 0)) && !new BoundsInt(0, 0, 0, 3, 2, 0).Contains(default));
        var inverted = new Rect(2, 2, -2, -2);
        Assert.IsTrue(inverted.Contains(new Vector2(2, 2), true) && !inverted.Contains(Vector2.zero, true));
        Assert.IsTrue(new Bounds(Vector3.right * 5, Vector3.one * 2).IntersectRay(new(default, Vector3.right), out float reach) && reach == 4);
        Assert.AreEqual(("RGBA(0.000, 1.000, 1.000, 1.000)", (byte)235), ($"{Color.HSVToRGB(0.5f, 1, 1)}", ((Color32)Color.yellow).g));
        new List<string> { "logged" }.ForEach(Debug.Log);
        new List<object>().ForEach(Debug.LogWarning);
    }

    static void Rotations()
    {
        Assert.IsTrue(Quaternion.Euler(0, 0, 90) * Vector2.right == Vector3.up && Quaternion.Euler(0, 90, 0) * Vector3.forward == Vector3.right);
        // About z, and then x, and then y.
        Assert.IsTrue(Quaternion.Euler(90, 90, 90) * Vector3.right == Vector3.right);
        Assert.AreEqual("(10.00, 340.00, 30.00)(90.00, 40.00, 0.00)", $"{Quaternion.Euler(10, -20, 30).eulerAngles}{Quaternion.Euler(90, 40, 0).eulerAngles}");
        var quarter = Quaternion.AngleAxis(90, Vector3.up * 3);
        Assert.IsTrue(quarter == Quaternion.LookRotation(Vector3.right) && quarter == Quaternion.FromToRotation(Vector3.forward, Vector3.right));
        Assert.IsTrue(Quaternion.LookRotation(Vector3.back) * Vector3.up == Vector3.up && Quaternion.Inverse(quarter) * quarter == Quaternion.identity);
        Assert.AreApproximatelyEqual(30, Quaternion.Angle(Quaternion.identity, Quaternion.Slerp(Quaternion.identity, quarter, 1 / 3f)), 1e-3f);
    }

    static Vector2Int At(int x, int y) => new(x, y);

    static Polygon Shape(params int[] parts)
    {
        var shape = new Polygon();
        shape.SetIntegerPoints([.. parts.Chunk(2).Select(pair => At(pair[0], pair[1]))]);
        return shape;
    }

    static void CourseHelpers()
    {
        Vector2[] floats = [new(0, 0), new(0.4f, 0), new(0, 0.4f)];
        Assert.IsTrue(CG.Ccw(floats) && CG.InPoly1(floats, new Vector2(0.1f, 0.3f)) == CG.PointPolygonIntersectionType.Edge);
        Assert.IsTrue(CG.Intersect(floats[0], floats[1], floats[1], floats[2]) && !CG.IntersectProp(floats[0], floats[1], floats[1], floats[2]));
        Assert.AreEqual((At(4, 0), new Vector2(0.5f, 2), 2), (CG.Convert(floats, 10)[1], CG.Convert(At(5, 20), 10), CG.Convert(0.25f, 10)));
        int area = CG.Area2(At(0, 0), At(3, 0), At(0, 2));
        Assert.AreEqual((6, -1, 11), (area, CG.AreaSign(At(0, 0), At(0, 2), At(3, 0)), CG.Dot(At(1, 2), At(3, 4))));
        Assert.IsTrue(CG.Area2(At(0, 0), At(50000, 0), At(0, 50000)) > 0 && CG.Between(At(1, 1), At(1, 1), At(9, 1)));
        Assert.AreEqual(3f, CG.DistanceToLineSegment(new Vector2(1, 3), At(0, 0), At(9, 0)));

        Polygon square = Shape(0, 0, 2, 0, 4, 0, 4, 4, 0, 4), ell = Shape(0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4), tip = Shape(4, 2, 6, 0, 6, 4);
        Vector2Int[] ring = square.getIntegerPoints(), bent = ell.getIntegerPoints();
        Assert.AreEqual("Edge Inside Vertex", string.Join(" ", new[] { At(4, 2), At(2, 2), At(6, 0) }.Select(point => CG.InPoly1([tip, ell, square], point))));
        Assert.IsTrue(CG.AreaPoly2(bent) == 24 && CG.CheckForConvexity(ring) && !CG.CheckForConvexity(bent) && CG.Collinear(ring[..3]) && !CG.Collinear(ring));
        Assert.IsTrue(CG.IsLineSegmentInPolygons(At(0, 0), At(0, 4), [tip, square]) && !CG.IsLineSegmentInPolygon(At(0, 0), At(4, 0), ring));
        Assert.IsTrue(CG.IntersectionConvexPolygons(square, [tip, Shape(1, 1, 2, 1, 1, 2)]) && CG.IntersectionConvexPolygons(ring, ring));
        Assert.IsFalse(CG.IntersectionConvexPolygons(square, tip) || CG.IntersectionConvexPolygons(square, ell));
        bool Enters(int x, int y, int toX, int toY) => CG.InteriorIntersectionLineSegmentWithPolygons(At(x, y), At(toX, toY), [ell]);
        Assert.IsTrue(Enters(0, 0, 2, 2) && Enters(1, 1, 1, 0) && Enters(-1, 1, 9, 1) && Enters(4, 2, 1, 2));
        Assert.IsFalse(Enters(-1, 0, 9, 0) || Enters(4, 2, 2, 4) || Enters(2, 2, 3, 3) || Enters(1, 1, 1, 3) || Enters(1, 0, 1, -1));

        List<PathSearchNodeRecord> records = [new(2, 0, 0, 0), new(1, 0, 9, 9)];
        records.Sort();
        Assert.AreEqual((1, -1), (records[0].NodeIndex, new PathSearchNodeRecord(3).FromNodeIndex));
    }

    static void Polygons()
    {
        var square = Shape(0, 0, 1000, 0, 4000, 0, 4000, 4000, 0, 4000);
        Assert.AreEqual((new Vector2(2, 2), At(2000, 2000)), (square.GetCentroid(), square.GetIntCentroid()));
        Polygon one = Shape(0, 0, 3, 0, 0, 3), same = Shape(3, 0, 0, 3, 0, 0);
        Assert.IsTrue(one.Equals(same) && one != same && new HashSet<Polygon> { one }.Contains(same));
        var kept = same.getIntegerPoints();
        same.Reverse();
        Assert.IsTrue(!one.Equals(same) && kept[0] == At(0, 0) && same.getPoints()[2] == new Vector2(0.003f, 0));
        Assert.IsTrue(square.IsPointAVertex(new Vector2(1, 0)) && !square.IsPointAVertex(At(1, 0)) && one.IsLineSegmentOfPolygon(At(3, 0), At(0, 0)));
        Assert.IsTrue(one.IsLineSegmentOfPolygonSameDirection(At(0, 3), At(0, 0)) && !one.IsLineSegmentOfPolygonOppositeDirection(At(0, 3), At(0, 0)));
    }

    static void Meshes()
    {
        Polygon lower = Shape(0, 0, 2, 0, 2, 2), upper = Shape(0, 0, 2, 2, 0, 2);
        Utils.AllVerticesFromPolygons([lower, upper], out List<Vector2Int> vertices);
        var merged = Utils.MergePolygons(lower, upper, At(2, 2), At(0, 0));
        Assert.AreEqual((6, "(0, 0)(2, 0)(2, 2)(0, 2)"), (vertices.Count, string.Concat(merged.getIntegerPoints())));
        Assert.IsNull(Utils.MergePolygons(lower, upper, At(0, 0), At(2, 0)));
        var table = new AdjacentPolygons();
        table.AddPolygon(lower);
        table.AddPolygon(upper);
        CommonPolygons door = table[new(At(0, 0), At(2, 2))], wall = table[new(At(2, 0), At(0, 0))];
        Assert.IsTrue(table.Count == 5 && door.AB == lower && door.BA == upper && !door.IsBarrier && wall.IsBarrier);
        var copy = new AdjacentPolygons(table);
        copy.Remove(door.CommonEdge);
        copy.AddPolygon(merged, lower, upper);
        Assert.IsTrue(wall.AB == merged && copy.Count == 4 && table.Count == 5);
    }

    static void Queue()
    {
        var queue = new SimplePriorityQueue<char, float>();
        foreach (var (item, priority) in new[] { ('a', 9), ('b', 2), ('c', 2), ('d', 1), ('b', 5) }) queue.Enqueue(item, priority);
        queue.UpdatePriority('a', 2);
        Assert.IsFalse(queue.EnqueueWithoutDuplicates('c', 0) || queue.TryRemove('z'));
        Assert.AreEqual("dabcb", string.Concat(queue.Select(_ => queue.Dequeue())));
        Assert.IsFalse(queue.TryFirst(out _) || queue.Contains('b'));

        var words = new SimplePriorityQueue<string, int>(System.StringComparer.OrdinalIgnoreCase);
        Assert.IsTrue(words.EnqueueWithoutDuplicates("a", 1) && words.Contains("A"));
#pragma warning disable CA1859 // The interface is what is tested.
        IPriorityQueue<FastPriorityQueueNode, float> fast = new FastPriorityQueue<FastPriorityQueueNode>(2);
#pragma warning restore CA1859
        foreach (var priority in new[] { 3, 2 }) fast.Enqueue(new(), priority);
        Assert.AreEqual((2f, 3f), (fast.Dequeue().Priority, fast.First.Priority));
    }
}
