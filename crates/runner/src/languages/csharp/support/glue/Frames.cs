using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;

namespace Pathgrade;

/// <summary>Finds the student's own calls in an exception's trace.</summary>
internal static class Frames
{
    /// <summary>Innermost first.</summary>
    public static List<(string Place, string Method)> Of(Exception error, Assembly student)
    {
        List<(string, string)> found = [];
        foreach (var frame in new StackTrace(error, fNeedFileInfo: true).GetFrames())
        {
            if (frame.GetMethod() is { } method && method.Module.Assembly == student && frame.GetFileLineNumber() > 0)
            {
                found.Add(($"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}", NameOf(method)));
            }
        }
        return found;
    }

    /// <summary>As the student wrote it, and not as the compiler renamed it.</summary>
    private static string NameOf(MethodBase method)
    {
        if (method.IsConstructor) return method.DeclaringType.Name;
        // An iterator becomes a class, whose name has the method's in angle brackets.
        string name = method.Name == "MoveNext" && method.DeclaringType.Name[0] == '<' ? method.DeclaringType.Name : method.Name;
        if (name[0] != '<') return name;
        int local = name.IndexOf(">g__", StringComparison.Ordinal);
        if (local >= 0) return name[(local + 4)..].Split('|')[0];
        string outer = name.TrimStart('<').Split('>')[0];
        return name.Contains(">b__", StringComparison.Ordinal) ? $"{outer}'s lambda" : outer;
    }
}
