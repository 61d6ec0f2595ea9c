// The declared types. A student's file has its own structs and enums, so each is matched by its form.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Pathgrade;

internal abstract class Shape
{
    /// <summary>Whether the student's type can stand for it.</summary>
    public abstract bool Fits(Type type);

    public abstract object Read(Reader from, Type type);

    public virtual object ReadArgument(Reader from, Type type, object[] earlier) => Read(from, type);

    /// <summary>A null is the judge's to refuse, where there should be a value.</summary>
    public void Write(Writer to, object value)
    {
        if (value is null) to.Nil(); else WriteValue(to, value);
    }

    protected virtual void WriteValue(Writer to, object value) => Plain.Write(to, value);
}

/// <summary>A type of .NET or of the stand-ins.</summary>
internal sealed class Known(Type known) : Shape
{
    public override bool Fits(Type type) => type == known;
    public override object Read(Reader from, Type type) => Plain.Read(from, known);
}

/// <summary>A count or an index.</summary>
internal sealed class Size : Shape
{
    public override bool Fits(Type type) => type == typeof(int) || type == typeof(long) || type == typeof(ulong);
    public override object Read(Reader from, Type type) => Plain.Read(from, type);
}

internal sealed class Optional(Shape inner) : Shape
{
    public override bool Fits(Type type) =>
        Nullable.GetUnderlyingType(type) is { } value ? inner.Fits(value) : !type.IsValueType && inner.Fits(type);

    public override object Read(Reader from, Type type) =>
        from.SkipNil() ? null : inner.Read(from, Nullable.GetUnderlyingType(type) ?? type);

    protected override void WriteValue(Writer to, object value) => inner.Write(to, value);
}

/// <summary>An array, a `List`, or one of its interfaces. An answer is cut after `longest` items.</summary>
internal sealed class Sequence(Shape item, int longest = int.MaxValue) : Shape
{
    public override bool Fits(Type type) => type.IsSZArray
        ? item.Fits(type.GetElementType())
        : type.GenericTypeArguments is [var of] && type.IsAssignableFrom(ListOf(of)) && item.Fits(of);

    public override object Read(Reader from, Type type)
    {
        var of = type.GetElementType() ?? type.GenericTypeArguments[0];
        var items = Array.CreateInstance(of, from.Count());
        for (int index = 0; index < items.Length; index++) items.SetValue(item.Read(from, of), index);
        return type.IsArray ? items : Activator.CreateInstance(ListOf(of), [items]);
    }

    protected override void WriteValue(Writer to, object value)
    {
        List<object> items = [];
        foreach (object one in (IEnumerable)value)
        {
            if (items.Count == longest) break;
            items.Add(one);
        }
        to.Array(items.Count);
        foreach (object one in items) item.Write(to, one);
    }

    private static Type ListOf(Type of) => typeof(List<>).MakeGenericType(of);
}

/// <summary>A field or a variant. `Key` is the ABI's name for it, and `Member` the student's.</summary>
internal sealed record Part(string Key, string Member, Shape Shape);

internal enum Layout { Map, List, Bare }

/// <summary>A tuple, or any type with these fields or properties.</summary>
internal sealed class Record(Layout layout, Part[] fields) : Shape
{
    private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    /// <summary>Searching for a field costs more than all else in a short call.</summary>
    private readonly Dictionary<Type, FieldInfo[]> found = [];

    /// <summary>One field of any value that a record has read.</summary>
    public static object FieldOf(object value, string member) => Find(value.GetType(), member).GetValue(value);

    public override bool Fits(Type type) =>
        !type.IsAbstract && Array.TrueForAll(fields, it => Find(type, it.Member) is { } field && it.Shape.Fits(field.FieldType));

    public override object Read(Reader from, Type type)
    {
        object made = RuntimeHelpers.GetUninitializedObject(type);
        if (layout != Layout.Bare) from.Count();
        var members = MembersOf(type);
        for (int next = 0; next < fields.Length; next++)
        {
            string key = layout == Layout.Map ? from.Text() : null;
            int at = key is null ? next : Array.FindIndex(fields, it => it.Key == key);
            members[at].SetValue(made, fields[at].Shape.Read(from, members[at].FieldType));
        }
        return made;
    }

    protected override void WriteValue(Writer to, object value)
    {
        if (layout == Layout.Map) to.Map(fields.Length);
        if (layout == Layout.List) to.Array(fields.Length);
        var members = MembersOf(value.GetType());
        for (int at = 0; at < fields.Length; at++)
        {
            if (layout == Layout.Map) to.Text(fields[at].Key);
            fields[at].Shape.Write(to, members[at].GetValue(value));
        }
    }

    private FieldInfo[] MembersOf(Type type) =>
        found.GetValueOrDefault(type) ?? (found[type] = Array.ConvertAll(fields, it => Find(type, it.Member)));

    private static FieldInfo Find(Type type, string member) => type is null
        ? null
        : type.GetField(member, Own) ?? type.GetField($"<{member}>k__BackingField", Own) ?? Find(type.BaseType, member);
}

/// <summary>An enum without fields.</summary>
internal sealed class Words(Part[] words) : Shape
{
    public override bool Fits(Type type) => type.IsEnum && Array.TrueForAll(words, it => Enum.IsDefined(type, it.Member));

    public override object Read(Reader from, Type type)
    {
        string key = from.Text();
        return Enum.Parse(type, Array.Find(words, it => it.Key == key).Member);
    }

    /// <summary>A value that is none of them is the judge's to refuse.</summary>
    protected override void WriteValue(Writer to, object value)
    {
        string name = value.ToString();
        to.Text(Array.Find(words, it => it.Member == name)?.Key ?? name);
    }
}

/// <summary>An enum with fields: a type, and one that derives from it for each variant.</summary>
internal sealed class Variants(Part[] variants) : Shape
{
    private readonly Dictionary<(Type, string), Type> found = [];

    public override bool Fits(Type type) =>
        Array.TrueForAll(variants, it => Find(type, it) is { } derived && (it.Shape?.Fits(derived) ?? true));

    public override object Read(Reader from, Type type)
    {
        if (!from.IsAtText) from.Count();
        string key = from.Text();
        var variant = Array.Find(variants, it => it.Key == key);
        return variant.Shape?.Read(from, Find(type, variant)) ?? RuntimeHelpers.GetUninitializedObject(Find(type, variant));
    }

    protected override void WriteValue(Writer to, object value)
    {
        string name = value.GetType().Name;
        var variant = Array.Find(variants, it => it.Member == name);
        if (variant?.Shape is null) to.Text(variant?.Key ?? name); else variant.Shape.Write(to.Map(1).Text(variant.Key), value);
    }

    private Type Find(Type type, Part variant) => found.TryGetValue((type, variant.Key), out var derived)
        ? derived
        : found[(type, variant.Key)] = Array.Find(type.Assembly.GetTypes(), it => it.Name == variant.Member && it.IsSubclassOf(type));
}
