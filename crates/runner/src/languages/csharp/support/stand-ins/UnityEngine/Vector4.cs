using System;

namespace UnityEngine;

public partial struct Vector4 : IEquatable<Vector4>, IFormattable
{
    public const float kEpsilon = Vector2.kEpsilon;

    public float x, y, z, w;

    public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    public Vector4(float x, float y, float z) : this(x, y, z, 0) { }
    public Vector4(float x, float y) : this(x, y, 0, 0) { }

    public static Vector4 zero => default;
    public static Vector4 one => new(1, 1, 1, 1);
    public static Vector4 positiveInfinity => one * float.PositiveInfinity;
    public static Vector4 negativeInfinity => one * float.NegativeInfinity;

    public float this[int index]
    {
        readonly get => Axis.Of(index, 4) switch { 0 => x, 1 => y, 2 => z, _ => w };
        set => (Axis.Of(index, 4) == 0 ? ref x : ref index == 1 ? ref y : ref index == 2 ? ref z : ref w) = value;
    }

    public readonly float sqrMagnitude => Dot(this, this);
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);
    public readonly Vector4 normalized => magnitude > kEpsilon ? this / magnitude : zero;

    public void Set(float newX, float newY, float newZ, float newW) => this = new(newX, newY, newZ, newW);
    public void Normalize() => this = normalized;
    public void Scale(Vector4 scale) => this = Scale(this, scale);
    public readonly float SqrMagnitude() => sqrMagnitude;

    public static Vector4 Normalize(Vector4 a) => a.normalized;
    public static float Magnitude(Vector4 a) => a.magnitude;
    public static float SqrMagnitude(Vector4 a) => a.sqrMagnitude;
    public static float Distance(Vector4 a, Vector4 b) => (a - b).magnitude;
    public static float Dot(Vector4 a, Vector4 b) => a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
    public static Vector4 Scale(Vector4 a, Vector4 b) => new(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w);
    public static Vector4 Project(Vector4 a, Vector4 b) => b * (Dot(a, b) / Dot(b, b));
    public static Vector4 Lerp(Vector4 a, Vector4 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Vector4 LerpUnclamped(Vector4 a, Vector4 b, float t) => a + (b - a) * t;

    public static Vector4 Min(Vector4 lhs, Vector4 rhs) =>
        new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z), Mathf.Min(lhs.w, rhs.w));

    public static Vector4 Max(Vector4 lhs, Vector4 rhs) =>
        new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z), Mathf.Max(lhs.w, rhs.w));

    public static Vector4 MoveTowards(Vector4 current, Vector4 target, float maxDistanceDelta)
    {
        float left = Distance(current, target);
        return left == 0 || left <= maxDistanceDelta ? target : current + (target - current) / left * maxDistanceDelta;
    }

    public static Vector4 operator -(Vector4 a) => a * -1;
    public static Vector4 operator +(Vector4 a, Vector4 b) => new(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
    public static Vector4 operator -(Vector4 a, Vector4 b) => new(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w);
    public static Vector4 operator *(Vector4 a, float d) => new(a.x * d, a.y * d, a.z * d, a.w * d);
    public static Vector4 operator *(float d, Vector4 a) => a * d;
    public static Vector4 operator /(Vector4 a, float d) => new(a.x / d, a.y / d, a.z / d, a.w / d);
    public static bool operator ==(Vector4 lhs, Vector4 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
    public static bool operator !=(Vector4 lhs, Vector4 rhs) => !(lhs == rhs);

    public static implicit operator Vector4(Vector2 v) => new(v.x, v.y);
    public static implicit operator Vector4(Vector3 v) => new(v.x, v.y, v.z);
    public static implicit operator Vector2(Vector4 v) => new(v.x, v.y);
    public static implicit operator Vector3(Vector4 v) => new(v.x, v.y, v.z);
    public static implicit operator Vector4(Color c) => new(c.r, c.g, c.b, c.a);
    public static implicit operator Color(Vector4 v) => new(v.x, v.y, v.z, v.w);

    public readonly bool Equals(Vector4 other) => x == other.x && y == other.y && z == other.z && w == other.w;
    public override readonly bool Equals(object obj) => obj is Vector4 other && Equals(other);
    public override readonly int GetHashCode() => ((Vector3)this).GetHashCode() ^ (w.GetHashCode() >> 1);

    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Axis.Text(format ?? "F2", formatProvider, x, y, z, w);
}
