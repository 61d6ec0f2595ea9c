// Dijkstra's method from the far end, so it breaks ties otherwise than the reference.

using System.Collections.Generic;

public static class RouteAssignment
{
    public static List<int> ShortestRoute(List<(int, int, uint)> roads, int from, int to)
    {
        var next = new Dictionary<int, int>();
        var waiting = new PriorityQueue<(int Town, int Next), long>();
        waiting.Enqueue((to, to), 0);
        while (waiting.TryDequeue(out var step, out long distance))
        {
            if (!next.TryAdd(step.Town, step.Next)) continue;
            foreach (var (a, b, length) in roads)
            {
                if (a == step.Town) waiting.Enqueue((b, a), distance + length);
                if (b == step.Town) waiting.Enqueue((a, b), distance + length);
            }
        }
        if (!next.ContainsKey(from)) return null;
        List<int> route = [from];
        while (route[^1] != to) route.Add(next[route[^1]]);
        return route;
    }
}
