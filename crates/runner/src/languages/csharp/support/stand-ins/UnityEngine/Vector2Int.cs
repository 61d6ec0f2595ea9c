using System;

namespace UnityEngine;

/// <summary>Its arithmetic wraps round on overflow, as Unity's does.</summary>
public partial struct Vector2Int : IEquatable<Vector2Int>, IFormattable
{
    // Fields, where Unity has properties: they allow all the same code, and an unoptimised build reads them faster.
    public int x, y;

    public Vector2Int(int x, int y) { this.x = x; this.y = y; }

    public static Vector2Int zero => default;
    public static Vector2Int one => new(1, 1);
    public static Vector2Int up => new(0, 1);
    public static Vector2Int down => new(0, -1);
    public static Vector2Int left => new(-1, 0);
    public static Vector2Int right => new(1, 0);

    public int this[int index]
    {
        readonly get => Axis.Of(index, 2) == 0 ? x : y;
        set => (Axis.Of(index, 2) == 0 ? ref x : ref y) = value;
    }

    public readonly int sqrMagnitude => x * x + y * y;
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);

    public void Set(int x, int y) => this = new(x, y);
    public void Scale(Vector2Int scale) => this *= scale;
    public void Clamp(Vector2Int min, Vector2Int max) => this = Min(max, Max(min, this));

    public static float Distance(Vector2Int a, Vector2Int b) => ((Vector2)(a - b)).magnitude;
    public static Vector2Int Scale(Vector2Int a, Vector2Int b) => a * b;
    public static Vector2Int Min(Vector2Int lhs, Vector2Int rhs) => new(Math.Min(lhs.x, rhs.x), Math.Min(lhs.y, rhs.y));
    public static Vector2Int Max(Vector2Int lhs, Vector2Int rhs) => new(Math.Max(lhs.x, rhs.x), Math.Max(lhs.y, rhs.y));
    public static Vector2Int FloorToInt(Vector2 v) => new(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y));
    public static Vector2Int CeilToInt(Vector2 v) => new(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y));
    public static Vector2Int RoundToInt(Vector2 v) => new(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y));

    public static Vector2Int operator -(Vector2Int v) => new(-v.x, -v.y);
    public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new(a.x + b.x, a.y + b.y);
    public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new(a.x - b.x, a.y - b.y);
    public static Vector2Int operator *(Vector2Int a, Vector2Int b) => new(a.x * b.x, a.y * b.y);
    public static Vector2Int operator *(Vector2Int a, int b) => new(a.x * b, a.y * b);
    public static Vector2Int operator *(int a, Vector2Int b) => b * a;
    public static Vector2Int operator /(Vector2Int a, int b) => new(a.x / b, a.y / b);
    public static bool operator ==(Vector2Int lhs, Vector2Int rhs) => lhs.x == rhs.x && lhs.y == rhs.y;
    public static bool operator !=(Vector2Int lhs, Vector2Int rhs) => !(lhs == rhs);

    public static implicit operator Vector2(Vector2Int v) => new(v.x, v.y);
    public static explicit operator Vector3Int(Vector2Int v) => new(v.x, v.y);

    public readonly bool Equals(Vector2Int other) => this == other;
    public override readonly bool Equals(object obj) => obj is Vector2Int other && this == other;
    public override readonly int GetHashCode() => x * 486187739 + y;

    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);

    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Axis.Text(format, formatProvider, x, y);
}
