using System;
using System.Globalization;

namespace UnityEngine;

/// <summary>What the vector types share.</summary>
internal static class Axis
{
    public static int Of(int index, int count) =>
        index >= 0 && index < count ? index : throw new IndexOutOfRangeException($"A vector has no part {index}.");

    public static string Text<T>(string format, IFormatProvider provider, params T[] parts) where T : IFormattable
    {
        var texts = Array.ConvertAll(parts, part => part.ToString(format, provider ?? CultureInfo.InvariantCulture));
        return "(" + string.Join(", ", texts) + ")";
    }
}
