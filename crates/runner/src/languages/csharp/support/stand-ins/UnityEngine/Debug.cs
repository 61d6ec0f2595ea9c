using System;

namespace UnityEngine;

public enum LogType { Error, Assert, Warning, Log, Exception }

public enum LogOption { None, NoStacktrace }

/// <summary>
/// What is logged is shown with a failure. Nothing here fails a case, and nothing is drawn. Each
/// form is a method of its own, so that it converts to a delegate as Unity's does.
/// </summary>
public static partial class Debug
{
    public static bool isDebugBuild => true;
    public static bool developerConsoleVisible { get; set; }

    public static void Log(object message) => (Session.Output ?? Console.Out).WriteLine(message ?? "Null");
    public static void LogWarning(object message) => Log($"Warning: {message ?? "Null"}");
    public static void LogError(object message) => Log($"Error: {message ?? "Null"}");
    public static void LogAssertion(object message) => Log($"Assertion: {message ?? "Null"}");
    public static void LogException(Exception exception) => Log(exception);

    public static void Log(object message, Object context) => Log(message);
    public static void LogWarning(object message, Object context) => LogWarning(message);
    public static void LogError(object message, Object context) => LogError(message);
    public static void LogAssertion(object message, Object context) => LogAssertion(message);
    public static void LogException(Exception exception, Object context) => LogException(exception);

    public static void LogFormat(string format, params object[] args) => Log(Fill(format, args));
    public static void LogWarningFormat(string format, params object[] args) => LogWarning(Fill(format, args));
    public static void LogErrorFormat(string format, params object[] args) => LogError(Fill(format, args));
    public static void LogAssertionFormat(string format, params object[] args) => LogAssertion(Fill(format, args));

    public static void LogFormat(Object context, string format, params object[] args) => LogFormat(format, args);
    public static void LogWarningFormat(Object context, string format, params object[] args) => LogWarningFormat(format, args);
    public static void LogErrorFormat(Object context, string format, params object[] args) => LogErrorFormat(format, args);
    public static void LogAssertionFormat(Object context, string format, params object[] args) => LogAssertionFormat(format, args);

    public static void LogFormat(LogType logType, LogOption logOptions, Object context, string format, params object[] args) =>
        Log((logType == LogType.Log ? "" : $"{logType}: ") + Fill(format, args));

    public static void Assert(bool condition) => Assert(condition, "it failed");
    public static void Assert(bool condition, object message, Object context) => Assert(condition, message);

    public static void Assert(bool condition, object message)
    {
        if (!condition) LogAssertion(message);
    }

    public static void AssertFormat(bool condition, string format, params object[] args) =>
        Assert(condition, condition ? null : Fill(format, args));

    public static void AssertFormat(bool condition, Object context, string format, params object[] args) =>
        AssertFormat(condition, format, args);

    public static void DrawLine(Vector3 start, Vector3 end) { }
    public static void DrawLine(Vector3 start, Vector3 end, Color color) { }
    public static void DrawLine(Vector3 start, Vector3 end, Color color, float duration) { }
    public static void DrawLine(Vector3 start, Vector3 end, Color color = default, float duration = 0, bool depthTest = true) { }
    public static void DrawRay(Vector3 start, Vector3 dir) { }
    public static void DrawRay(Vector3 start, Vector3 dir, Color color) { }
    public static void DrawRay(Vector3 start, Vector3 dir, Color color, float duration) { }
    public static void DrawRay(Vector3 start, Vector3 dir, Color color = default, float duration = 0, bool depthTest = true) { }
    public static void Break() { }
    public static void DebugBreak() { }
    public static void ClearDeveloperConsole() { }

    private static string Fill(string format, object[] args) =>
        args is null or [] ? format : string.Format(null, format, args);
}
