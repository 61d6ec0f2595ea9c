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

/// <summary>An array, a `List`, or one of its interfaces.</summary>
internal sealed class Sequence(Shape item) : Shape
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
        foreach (object one in (IEnumerable)value) items.Add(one);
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

    public override bool Fits(Type type) =>
        !type.IsAbstract && Array.TrueForAll(fields, it => Find(type, it) is { } field && it.Shape.Fits(field.FieldType));

    public override object Read(Reader from, Type type)
    {
        object made = RuntimeHelpers.GetUninitializedObject(type);
        if (layout != Layout.Bare) from.Count();
        foreach (var next in fields)
        {
            string key = layout == Layout.Map ? from.Text() : null;
            var part = key is null ? next : Array.Find(fields, it => it.Key == key);
            var field = Find(type, part);
            field.SetValue(made, part.Shape.Read(from, field.FieldType));
        }
        return made;
    }

    protected override void WriteValue(Writer to, object value)
    {
        if (layout == Layout.Map) to.Map(fields.Length);
        if (layout == Layout.List) to.Array(fields.Length);
        foreach (var part in fields)
        {
            if (layout == Layout.Map) to.Text(part.Key);
            part.Shape.Write(to, Find(value.GetType(), part).GetValue(value));
        }
    }

    private static FieldInfo Find(Type type, Part part) => type is null
        ? null
        : type.GetField(part.Member, Own) ?? type.GetField($"<{part.Member}>k__BackingField", Own) ?? Find(type.BaseType, part);
}

/// <summary>An enum without fields.</summary>
internal sealed class Words(Part[] words) : Shape
{
    public override bool Fits(Type type) => type.IsEnum && Array.TrueForAll(words, it => Enum.IsDefined(type, it.Member));
    public override object Read(Reader from, Type type) => Enum.Parse(type, from.Text());
    protected override void WriteValue(Writer to, object value) => to.Text(value.ToString());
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
