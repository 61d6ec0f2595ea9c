using System;
using System.Collections.Generic;

namespace UnityEngine;

/// <summary>It holds its lower and left edges, and not the other two. Its size may be negative.</summary>
public partial record struct RectInt(int x, int y, int width, int height)
{
    public RectInt(Vector2Int position, Vector2Int size) : this(position.x, position.y, size.x, size.y) { }

    public static RectInt zero => default;

    public Vector2Int position { readonly get => new(x, y); set => (x, y) = (value.x, value.y); }
    public Vector2Int size { readonly get => new(width, height); set => (width, height) = (value.x, value.y); }
    public readonly Vector2 center => new(x + width / 2f, y + height / 2f);

    public int xMin { readonly get => Math.Min(x, x + width); set => (x, width) = (value, xMax - value); }
    public int yMin { readonly get => Math.Min(y, y + height); set => (y, height) = (value, yMax - value); }
    public int xMax { readonly get => Math.Max(x, x + width); set => width = value - x; }
    public int yMax { readonly get => Math.Max(y, y + height); set => height = value - y; }
    public Vector2Int min { readonly get => new(xMin, yMin); set => (xMin, yMin) = (value.x, value.y); }
    public Vector2Int max { readonly get => new(xMax, yMax); set => size = value - position; }

    public readonly IEnumerable<Vector2Int> allPositionsWithin => Positions(min, max);

    public void SetMinMax(Vector2Int minPosition, Vector2Int maxPosition) => this = new(minPosition, maxPosition - minPosition);

    public void ClampToBounds(RectInt bounds)
    {
        position = Vector2Int.Max(bounds.min, Vector2Int.Min(bounds.max, position));
        size = Vector2Int.Min(size, bounds.max - position);
    }

    public readonly bool Contains(Vector2Int position) =>
        position.x >= xMin && position.x < xMax && position.y >= yMin && position.y < yMax;

    /// <summary>A touch does not count.</summary>
    public readonly bool Overlaps(RectInt other) =>
        other.xMin < xMax && other.xMax > xMin && other.yMin < yMax && other.yMax > yMin;

    public override readonly string ToString() => $"(x:{x}, y:{y}, width:{width}, height:{height})";

    private static IEnumerable<Vector2Int> Positions(Vector2Int from, Vector2Int to)
    {
        for (int row = from.y; row < to.y; row++)
            for (int column = from.x; column < to.x; column++)
                yield return new(column, row);
    }
}
