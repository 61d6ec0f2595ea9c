using System.IO;

namespace UnityEngine;

/// <summary>What the grader sets. It is apart from Debug and Random, since a course may replace those.</summary>
internal static class Session
{
    /// <summary>The console, if it is not set.</summary>
    public static TextWriter Output { get; set; }

    public static uint RandomState { get; set; }
}
