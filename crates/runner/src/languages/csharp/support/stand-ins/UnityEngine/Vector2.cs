using System;

namespace UnityEngine;

public partial struct Vector2 : IEquatable<Vector2>, IFormattable
{
    public const float kEpsilon = 1e-5f;
    public const float kEpsilonNormalSqrt = 1e-15f;

    public float x, y;

    public Vector2(float x, float y) { this.x = x; this.y = y; }

    public static Vector2 zero => default;
    public static Vector2 one => new(1, 1);
    public static Vector2 up => new(0, 1);
    public static Vector2 down => new(0, -1);
    public static Vector2 left => new(-1, 0);
    public static Vector2 right => new(1, 0);
    public static Vector2 positiveInfinity => one * float.PositiveInfinity;
    public static Vector2 negativeInfinity => one * float.NegativeInfinity;

    public float this[int index]
    {
        readonly get => Axis.Of(index, 2) == 0 ? x : y;
        set => (Axis.Of(index, 2) == 0 ? ref x : ref y) = value;
    }

    public readonly float sqrMagnitude => x * x + y * y;
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);
    public readonly Vector2 normalized => magnitude > kEpsilon ? this / magnitude : zero;

    public void Set(float newX, float newY) => this = new(newX, newY);
    public void Normalize() => this = normalized;
    public void Scale(Vector2 scale) => this *= scale;
    public readonly float SqrMagnitude() => sqrMagnitude;

    public static float SqrMagnitude(Vector2 a) => a.sqrMagnitude;
    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
    public static float Dot(Vector2 lhs, Vector2 rhs) => lhs.x * rhs.x + lhs.y * rhs.y;
    public static Vector2 Scale(Vector2 a, Vector2 b) => a * b;
    public static Vector2 Min(Vector2 lhs, Vector2 rhs) => new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y));
    public static Vector2 Max(Vector2 lhs, Vector2 rhs) => new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y));
    public static Vector2 Perpendicular(Vector2 inDirection) => new(-inDirection.y, inDirection.x);
    public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
    public static Vector2 Reflect(Vector2 inDirection, Vector2 inNormal) => Vector3.Reflect(inDirection, inNormal);
    public static Vector2 ClampMagnitude(Vector2 vector, float maxLength) => Vector3.ClampMagnitude(vector, maxLength);
    public static float Angle(Vector2 from, Vector2 to) => Vector3.Angle(from, to);
    public static float SignedAngle(Vector2 from, Vector2 to) => Vector3.SignedAngle(from, to, Vector3.forward);

    public static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta) =>
        Vector3.MoveTowards(current, target, maxDistanceDelta);

    public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime) =>
        SmoothDamp(current, target, ref currentVelocity, smoothTime, float.PositiveInfinity);

    public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed) =>
        SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);

    public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed, float deltaTime)
    {
        Vector3 velocity = currentVelocity;
        Vector2 offset = Axis.Spring(current - target, ref velocity, smoothTime, maxSpeed, deltaTime);
        currentVelocity = velocity;
        return target + offset;
    }

    public static Vector2 operator -(Vector2 a) => new(-a.x, -a.y);
    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);
    public static Vector2 operator *(Vector2 a, Vector2 b) => new(a.x * b.x, a.y * b.y);
    public static Vector2 operator /(Vector2 a, Vector2 b) => new(a.x / b.x, a.y / b.y);
    public static Vector2 operator *(Vector2 a, float d) => new(a.x * d, a.y * d);
    public static Vector2 operator *(float d, Vector2 a) => a * d;
    public static Vector2 operator /(Vector2 a, float d) => new(a.x / d, a.y / d);

    /// <summary>True for points less than 0.00001 apart. <c>Equals</c> is exact.</summary>
    public static bool operator ==(Vector2 lhs, Vector2 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
    public static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);

    public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
    public static implicit operator Vector3(Vector2 v) => new(v.x, v.y);

    public readonly bool Equals(Vector2 other) => x == other.x && y == other.y;
    public override readonly bool Equals(object obj) => obj is Vector2 other && Equals(other);
    public override readonly int GetHashCode() => x.GetHashCode() ^ (y.GetHashCode() << 2);

    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);

    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Axis.Text(format ?? "F2", formatProvider, x, y);
}
