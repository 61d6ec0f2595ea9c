using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Pathgrade;

/// <summary>Converts the types of .NET and of the stand-ins.</summary>
internal static class Plain
{
    public static Adapter Text(Members members, string name) => (_, answer) => answer.Text(members.Text(name));

    public static object Read(Reader from, Type type)
    {
        if (from.SkipNil()) return null;
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (type == typeof(bool)) return from.Bool();
        if (type == typeof(string)) return from.Text();
        if (type == typeof(float)) return from.Float();
        if (type == typeof(double)) return from.Real();
        if (type == typeof(ulong)) return (ulong)from.Whole();
        if (type.IsEnum) return Enum.ToObject(type, from.Whole());
        if (type.IsPrimitive) return Convert.ChangeType(from.Whole(), type, CultureInfo.InvariantCulture);
        if (type == typeof(bool[,])) return ReadGrid(from);
        int count = from.Count();
        if (type == typeof(Vector2)) return new Vector2(from.Float(), from.Float());
        if (type == typeof(Vector2Int)) return new Vector2Int(from.Int(), from.Int());
        if (type == typeof(Vector3)) return new Vector3(from.Float(), from.Float(), from.Float());
        if (type == typeof(Vector3Int)) return new Vector3Int(from.Int(), from.Int(), from.Int());
        if (type == typeof(Polygon)) return ReadPolygon(from, count);
        var list = (IList)Activator.CreateInstance(type);
        var item = type.GenericTypeArguments[0];
        while (list.Count < count) list.Add(Read(from, item));
        return list;
    }

    public static Writer Write(Writer to, object value) => value switch
    {
        null => to.Nil(),
        bool flag => to.Bool(flag),
        string text => to.Text(text),
        float number => to.Real(number),
        double number => to.Real(number),
        ulong number => to.Whole((long)number),
        Vector2 point => to.Vector2(point),
        Vector2Int point => to.Array(2).Whole(point.x).Whole(point.y),
        Vector3 point => to.Array(3).Real(point.x).Real(point.y).Real(point.z),
        Vector3Int point => to.Array(3).Whole(point.x).Whole(point.y).Whole(point.z),
        bool[,] grid => WriteGrid(to, grid),
        IConvertible number => to.Whole(number.ToInt64(CultureInfo.InvariantCulture)),
        IEnumerable items => WriteList(to, [.. items]),
        ITuple tuple => WriteList(to, [.. Enumerable.Range(0, tuple.Length).Select(at => tuple[at])]),
        _ => WriteStruct(to, value),
    };

    private static Writer WriteList(Writer to, object[] items) => items.Aggregate(to.Array(items.Length), Write);

    /// <summary>An adapter gives a struct as an anonymous object, with the declared names.</summary>
    private static Writer WriteStruct(Writer to, object value)
    {
        var fields = value.GetType().GetProperties();
        return fields.Aggregate(to.Map(fields.Length), (_, field) => Write(to.Text(field.Name), field.GetValue(value)));
    }

    private static Polygon ReadPolygon(Reader from, int count)
    {
        var points = new Vector2[count];
        for (int index = 0; index < count; index++) points[index] = from.Vector2();
        var polygon = new Polygon();
        polygon.SetPoints(points);
        return polygon;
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

    private static Writer WriteGrid(Writer to, bool[,] grid)
    {
        int columns = grid.GetLength(0);
        byte[] cells = new byte[grid.Length];
        for (int cell = 0; cell < cells.Length; cell++) cells[cell] = grid[cell % columns, cell / columns] ? (byte)1 : (byte)0;
        return to.Map(3).Text("columns").Whole(columns).Text("rows").Whole(grid.GetLength(1)).Text("cells").Binary(cells);
    }
}
