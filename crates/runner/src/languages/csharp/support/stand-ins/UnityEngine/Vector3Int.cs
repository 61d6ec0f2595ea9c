using System;

namespace UnityEngine;

public partial record struct Vector3Int(int x, int y, int z = 0) : IFormattable
{
    public static Vector3Int zero => default;
    public static Vector3Int one => new(1, 1, 1);
    public static Vector3Int up => new(0, 1);
    public static Vector3Int down => new(0, -1);
    public static Vector3Int left => new(-1, 0);
    public static Vector3Int right => new(1, 0);
    public static Vector3Int forward => new(0, 0, 1);
    public static Vector3Int back => new(0, 0, -1);

    public int this[int index]
    {
        readonly get => Axis.Of(index, 3) == 0 ? x : index == 1 ? y : z;
        set => this = new(Axis.Of(index, 3) == 0 ? value : x, index == 1 ? value : y, index == 2 ? value : z);
    }

    public readonly int sqrMagnitude => x * x + y * y + z * z;
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);

    public void Set(int x, int y, int z) => this = new(x, y, z);
    public void Scale(Vector3Int scale) => this *= scale;
    public void Clamp(Vector3Int min, Vector3Int max) => this = Min(max, Max(min, this));

    public static Vector3Int Scale(Vector3Int a, Vector3Int b) => a * b;
    public static Vector3Int Min(Vector3Int lhs, Vector3Int rhs) => new(Math.Min(lhs.x, rhs.x), Math.Min(lhs.y, rhs.y), Math.Min(lhs.z, rhs.z));
    public static Vector3Int Max(Vector3Int lhs, Vector3Int rhs) => new(Math.Max(lhs.x, rhs.x), Math.Max(lhs.y, rhs.y), Math.Max(lhs.z, rhs.z));
    public static float Distance(Vector3Int a, Vector3Int b) => (a - b).magnitude;
    public static Vector3Int FloorToInt(Vector3 v) => new(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y), Mathf.FloorToInt(v.z));
    public static Vector3Int CeilToInt(Vector3 v) => -FloorToInt(-v);
    public static Vector3Int RoundToInt(Vector3 v) => new(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y), Mathf.RoundToInt(v.z));

    public static Vector3Int operator -(Vector3Int a) => a * -1;
    public static Vector3Int operator +(Vector3Int a, Vector3Int b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3Int operator -(Vector3Int a, Vector3Int b) => a + -b;
    public static Vector3Int operator *(Vector3Int a, Vector3Int b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
    public static Vector3Int operator *(Vector3Int a, int b) => new(a.x * b, a.y * b, a.z * b);
    public static Vector3Int operator *(int a, Vector3Int b) => b * a;
    public static Vector3Int operator /(Vector3Int a, int b) => new(a.x / b, a.y / b, a.z / b);

    public static implicit operator Vector3(Vector3Int v) => new(v.x, v.y, v.z);
    public static explicit operator Vector2Int(Vector3Int v) => new(v.x, v.y);

    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Axis.Text(format, formatProvider, x, y, z);
}
