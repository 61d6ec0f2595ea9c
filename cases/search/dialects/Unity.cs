// The adapter that csharp.yaml names. It is built with the grader's glue.

using System;
using System.Collections.Generic;
using Priority_Queue;
using UnityEngine;
using Records = System.Collections.Generic.Dictionary<int, PathSearchNodeRecord>;

namespace Pathgrade;

internal static class Dialect
{
    /// <summary>The search's state is in `ref` parameters, and its graph in three delegates.</summary>
    public static Adapter FindPath(Members members, string name)
    {
        var student = members.Find(name, typeof(PathSearchResultType),
            typeof(GetNodeCount), typeof(GetNode), typeof(GetNodeAdjacencies), typeof(CostCallback), typeof(CostCallback),
            typeof(int), typeof(int), typeof(int), typeof(bool), typeof(int).MakeByRefType(), typeof(Records).MakeByRefType(),
            typeof(SimplePriorityQueue<int, float>).MakeByRefType(), typeof(HashSet<int>).MakeByRefType(),
            typeof(List<int>).MakeByRefType());
        if (student is null) return null;
        // The current node, the records, the open and closed lists, and the path.
        object[] kept = [];
        CostCallback nullHeuristic = null;
        return (from, answer) =>
        {
            if (from.Bool()) kept = [0, null, null, null, null];
            int nodeCount = from.Int(), start = from.Int(), goal = from.Int(), budget = from.Int();
            bool restart = from.Bool();
            var h = from.Bool() ? nullHeuristic ??= NullHeuristic(members) : H;
            object[] arguments = [
                new GetNodeCount(() => nodeCount), new GetNode(Position), new GetNodeAdjacencies(Neighbours),
                new CostCallback(G), h, start, goal, budget, restart, .. kept];
            var status = (PathSearchResultType)student.Call(arguments);
            kept = arguments[^kept.Length..];
            WriteResult(answer, status, (List<int>)kept[4] ?? [], (Records)kept[1], nodeCount);
        };
    }

    /// <summary>
    /// The student's own if it gives 0, since the signature has no flag and `H == HeuristicNull` is how they tell.
    /// </summary>
    private static CostCallback NullHeuristic(Members members)
    {
        try
        {
            var method = members.Find(nameof(HeuristicNull), typeof(float), typeof(Vector2), typeof(Vector2));
            var own = method?.Info.CreateDelegate<CostCallback>();
            return own?.Invoke(new(1, 2), new(-3, 5)) == 0 ? own : HeuristicNull;
        }
        catch (Exception)
        {
            return HeuristicNull;
        }
    }

    private static float HeuristicNull(Vector2 from, Vector2 to) => 0;

    private static float G(Vector2 from, Vector2 to) => Measure("g"u8, from, to);

    private static float H(Vector2 from, Vector2 to) => Measure("h"u8, from, to);

    private static float Measure(ReadOnlySpan<byte> name, Vector2 from, Vector2 to)
    {
        lock (Host.Turn) return Host.Ask(name, Host.Question(2).Vector2(from).Vector2(to)).Float();
    }

    private static Vector2 Position(int node)
    {
        lock (Host.Turn) return Host.Ask("position"u8, Host.Question(1).Whole(node)).Vector2();
    }

    private static List<int> Neighbours(int node)
    {
        lock (Host.Turn)
        {
            var reply = Host.Ask("neighbours"u8, Host.Question(1).Whole(node));
            List<int> nodes = [];
            for (int left = reply.Count(); left > 0; left--) nodes.Add(reply.Int());
            return nodes;
        }
    }

    private static void WriteResult(Writer to, PathSearchResultType status, List<int> path, Records records, int nodeCount)
    {
        bool hasPath = status is PathSearchResultType.Complete or PathSearchResultType.Partial;
        to.Map(hasPath ? 4 : 1).Text("status").Text(status switch
        {
            PathSearchResultType.Complete => "complete",
            PathSearchResultType.Partial => "partial",
            PathSearchResultType.InProgress => "in_progress",
            PathSearchResultType.InitializationError => "initialization_error",
            _ => throw new InvalidOperationException($"{status} is no PathSearchResultType."),
        });
        if (!hasPath) return;
        // This much of an enormous path is enough to show what is wrong with it.
        int count = Math.Min(path.Count, nodeCount + 1);
        to.Text("path").Array(count);
        for (int index = 0; index < count; index++) to.Whole(path[index]);
        var last = count > 0 ? records?.GetValueOrDefault(path[^1]) : null;
        to.Text("cost_so_far").Real(last?.CostSoFar ?? float.NaN);
        to.Text("estimated_total").Real(last?.EstimatedTotalCost ?? float.NaN);
    }
}
