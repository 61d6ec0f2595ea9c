// What code that lives in a scene mentions, though no mark can depend on it.

using System;
using System.Diagnostics;

namespace UnityEngine;

public partial class Object;

public partial class MonoBehaviour : Object
{
    public static void print(object message) => Debug.Log(message);
}

[AttributeUsage(AttributeTargets.Field)]
public sealed class SerializeField : Attribute;

[AttributeUsage(AttributeTargets.All)]
public sealed class HideInInspector : Attribute;

[AttributeUsage(AttributeTargets.All)]
public sealed class TooltipAttribute(string tooltip) : Attribute
{
    public string tooltip { get; } = tooltip;
}

public static partial class Application
{
    public static bool isEditor => true;
    public static bool isPlaying => true;
}

public static partial class Gizmos
{
    public static Color color { get; set; }

    public static void DrawLine(Vector3 from, Vector3 to) { }
    public static void DrawCube(Vector3 center, Vector3 size) { }
    public static void DrawWireCube(Vector3 center, Vector3 size) { }
    public static void DrawSphere(Vector3 center, float radius) { }
    public static void DrawWireSphere(Vector3 center, float radius) { }
}

public partial record struct Color(float r, float g, float b, float a = 1)
{
    public static Color red => new(1, 0, 0);
    public static Color green => new(0, 1, 0);
    public static Color blue => new(0, 0, 1);
    public static Color cyan => new(0, 1, 1);
    public static Color magenta => new(1, 0, 1);
    public static Color yellow => new(1, 0.92f, 0.016f);
    public static Color white => new(1, 1, 1);
    public static Color black => new(0, 0, 0);
    public static Color gray => new(0.5f, 0.5f, 0.5f);
    public static Color grey => gray;
    public static Color clear => default;

    public static Color Lerp(Color a, Color b, float t) => a * (1 - Mathf.Clamp01(t)) + b * Mathf.Clamp01(t);
    public static Color operator *(Color a, float b) => new(a.r * b, a.g * b, a.b * b, a.a * b);
    public static Color operator *(float b, Color a) => a * b;
    public static Color operator +(Color a, Color b) => new(a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a);
}

public static partial class Time
{
    private static readonly Stopwatch Clock = Stopwatch.StartNew();

    // A call takes place within one frame.
    public static float time => 0;
    public static float deltaTime => 0.02f;
    public static int frameCount => 0;
    public static float realtimeSinceStartup => (float)realtimeSinceStartupAsDouble;
    public static double realtimeSinceStartupAsDouble => Clock.Elapsed.TotalSeconds;
}

/// <summary>Its numbers are not Unity's. They begin afresh with each case, so that a mark repeats.</summary>
public static partial class Random
{
    private static uint state;

    public static float value => (Next() >> 8) / (float)(1 << 24);

    public static void InitState(int seed) => state = (uint)seed;
    public static float Range(float minInclusive, float maxInclusive) => Mathf.Lerp(minInclusive, maxInclusive, value);

    public static int Range(int minInclusive, int maxExclusive) =>
        (int)(minInclusive + (long)(((long)maxExclusive - minInclusive) * (double)value));

    private static uint Next() => state = state * 1664525 + 1013904223;
}
