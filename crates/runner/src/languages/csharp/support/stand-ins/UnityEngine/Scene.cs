// What code that lives in a scene mentions, though no mark can depend on it.

using System;
using System.Diagnostics;

namespace UnityEngine;

public partial class Object
{
    public string name { get; set; } = "";

    public static implicit operator bool(Object exists) => exists is not null;
}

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
    public static void DrawRay(Vector3 from, Vector3 direction) { }
    public static void DrawCube(Vector3 center, Vector3 size) { }
    public static void DrawWireCube(Vector3 center, Vector3 size) { }
    public static void DrawSphere(Vector3 center, float radius) { }
    public static void DrawWireSphere(Vector3 center, float radius) { }
}

public static partial class Time
{
    private static readonly Stopwatch Clock = Stopwatch.StartNew();

    // A call takes place within one frame.
    public static float time => 0;
    public static float deltaTime => 0.02f;
    public static float fixedDeltaTime => 0.02f;
    public static float timeScale => 1;
    public static int frameCount => 0;
    public static float realtimeSinceStartup => (float)realtimeSinceStartupAsDouble;
    public static double realtimeSinceStartupAsDouble => Clock.Elapsed.TotalSeconds;
}

/// <summary>Its numbers are not Unity's. They begin afresh with each case, so that a mark repeats.</summary>
public static partial class Random
{
    public static float value => (Next() >> 8) / (float)(1 << 24);

    public static Vector2 insideUnitCircle
    {
        get
        {
            float angle = Range(0, 2 * Mathf.PI);
            return new Vector2(Mathf.Cos(angle), Mathf.Sin(angle)) * Mathf.Sqrt(value);
        }
    }

    public static void InitState(int seed) => Session.RandomState = (uint)seed;
    public static float Range(float minInclusive, float maxInclusive) => Mathf.Lerp(minInclusive, maxInclusive, value);

    public static int Range(int minInclusive, int maxExclusive) =>
        (int)(minInclusive + (long)(((long)maxExclusive - minInclusive) * (double)value));

    private static uint Next() => Session.RandomState = Session.RandomState * 1664525 + 1013904223;
}
