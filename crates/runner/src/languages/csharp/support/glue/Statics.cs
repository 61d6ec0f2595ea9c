using System;
using System.Collections.Generic;
using System.Reflection;

namespace Pathgrade;

/// <summary>
/// Tells whether all that a submission's static fields lead to is as it was at the start. If so, a
/// failure need not be tried again in a new process, which is slow to start. Doubt only costs time.
/// </summary>
internal sealed class Statics
{
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    private const int MostValues = 2000;
    private const int Deepest = 12;

    private readonly List<FieldInfo> fields = [];
    /// <summary>Null if it cannot be told.</summary>
    private List<object> atFirst;

    public Statics(Assembly student)
    {
        foreach (var type in student.GetTypes())
        {
            // The compiler keeps its delegates and constants in such types.
            if (type.Name.StartsWith('<') || type.DeclaringType?.Name.StartsWith('<') == true) continue;
            foreach (var field in type.GetFields(Declared | BindingFlags.Static))
            {
                if (!field.IsLiteral) fields.Add(field);
            }
        }
        atFirst = Values();
    }

    public bool AreUnchanged()
    {
        var now = atFirst is null ? null : Values();
        bool areAlike = now != null && now.Count == atFirst.Count;
        for (int index = 0; areAlike && index < now.Count; index++) areAlike = Equals(now[index], atFirst[index]);
        if (!areAlike) atFirst = null;
        return areAlike;
    }

    private List<object> Values()
    {
        List<object> values = [];
        try
        {
            return fields.TrueForAll(field => Add(field.GetValue(null), values, 0)) ? values : null;
        }
        catch (Exception)
        {
            // A field of a generic type, or an initialiser that throws.
            return null;
        }
    }

    private static bool Add(object value, List<object> values, int depth)
    {
        var type = value?.GetType();
        bool isPlain = type is null || type.IsPrimitive || value is string or Enum or Delegate { Target: null };
        values.Add(isPlain ? value : type);
        if (isPlain) return true;
        if (depth > Deepest || value is Pointer) return false;
        if (value is Array items)
        {
            foreach (object item in items)
            {
                if (values.Count > MostValues || !Add(item, values, depth + 1)) return false;
            }
        }
        for (; type != null; type = type.BaseType)
        {
            foreach (var field in type.GetFields(Declared | BindingFlags.Instance))
            {
                if (values.Count > MostValues || !Add(field.GetValue(value), values, depth + 1)) return false;
            }
        }
        return true;
    }
}
