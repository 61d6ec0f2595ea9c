namespace UnityEngine.Profiling;

/// <summary>Nothing is measured.</summary>
public static partial class Profiler
{
    public static void BeginSample(string name) { }
    public static void EndSample() { }
}
