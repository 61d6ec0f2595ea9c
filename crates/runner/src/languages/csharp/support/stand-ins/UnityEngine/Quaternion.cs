using System;

namespace UnityEngine;

/// <summary>A rotation. Angles are in degrees, and Euler angles turn about z, then x, then y.</summary>
public partial struct Quaternion : IEquatable<Quaternion>, IFormattable
{
    public const float kEpsilon = 1e-6f;

    public float x, y, z, w;

    public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }

    public static Quaternion identity => new(0, 0, 0, 1);

    public float this[int index]
    {
        readonly get => Axis.Of(index, 4) switch { 0 => x, 1 => y, 2 => z, _ => w };
        set => (Axis.Of(index, 4) == 0 ? ref x : ref index == 1 ? ref y : ref index == 2 ? ref z : ref w) = value;
    }

    public readonly Quaternion normalized => Normalize(this);

    /// <summary>Each is from 0 up to 360.</summary>
    public Vector3 eulerAngles
    {
        readonly get
        {
            static float Degrees(double radians) => (float)(Math.Round(radians * 180 / Math.PI, 5) + 360) % 360;
            double a = x, b = y, c = z, d = w, size = a * a + b * b + c * c + d * d;
            double sinPitch = size == 0 ? 0 : 2 * (d * a - b * c) / size;
            // Straight up or down, the other two turns are about one axis, and y takes both.
            if (Math.Abs(sinPitch) > 1 - 1e-7) return new(sinPitch > 0 ? 90 : 270, Degrees(Math.IEEERemainder(2 * Math.Atan2(b, d), Math.Tau)), 0);
            return new(
                Degrees(Math.Asin(sinPitch)),
                Degrees(Math.Atan2(2 * (a * c + d * b), size - 2 * (a * a + b * b))),
                Degrees(Math.Atan2(2 * (a * b + d * c), size - 2 * (a * a + c * c))));
        }
        set => this = Euler(value);
    }

    public void Set(float newX, float newY, float newZ, float newW) => this = new(newX, newY, newZ, newW);
    public void Normalize() => this = normalized;
    public void SetFromToRotation(Vector3 fromDirection, Vector3 toDirection) => this = FromToRotation(fromDirection, toDirection);
    public void SetLookRotation(Vector3 view) => this = LookRotation(view);
    public void SetLookRotation(Vector3 view, Vector3 up) => this = LookRotation(view, up);

    public readonly void ToAngleAxis(out float angle, out Vector3 axis)
    {
        var unit = normalized;
        var along = new Vector3(unit.x, unit.y, unit.z);
        angle = 2 * Mathf.Atan2(along.magnitude, unit.w) * Mathf.Rad2Deg;
        axis = along.magnitude < kEpsilon ? Vector3.right : along / along.magnitude;
    }

    public static float Dot(Quaternion a, Quaternion b) => a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
    public static Quaternion Inverse(Quaternion rotation) => new(-rotation.x, -rotation.y, -rotation.z, rotation.w);
    public static Quaternion Euler(Vector3 euler) => Euler(euler.x, euler.y, euler.z);
    public static Quaternion Lerp(Quaternion a, Quaternion b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Quaternion Slerp(Quaternion a, Quaternion b, float t) => SlerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Quaternion LerpUnclamped(Quaternion a, Quaternion b, float t) => Blend(a, 1 - t, b, t);
    public static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);

    public static Quaternion Euler(float x, float y, float z) =>
        AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

    public static Quaternion Normalize(Quaternion q)
    {
        float size = Mathf.Sqrt(Dot(q, q));
        return size < Mathf.Epsilon ? identity : new(q.x / size, q.y / size, q.z / size, q.w / size);
    }

    public static Quaternion AngleAxis(float angle, Vector3 axis)
    {
        if (axis.magnitude < kEpsilon) return identity;
        float half = angle * Mathf.Deg2Rad / 2;
        var along = axis / axis.magnitude * Mathf.Sin(half);
        return new(along.x, along.y, along.z, Mathf.Cos(half));
    }

    public static float Angle(Quaternion a, Quaternion b)
    {
        float cosine = Mathf.Abs(Dot(a, b));
        return cosine > 1 - kEpsilon ? 0 : Mathf.Acos(cosine) * 2 * Mathf.Rad2Deg;
    }

    public static Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection)
    {
        Vector3 from = fromDirection.normalized, to = toDirection.normalized, axis = Vector3.Cross(from, to);
        float cosine = Vector3.Dot(from, to);
        return cosine < 0 && axis.magnitude < kEpsilon
            ? AngleAxis(180, Axis.Across(from))
            : AngleAxis(Mathf.Atan2(axis.magnitude, cosine) * Mathf.Rad2Deg, axis);
    }

    public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
    {
        var aim = FromToRotation(Vector3.forward, forward);
        Vector3 ahead = forward.normalized, wanted = Vector3.ProjectOnPlane(upwards.normalized, ahead), up = aim * Vector3.up;
        if (wanted.magnitude < Vector3.kEpsilon) return aim;
        float roll = Mathf.Atan2(Vector3.Dot(ahead, Vector3.Cross(up, wanted)), Vector3.Dot(up, wanted));
        return AngleAxis(roll * Mathf.Rad2Deg, ahead) * aim;
    }

    public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t)
    {
        float arc = Mathf.Acos(Mathf.Min(Mathf.Abs(Dot(a, b)), 1));
        return arc < 1e-3f ? LerpUnclamped(a, b, t) : Blend(a, Mathf.Sin((1 - t) * arc), b, Mathf.Sin(t * arc));
    }

    public static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta)
    {
        float left = Angle(from, to);
        return left == 0 ? to : SlerpUnclamped(from, to, Mathf.Min(1, maxDegreesDelta / left));
    }

    public static Quaternion operator *(Quaternion lhs, Quaternion rhs) => new(
        lhs.w * rhs.x + lhs.x * rhs.w + lhs.y * rhs.z - lhs.z * rhs.y,
        lhs.w * rhs.y + lhs.y * rhs.w + lhs.z * rhs.x - lhs.x * rhs.z,
        lhs.w * rhs.z + lhs.z * rhs.w + lhs.x * rhs.y - lhs.y * rhs.x,
        lhs.w * rhs.w - lhs.x * rhs.x - lhs.y * rhs.y - lhs.z * rhs.z);

    public static Vector3 operator *(Quaternion rotation, Vector3 point)
    {
        var along = new Vector3(rotation.x, rotation.y, rotation.z);
        var across = 2 * Vector3.Cross(along, point);
        return point + rotation.w * across + Vector3.Cross(along, across);
    }

    /// <summary>True for nearly the same parts. <c>Equals</c> is exact.</summary>
    public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 1 - kEpsilon;
    public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);

    public readonly bool Equals(Quaternion other) => (x, y, z, w).Equals((other.x, other.y, other.z, other.w));
    public override readonly bool Equals(object obj) => obj is Quaternion other && Equals(other);
    public override readonly int GetHashCode() => x.GetHashCode() ^ (y.GetHashCode() << 2) ^ (z.GetHashCode() >> 2) ^ (w.GetHashCode() >> 1);

    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Axis.Text(format ?? "F5", formatProvider, x, y, z, w);

    /// <summary>It goes the shorter way round.</summary>
    private static Quaternion Blend(Quaternion a, float ofA, Quaternion b, float ofB)
    {
        ofB *= Mathf.Sign(Dot(a, b));
        return Normalize(new Quaternion(a.x * ofA + b.x * ofB, a.y * ofA + b.y * ofB, a.z * ofA + b.z * ofB, a.w * ofA + b.w * ofB));
    }
}
