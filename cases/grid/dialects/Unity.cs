// The adapter that csharp.yaml names. It is built with the grader's glue.

using System;
using System.Collections.Generic;
using UnityEngine;

namespace Pathgrade;

internal static class Dialect
{
    /// <summary>The grid comes back through an `out` parameter.</summary>
    public static Adapter Create(Members members, string name)
    {
        Type[] given = [typeof(Vector2), typeof(float), typeof(float), typeof(float), typeof(List<Polygon>)];
        var student = members.Find(name, typeof(void), [.. given, typeof(bool[,]).MakeByRefType()]);
        return student is null ? null : (from, answer) =>
        {
            object[] arguments = [.. Array.ConvertAll(given, type => Plain.Read(from, type)), null];
            student.Call(arguments);
            Plain.Write(answer, arguments[^1] ?? throw new InvalidOperationException("`grid` was left null."));
        };
    }
}
