// Each line is a meaning that Unity's manual or the course gives, worked out by hand.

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
