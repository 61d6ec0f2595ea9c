using System;

namespace UnityEngine;

public partial struct Vector3 : IEquatable<Vector3>, IFormattable
{
    public const float kEpsilon = Vector2.kEpsilon;
    public const float kEpsilonNormalSqrt = Vector2.kEpsilonNormalSqrt;

    public float x, y, z;

    public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    public Vector3(float x, float y) : this(x, y, 0) { }

    public static Vector3 zero => default;
    public static Vector3 one => new(1, 1, 1);
    public static Vector3 up => Vector2.up;
    public static Vector3 down => Vector2.down;
    public static Vector3 left => Vector2.left;
    public static Vector3 right => Vector2.right;
    public static Vector3 forward => new(0, 0, 1);
    public static Vector3 back => new(0, 0, -1);
    public static Vector3 positiveInfinity => one * float.PositiveInfinity;
    public static Vector3 negativeInfinity => one * float.NegativeInfinity;

    public float this[int index]
    {
        readonly get => Axis.Of(index, 3) == 0 ? x : index == 1 ? y : z;
        set => (Axis.Of(index, 3) == 0 ? ref x : ref index == 1 ? ref y : ref z) = value;
    }

    public readonly float sqrMagnitude => Dot(this, this);
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);
    public readonly Vector3 normalized => magnitude > kEpsilon ? this / magnitude : zero;

    public void Set(float newX, float newY, float newZ) => this = new(newX, newY, newZ);
    public void Normalize() => this = normalized;
    public void Scale(Vector3 scale) => this = Scale(this, scale);

    public static Vector3 Normalize(Vector3 value) => value.normalized;
    public static float Magnitude(Vector3 vector) => vector.magnitude;
    public static float SqrMagnitude(Vector3 vector) => vector.sqrMagnitude;
    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
    public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;
    public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
    public static Vector3 Min(Vector3 lhs, Vector3 rhs) => Each(Mathf.Min, lhs, rhs);
    public static Vector3 Max(Vector3 lhs, Vector3 rhs) => Each(Mathf.Max, lhs, rhs);
    public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;
    public static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) => vector - Project(vector, planeNormal);

    public static Vector3 Cross(Vector3 lhs, Vector3 rhs) =>
        new(lhs.y * rhs.z - lhs.z * rhs.y, lhs.z * rhs.x - lhs.x * rhs.z, lhs.x * rhs.y - lhs.y * rhs.x);

    public static Vector3 Project(Vector3 vector, Vector3 onNormal) =>
        onNormal.sqrMagnitude < Mathf.Epsilon ? zero : onNormal * Dot(vector, onNormal) / onNormal.sqrMagnitude;

    public static Vector3 Reflect(Vector3 inDirection, Vector3 inNormal) =>
        inDirection - 2 * Dot(inNormal, inDirection) * inNormal;

    public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
        vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;

    public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
    {
        float left = Distance(current, target);
        return left == 0 || left <= maxDistanceDelta ? target : current + (target - current) / left * maxDistanceDelta;
    }

    /// <summary>In degrees.</summary>
    public static float Angle(Vector3 from, Vector3 to)
    {
        float lengths = Mathf.Sqrt(from.sqrMagnitude * to.sqrMagnitude);
        return lengths < kEpsilonNormalSqrt ? 0 : Mathf.Acos(Mathf.Clamp(Dot(from, to) / lengths, -1, 1)) * Mathf.Rad2Deg;
    }

    public static float SignedAngle(Vector3 from, Vector3 to, Vector3 axis) =>
        Angle(from, to) * Mathf.Sign(Dot(axis, Cross(from, to)));

    public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime) =>
        SmoothDamp(current, target, ref currentVelocity, smoothTime, float.PositiveInfinity);

    public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed) =>
        SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);

    public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed, float deltaTime) =>
        target + Axis.Spring(current - target, ref currentVelocity, smoothTime, maxSpeed, deltaTime);

    public static Vector3 Slerp(Vector3 a, Vector3 b, float t) => SlerpUnclamped(a, b, Mathf.Clamp01(t));

    public static Vector3 SlerpUnclamped(Vector3 a, Vector3 b, float t) => a.magnitude < kEpsilon || b.magnitude < kEpsilon
        ? LerpUnclamped(a, b, t)
        : Swing(a, b, Angle(a, b) * t) * Mathf.LerpUnclamped(a.magnitude, b.magnitude, t);

    public static Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta)
    {
        if (current.magnitude < kEpsilon || target.magnitude < kEpsilon) return MoveTowards(current, target, maxMagnitudeDelta);
        float left = Angle(current, target), degrees = Mathf.Clamp(maxRadiansDelta * Mathf.Rad2Deg, left - 180, left);
        return Swing(current, target, degrees) * Mathf.MoveTowards(current.magnitude, target.magnitude, maxMagnitudeDelta);
    }

    public static void OrthoNormalize(ref Vector3 normal, ref Vector3 tangent)
    {
        normal = normal.magnitude > kEpsilon ? normal.normalized : right;
        var across = ProjectOnPlane(tangent, normal);
        tangent = across.magnitude > kEpsilon ? across.normalized : Axis.Across(normal);
    }

    public static void OrthoNormalize(ref Vector3 normal, ref Vector3 tangent, ref Vector3 binormal)
    {
        OrthoNormalize(ref normal, ref tangent);
        var third = Cross(normal, tangent);
        binormal = third * Mathf.Sign(Dot(third, binormal));
    }

    public static Vector3 operator -(Vector3 a) => a * -1;
    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
    public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);
    public static Vector3 operator *(float d, Vector3 a) => a * d;
    public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);
    public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
    public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);

    public readonly bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
    public override readonly bool Equals(object obj) => obj is Vector3 other && Equals(other);
    public override readonly int GetHashCode() => ((Vector2)this).GetHashCode() ^ (z.GetHashCode() >> 2);

    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);

    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Axis.Text(format ?? "F2", formatProvider, x, y, z);

    /// <summary>The direction of `from`, turned towards `to`.</summary>
    private static Vector3 Swing(Vector3 from, Vector3 to, float degrees)
    {
        OrthoNormalize(ref from, ref to);
        return from * Mathf.Cos(degrees * Mathf.Deg2Rad) + to * Mathf.Sin(degrees * Mathf.Deg2Rad);
    }

    private static Vector3 Each(Func<float, float, float> join, Vector3 a, Vector3 b) =>
        new(join(a.x, b.x), join(a.y, b.y), join(a.z, b.z));
}
