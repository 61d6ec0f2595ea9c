// Chunks in a dictionary, and A* on .NET's priority queue.

using System;
using System.Collections.Generic;
using UnityEngine;

public class NavTree
{
    sealed class Node
    {
        public int index;
        public Vector3 point;
        public readonly HashSet<int> linked = new HashSet<int>();
    }

    readonly NavLayout layout;
    readonly List<Node> nodes = new List<Node>();
    readonly Dictionary<Vector3Int, List<Node>> chunks = new Dictionary<Vector3Int, List<Node>>();

    public NavTree(NavLayout layout)
    {
        this.layout = layout;
    }

    public bool AddNode(Vector3 point, Func<Vector3, Vector3, bool> canSweep)
    {
        if (!IsInBounds(point) || IsTooNear(point)) return false;
        var node = new Node { index = nodes.Count, point = point };
        var home = ChunkOf(point);
        nodes.Add(node);
        chunks.TryAdd(home, new List<Node>());
        var residents = chunks[home];
        residents.Add(node);

        foreach (var far in NodesAround(home))
        {
            foreach (var near in residents)
            {
                if (near == far || near.linked.Contains(far.index) || !canSweep(near.point, far.point)) continue;
                near.linked.Add(far.index);
                far.linked.Add(near.index);
            }
        }
        return true;
    }

    public List<NavLink> Links(int node)
    {
        var links = new List<NavLink>();
        foreach (int to in nodes[node].linked) links.Add(new NavLink(to, Gap(node, to)));
        return links;
    }

    public int? Nearest(Vector3 point)
    {
        int? nearest = null;
        float least = Mathf.Infinity;
        foreach (var node in nodes)
        {
            float distance = Vector3.Distance(node.point, point);
            if (distance < least) (nearest, least) = (node.index, distance);
        }
        return nearest;
    }

    public List<int> FindPath(Vector3 start, Vector3 goal)
    {
        if (Nearest(start) is not int first || Nearest(goal) is not int last) return null;
        var costs = new Dictionary<int, double> { [first] = 0 };
        var cameFrom = new Dictionary<int, int>();
        var closed = new HashSet<int>();
        var open = new PriorityQueue<int, double>();
        open.Enqueue(first, 0);
        while (open.TryDequeue(out int node, out _))
        {
            if (node == last) return PathTo(last, cameFrom);
            if (!closed.Add(node)) continue;
            foreach (int next in nodes[node].linked)
            {
                double cost = costs[node] + Gap(node, next);
                if (closed.Contains(next) || cost >= costs.GetValueOrDefault(next, double.PositiveInfinity)) continue;
                (costs[next], cameFrom[next]) = (cost, node);
                open.Enqueue(next, cost + Gap(next, last));
            }
        }
        return null;
    }

    static List<int> PathTo(int node, Dictionary<int, int> cameFrom)
    {
        var path = new List<int> { node };
        while (cameFrom.TryGetValue(node, out node)) path.Add(node);
        path.Reverse();
        return path;
    }

    float Gap(int a, int b) => Vector3.Distance(nodes[a].point, nodes[b].point);

    bool IsInBounds(Vector3 point)
    {
        for (int axis = 0; axis < 3; axis++)
        {
            if (point[axis] < layout.min[axis] || point[axis] >= layout.max[axis]) return false;
        }
        return true;
    }

    // The spacing may be wider than a chunk, so every node is looked at.
    bool IsTooNear(Vector3 point)
    {
        float spacing = layout.spacing;
        foreach (var node in nodes)
        {
            if (Mathf.Abs(node.point.x - point.x) < spacing && Vector3.Distance(node.point, point) < spacing) return true;
        }
        return false;
    }

    Vector3Int ChunkOf(Vector3 point)
    {
        int Along(int axis) =>
            Mathf.FloorToInt((point[axis] - layout.min[axis]) * layout.chunks[axis] / (layout.max[axis] - layout.min[axis]));
        return new Vector3Int(Along(0), Along(1), Along(2));
    }

    IEnumerable<Node> NodesAround(Vector3Int home)
    {
        foreach (var chunk in new BoundsInt(home - Vector3Int.one, Vector3Int.one * 3).allPositionsWithin)
        {
            if (!chunks.TryGetValue(chunk, out var residents)) continue;
            foreach (var node in residents) yield return node;
        }
    }
}

public class NavtreeAssignment
{
    public const string StudentAuthorName = "Sample solution: a dictionary of chunks in C#";
}
