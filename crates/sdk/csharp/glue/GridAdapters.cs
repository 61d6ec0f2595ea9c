using System;
using System.Collections.Generic;
using UnityEngine;

namespace Pathgrade;

internal static class GridAdapters
{
    /// <summary>Null if the kind is not one of these, or the method does not fit.</summary>
    public static Adapter For(string kind, Members members, string name) => kind switch
    {
        "Create" => Create(members.Find(name, typeof(void),
            typeof(Vector2), typeof(float), typeof(float), typeof(float), typeof(List<Polygon>), typeof(bool[,]).MakeByRefType())),
        "IsTraversable" => Test(members, name, typeof(bool[,]), typeof(int), typeof(int), typeof(TraverseDirection)),
        "PointInBox" => Test(members, name, typeof(Vector2Int), typeof(Vector2Int), typeof(Vector2Int)),
        "RangesOverlap" => Test(members, name, typeof(int), typeof(int), typeof(int), typeof(int)),
        "BoxesOverlap" => Test(members, name, typeof(Vector2Int), typeof(Vector2Int), typeof(Vector2Int), typeof(Vector2Int)),
        _ => null,
    };

    private static Adapter Create(Method student) => student is null ? null : (from, answer) =>
    {
        object[] arguments = [from.Vector2(), from.Float(), from.Float(), from.Float(), ReadObstacles(from), null];
        student.Call(arguments);
        WriteGrid(answer, (bool[,])arguments[^1] ?? throw new InvalidOperationException("`grid` was left null."));
    };

    private static Adapter Test(Members members, string name, params Type[] types) =>
        members.Find(name, typeof(bool), types) is { } student
            ? (from, answer) => answer.Bool((bool)student.Call(Array.ConvertAll(types, type => Read(from, type))))
            : null;

    private static object Read(Reader from, Type type)
    {
        if (type == typeof(Vector2Int)) return from.Vector2Int();
        if (type == typeof(TraverseDirection)) return (TraverseDirection)from.Int();
        if (type == typeof(int)) return from.Int();
        return from.SkipNil() ? null : ReadGrid(from);
    }

    private static List<Polygon> ReadObstacles(Reader from)
    {
        List<Polygon> obstacles = [];
        for (int left = from.Count(); left > 0; left--)
        {
            var points = new Vector2[from.Count()];
            for (int index = 0; index < points.Length; index++) points[index] = from.Vector2();
            obstacles.Add(new Polygon());
            obstacles[^1].SetPoints(points);
        }
        return obstacles;
    }

    private static bool[,] ReadGrid(Reader from)
    {
        int columns = 0, rows = 0;
        ReadOnlySpan<byte> cells = default;
        for (int left = from.Count(); left > 0; left--)
        {
            string key = from.Text();
            if (key == "cells") cells = from.Binary(); else (key == "rows" ? ref rows : ref columns) = from.Int();
        }
        bool[,] grid = new bool[columns, rows];
        for (int cell = 0; cell < cells.Length; cell++) grid[cell % columns, cell / columns] = cells[cell] != 0;
        return grid;
    }

    private static void WriteGrid(Writer to, bool[,] grid)
    {
        int columns = grid.GetLength(0);
        byte[] cells = new byte[grid.Length];
        for (int cell = 0; cell < cells.Length; cell++) cells[cell] = grid[cell % columns, cell / columns] ? (byte)1 : (byte)0;
        to.Map(3).Text("columns").Int(columns).Text("rows").Int(grid.GetLength(1)).Text("cells").Binary(cells);
    }
}
