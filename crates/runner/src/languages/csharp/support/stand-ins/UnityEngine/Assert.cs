using System;

namespace UnityEngine.Assertions;

public sealed class AssertionException(string message, string userMessage) : Exception($"{userMessage} {message}".Trim());

/// <summary>These throw, as they do in Unity's editor.</summary>
public static partial class Assert
{
    public static void IsTrue(bool condition, string message = null)
    {
        if (!condition) throw new AssertionException("An assertion failed.", message);
    }

    public static void IsFalse(bool condition, string message = null) => IsTrue(!condition, message);
    public static void IsNull<T>(T value, string message = null) where T : class => IsTrue(value is null, message);
    public static void IsNotNull<T>(T value, string message = null) where T : class => IsFalse(value is null, message);
    public static void AreEqual<T>(T expected, T actual, string message = null) => IsTrue(Equals(expected, actual), message);
    public static void AreNotEqual<T>(T expected, T actual, string message = null) => IsFalse(Equals(expected, actual), message);

    public static void AreApproximatelyEqual(float expected, float actual, string message) =>
        AreApproximatelyEqual(expected, actual, 1e-5f, message);

    public static void AreApproximatelyEqual(float expected, float actual, float tolerance = 1e-5f, string message = null) =>
        IsTrue(Mathf.Abs(expected - actual) <= tolerance, message);

    public static void AreNotApproximatelyEqual(float expected, float actual, string message) =>
        AreNotApproximatelyEqual(expected, actual, 1e-5f, message);

    public static void AreNotApproximatelyEqual(float expected, float actual, float tolerance = 1e-5f, string message = null) =>
        IsFalse(Mathf.Abs(expected - actual) <= tolerance, message);
}
