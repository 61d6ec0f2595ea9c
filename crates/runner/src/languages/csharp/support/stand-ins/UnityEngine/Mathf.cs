using System;
using System.Linq;
using BitOperations = System.Numerics.BitOperations;

namespace UnityEngine;

/// <summary>As Unity does, this works in double and rounds the result to float.</summary>
public partial struct Mathf
{
    public const float PI = (float)Math.PI;
    public const float Infinity = float.PositiveInfinity;
    public const float NegativeInfinity = float.NegativeInfinity;
    public const float Deg2Rad = PI / 180;
    public const float Rad2Deg = 1 / Deg2Rad;
    public const float Epsilon = float.Epsilon;

    public static float Sin(float f) => (float)Math.Sin(f);
    public static float Cos(float f) => (float)Math.Cos(f);
    public static float Tan(float f) => (float)Math.Tan(f);
    public static float Asin(float f) => (float)Math.Asin(f);
    public static float Acos(float f) => (float)Math.Acos(f);
    public static float Atan(float f) => (float)Math.Atan(f);
    public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    public static float Sqrt(float f) => (float)Math.Sqrt(f);
    public static float Pow(float f, float p) => (float)Math.Pow(f, p);
    public static float Exp(float power) => (float)Math.Exp(power);
    public static float Log(float f) => (float)Math.Log(f);
    public static float Log(float f, float p) => (float)Math.Log(f, p);
    public static float Log10(float f) => (float)Math.Log10(f);

    public static float Floor(float f) => MathF.Floor(f);
    public static float Ceil(float f) => MathF.Ceiling(f);
    /// <summary>A tie goes to the even number.</summary>
    public static float Round(float f) => MathF.Round(f, MidpointRounding.ToEven);
    public static int FloorToInt(float f) => ToInt(Floor(f));
    public static int CeilToInt(float f) => ToInt(Ceil(f));
    public static int RoundToInt(float f) => ToInt(Round(f));

    public static float Abs(float f) => Math.Abs(f);
    public static int Abs(int value) => Math.Abs(value);
    /// <summary>1 for zero.</summary>
    public static float Sign(float f) => f >= 0 ? 1 : -1;

    public static float Min(float a, float b) => a < b ? a : b;
    public static float Max(float a, float b) => a > b ? a : b;
    public static int Min(int a, int b) => Math.Min(a, b);
    public static int Max(int a, int b) => Math.Max(a, b);
    public static float Min(params float[] values) => values.Length == 0 ? 0 : values.Aggregate(Min);
    public static float Max(params float[] values) => values.Length == 0 ? 0 : values.Aggregate(Max);
    public static int Min(params int[] values) => values.Length == 0 ? 0 : values.Min();
    public static int Max(params int[] values) => values.Length == 0 ? 0 : values.Max();

    /// <summary>Unlike Math.Clamp, it allows a minimum above the maximum.</summary>
    public static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
    public static int Clamp(int value, int min, int max) => value < min ? min : Min(value, max);
    public static float Clamp01(float value) => Clamp(value, 0, 1);

    public static float Lerp(float a, float b, float t) => LerpUnclamped(a, b, Clamp01(t));
    public static float LerpUnclamped(float a, float b, float t) => a + (b - a) * t;
    public static float InverseLerp(float a, float b, float value) => a == b ? 0 : Clamp01((value - a) / (b - a));
    public static float Repeat(float t, float length) => Clamp(t - Floor(t / length) * length, 0, length);
    public static float PingPong(float t, float length) => length - Abs(Repeat(t, 2 * length) - length);
    public static float SmoothStep(float from, float to, float t) => Lerp(from, to, Clamp01(t) * Clamp01(t) * (3 - 2 * Clamp01(t)));
    public static bool IsPowerOfTwo(int value) => (value & (value - 1)) == 0;

    public static float MoveTowards(float current, float target, float maxDelta) =>
        Abs(target - current) <= maxDelta ? target : current + Sign(target - current) * maxDelta;

    public static float DeltaAngle(float current, float target)
    {
        float turn = Repeat(target - current, 360);
        return turn > 180 ? turn - 360 : turn;
    }

    public static float LerpAngle(float a, float b, float t) => a + DeltaAngle(a, b) * Clamp01(t);

    public static float MoveTowardsAngle(float current, float target, float maxDelta)
    {
        float turn = DeltaAngle(current, target);
        return Abs(turn) < maxDelta ? target : MoveTowards(current, current + turn, maxDelta);
    }

    public static float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime) =>
        SmoothDamp(current, target, ref currentVelocity, smoothTime, float.PositiveInfinity);

    public static float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed) =>
        SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);

    public static float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed, float deltaTime)
    {
        var velocity = new Vector3(currentVelocity, 0);
        float offset = Axis.Spring(new(current - target, 0), ref velocity, smoothTime, maxSpeed, deltaTime).x;
        currentVelocity = velocity.x;
        return target + offset;
    }

    public static float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime) =>
        SmoothDampAngle(current, target, ref currentVelocity, smoothTime, float.PositiveInfinity);

    public static float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed) =>
        SmoothDampAngle(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);

    public static float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed, float deltaTime) =>
        SmoothDamp(current, current + DeltaAngle(current, target), ref currentVelocity, smoothTime, maxSpeed, deltaTime);

    public static int NextPowerOfTwo(int value) => value <= 0 ? 0 : (int)BitOperations.RoundUpToPowerOf2((uint)value);

    /// <summary>A tie goes to the greater.</summary>
    public static int ClosestPowerOfTwo(int value)
    {
        int above = NextPowerOfTwo(value), below = above >> 1;
        return value - below < above - value ? below : above;
    }

    public static float Gamma(float value, float absmax, float gamma) =>
        Abs(value) > absmax ? value : Sign(value) * Pow(Abs(value) / absmax, gamma) * absmax;

    public static ushort FloatToHalf(float val) => BitConverter.HalfToUInt16Bits((Half)val);
    public static float HalfToFloat(ushort val) => (float)BitConverter.UInt16BitsToHalf(val);

    /// <summary>True within one part in a million.</summary>
    public static bool Approximately(float a, float b) => Abs(a - b) < Max(1e-6f * Max(Abs(a), Abs(b)), 8 * Epsilon);

    /// <summary>What does not fit becomes the least int, as on x86, in every version of .NET.</summary>
    private static int ToInt(float whole) => whole is >= -2147483648f and < 2147483648f ? (int)whole : int.MinValue;
}
