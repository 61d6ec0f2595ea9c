using System;
using System.Globalization;

namespace UnityEngine;

/// <summary>What the vector types share.</summary>
internal static class Axis
{
    public static int Of(int index, int count) =>
        index >= 0 && index < count ? index : throw new IndexOutOfRangeException($"A vector has no part {index}.");

    /// <summary>Some unit vector at right angles to a unit vector.</summary>
    public static Vector3 Across(Vector3 unit) =>
        Vector3.Cross(unit, Mathf.Abs(unit.y) < 0.9f ? Vector3.up : Vector3.right).normalized;

    /// <summary>One step of a critically damped spring that is `offset` from its rest. Gives the new offset.</summary>
    public static Vector3 Spring(Vector3 offset, ref Vector3 velocity, float smoothTime, float maxSpeed, float deltaTime)
    {
        smoothTime = Mathf.Max(0.0001f, smoothTime);
        float rate = 2 / smoothTime, step = rate * deltaTime;
        // Unity's approximation of exp(-step).
        float decay = 1 / (1 + step + 0.48f * step * step + 0.235f * step * step * step);
        var pulled = Vector3.ClampMagnitude(offset, maxSpeed * smoothTime);
        var push = (velocity + rate * pulled) * deltaTime;
        var next = offset - pulled + (pulled + push) * decay;
        bool overshoots = Vector3.Dot(offset, next) < 0;
        velocity = overshoots ? Vector3.zero : (velocity - rate * push) * decay;
        return overshoots ? Vector3.zero : next;
    }

    public static string Text<T>(string format, IFormatProvider provider, params T[] parts) where T : IFormattable
    {
        var texts = Array.ConvertAll(parts, part => part.ToString(format, provider ?? CultureInfo.InvariantCulture));
        return "(" + string.Join(", ", texts) + ")";
    }
}
