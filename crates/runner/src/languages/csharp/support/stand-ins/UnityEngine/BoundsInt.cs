using System;
using System.Collections.Generic;

namespace UnityEngine;

/// <summary>It holds its three lower faces, and not the others. So one with no depth holds nothing.</summary>
public partial struct BoundsInt : IEquatable<BoundsInt>
{
    public BoundsInt(Vector3Int position, Vector3Int size) => (this.position, this.size) = (position, size);

    public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ)
        : this(new Vector3Int(xMin, yMin, zMin), new Vector3Int(sizeX, sizeY, sizeZ)) { }

    public Vector3Int position { get; set; }
    public Vector3Int size { get; set; }
    public readonly Vector3 center => position + (Vector3)size / 2;

    public int x { readonly get => position.x; set => position = position with { x = value }; }
    public int y { readonly get => position.y; set => position = position with { y = value }; }
    public int z { readonly get => position.z; set => position = position with { z = value }; }

    // Setting one face leaves the opposite one where it is.
    public int xMin { readonly get => Math.Min(x, x + size.x); set => (x, xMax) = (value, xMax); }
    public int yMin { readonly get => Math.Min(y, y + size.y); set => (y, yMax) = (value, yMax); }
    public int zMin { readonly get => Math.Min(z, z + size.z); set => (z, zMax) = (value, zMax); }
    public int xMax { readonly get => Math.Max(x, x + size.x); set => size = size with { x = value - x }; }
    public int yMax { readonly get => Math.Max(y, y + size.y); set => size = size with { y = value - y }; }
    public int zMax { readonly get => Math.Max(z, z + size.z); set => size = size with { z = value - z }; }
    public Vector3Int min { readonly get => new(xMin, yMin, zMin); set => (xMin, yMin, zMin) = (value.x, value.y, value.z); }
    public Vector3Int max { readonly get => new(xMax, yMax, zMax); set => size = value - position; }

    public readonly IEnumerable<Vector3Int> allPositionsWithin => Positions(min, max);

    public void SetMinMax(Vector3Int minPosition, Vector3Int maxPosition) => this = new(minPosition, maxPosition - minPosition);

    public void ClampToBounds(BoundsInt bounds)
    {
        position = Vector3Int.Max(bounds.min, Vector3Int.Min(bounds.max, position));
        size = Vector3Int.Min(size, bounds.max - position);
    }

    public readonly bool Contains(Vector3Int position) =>
        position.x >= xMin && position.x < xMax && position.y >= yMin && position.y < yMax && position.z >= zMin && position.z < zMax;

    public static bool operator ==(BoundsInt lhs, BoundsInt rhs) => lhs.Equals(rhs);
    public static bool operator !=(BoundsInt lhs, BoundsInt rhs) => !lhs.Equals(rhs);

    public readonly bool Equals(BoundsInt other) => position == other.position && size == other.size;
    public override readonly bool Equals(object obj) => obj is BoundsInt other && Equals(other);
    public override readonly int GetHashCode() => position.GetHashCode() ^ (size.GetHashCode() << 2);
    public override readonly string ToString() => $"Position: {position}, Size: {size}";

    private static IEnumerable<Vector3Int> Positions(Vector3Int from, Vector3Int to)
    {
        for (int layer = from.z; layer < to.z; layer++)
            for (int row = from.y; row < to.y; row++)
                for (int column = from.x; column < to.x; column++)
                    yield return new(column, row, layer);
    }
}
