// The adapter that csharp.yaml names. It is built with the grader's glue.

using System;
using System.Collections.Generic;
using UnityEngine;

namespace Pathgrade;

internal static class Dialect
{
    private static readonly Type[] Scene = [typeof(Vector2), typeof(float), typeof(float), typeof(List<Polygon>), typeof(float)];
    private static readonly Type Nodes = typeof(List<Vector2>), Edges = typeof(List<List<int>>).MakeByRefType();

    /// <summary>Takes the signature in use since 2023, and that of 2021 and 2022.</summary>
    public static Adapter Create(Members members, string name)
    {
        var current = members.Find(name, typeof(void), [.. Scene, typeof(float), typeof(float), Nodes.MakeByRefType(), Edges, typeof(PathNetworkMode)]);
        var student = current ?? members.Find(name, typeof(void), [.. Scene, Nodes, Edges]);
        return student is null ? null : (from, answer) =>
        {
            object[] scene = Array.ConvertAll(Scene, type => Plain.Read(from, type));
            object nodes = Plain.Read(from, Nodes);
            float radius = (float)scene[^1];
            // The two distances are those that the game passes.
            object[] arguments = current is null
                ? [.. scene, nodes, null]
                : [.. scene, radius + 0.001f, radius * 2.5f, nodes, null, PathNetworkMode.Predefined];
            student.Call(arguments);
            var edges = (List<List<int>>)(current is null ? arguments[^1] : arguments[^2]);
            if (edges is null) throw new NotImplementedException("`pathEdges` was left null");
            if (edges.IndexOf(null) is int node and >= 0) throw new NotImplementedException($"`pathEdges[{node}]` was left null");
            Plain.Write(answer, edges);
        };
    }
}
