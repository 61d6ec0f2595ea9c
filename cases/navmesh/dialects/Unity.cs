// The adapters that csharp.yaml names. They are built with the grader's glue.

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Pathgrade;

/// <summary>Each calls the whole of `Create`, and sends only its own part of the result.</summary>
internal static class Dialect
{
    private static readonly Type[] Scene = [typeof(Vector2), typeof(float), typeof(float), typeof(List<Polygon>), typeof(float)];
    private static readonly Type[] Results = Array.ConvertAll(
        [typeof(List<Polygon>), typeof(List<Polygon>), typeof(AdjacentPolygons), typeof(List<Vector2>), typeof(List<List<int>>)],
        type => type.MakeByRefType());

    public static Adapter Triangles(Members members, string name) => Call(members, name, mesh => Corners(mesh.Triangles));

    public static Adapter Polygons(Members members, string name) => Call(members, name, mesh => Corners(mesh.Polygons));

    public static Adapter SideTable(Members members, string name) => Call(members, name, mesh => new
    {
        polygons = Corners(mesh.Polygons),
        sides = mesh.Sides.Select(side => new { from = side.Key.A, to = side.Key.B, polygons = Indices(side.Value, mesh.Polygons) }),
    });

    public static Adapter Graph(Members members, string name) => Call(members, name, mesh => new
    {
        polygons = Corners(mesh.Polygons),
        nodes = mesh.Nodes,
        links = mesh.Links.Select((list, node) => list ?? throw new NotImplementedException($"`pathEdges[{node}]` was left null")),
    });

    /// <summary>Takes the signature in use since 2024, and that of 2023, which first gives the grown obstacles.</summary>
    private static Adapter Call(Members members, string name, Func<Outputs, object> part)
    {
        var current = members.Find(name, typeof(void), [.. Scene, .. Results]);
        var student = current ?? members.Find(name, typeof(void), [.. Scene, Results[0], .. Results]);
        return student is null ? null : (from, answer) =>
        {
            object[] outputs = new object[Results.Length + (current is null ? 1 : 0)];
            object[] arguments = [.. Array.ConvertAll(Scene, type => Plain.Read(from, type)), .. outputs];
            student.Call(arguments);
            Plain.Write(answer, part(new Outputs(arguments[^Results.Length..])));
        };
    }

    private static List<Vector2Int[]> Corners(List<Polygon> cells) => cells.ConvertAll(cell => cell?.getIntegerPoints());

    /// <summary>One that is not among the polygons gets an index past their end, which the judge reports.</summary>
    private static IEnumerable<int> Indices(CommonPolygons entry, List<Polygon> polygons) =>
        from held in new[] { entry?.AB, entry?.BA }
        where held is not null
        let index = polygons.FindIndex(polygon => polygon is not null && polygon.getIntegerPoints().ToHashSet().SetEquals(held.getIntegerPoints()))
        select index < 0 ? polygons.Count : index;

    private sealed class Outputs(object[] values)
    {
        public List<Polygon> Triangles => At<List<Polygon>>(0, "origTriangles");
        public List<Polygon> Polygons => At<List<Polygon>>(1, "navmeshPolygons");
        public AdjacentPolygons Sides => At<AdjacentPolygons>(2, "adjPolys");
        public List<Vector2> Nodes => At<List<Vector2>>(3, "pathNodes");
        public List<List<int>> Links => At<List<List<int>>>(4, "pathEdges");

        private T At<T>(int index, string name) => (T)(values[index] ?? throw new NotImplementedException($"`{name}` was left null"));
    }
}
