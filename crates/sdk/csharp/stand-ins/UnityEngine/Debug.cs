using System;
using System.IO;

namespace UnityEngine;

/// <summary>What is logged is shown with a failure. Nothing here fails a case, and nothing is drawn.</summary>
public static partial class Debug
{
    /// <summary>The console, if it is not set.</summary>
    internal static TextWriter Output { get; set; }

    public static bool isDebugBuild => true;

    public static void Log(object message, Object context = null) => (Output ?? Console.Out).WriteLine(message ?? "Null");
    public static void LogWarning(object message, Object context = null) => Log("Warning: " + message);
    public static void LogError(object message, Object context = null) => Log("Error: " + message);
    public static void LogAssertion(object message, Object context = null) => Log("Assertion: " + message);
    public static void LogException(Exception exception, Object context = null) => Log(exception);

    public static void LogFormat(string format, params object[] args) => Log(Fill(format, args));
    public static void LogWarningFormat(string format, params object[] args) => LogWarning(Fill(format, args));
    public static void LogErrorFormat(string format, params object[] args) => LogError(Fill(format, args));

    public static void Assert(bool condition, object message = null, Object context = null)
    {
        if (!condition) LogAssertion(message ?? "it failed");
    }

    public static void AssertFormat(bool condition, string format, params object[] args) =>
        Assert(condition, condition ? null : Fill(format, args));

    public static void DrawLine(Vector3 start, Vector3 end, Color color = default, float duration = 0, bool depthTest = true) { }
    public static void DrawRay(Vector3 start, Vector3 dir, Color color = default, float duration = 0, bool depthTest = true) { }
    public static void Break() { }
    public static void ClearDeveloperConsole() { }

    private static string Fill(string format, object[] args) =>
        args is null or [] ? format : string.Format(null, format, args);
}
