using System;
using System.Reflection;

namespace Pathgrade;

/// <summary>A method or a constructor of the student's. What it writes to `ref` arguments is left in the array.</summary>
internal sealed class Method(MethodBase info)
{
    private readonly ParameterInfo[] parameters = info.GetParameters();

    public MethodInfo Info => info as MethodInfo;
    public Type Result => Info?.ReturnType;
    public int Arity => parameters.Length;

    public Type TypeAt(int index) => parameters[index].ParameterType;

    /// <summary>Whether a call with so many arguments would compile.</summary>
    public bool Accepts(int count, Func<int, Type, bool> fits)
    {
        for (int index = 0; index < parameters.Length; index++)
        {
            if (index < count ? !fits(index, TypeAt(index)) : !parameters[index].IsOptional) return false;
        }
        return parameters.Length >= count;
    }

    public object Call(params object[] arguments) => CallOn(null, arguments);

    public object CallOn(object target, object[] arguments)
    {
        object[] all = new object[parameters.Length];
        Array.Fill(all, Type.Missing);
        arguments.CopyTo(all, 0);
        object result = info is ConstructorInfo constructor
            ? constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, all, null)
            : info.Invoke(target, BindingFlags.DoNotWrapExceptions, null, all, null);
        Array.Copy(all, arguments, arguments.Length);
        return result;
    }
}

/// <summary>The members of the student's class, private ones too, found by reflection.</summary>
internal sealed class Members
{
    private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;
    private const BindingFlags Statics = BindingFlags.Static | Any;

    private readonly Type home;

    /// <summary>If no class has that name, the one that has the method serves.</summary>
    public Members(Assembly student, string className, string mainMethod)
    {
        var types = student.GetTypes();
        var fitting = Array.FindAll(types, type => Has(type, mainMethod));
        bool IsNamed(Type type) => type.Name == className;
        home = Array.Find(fitting, IsNamed) ?? (fitting is [var only] ? only : Array.Find(types, IsNamed));
    }

    /// <summary>Those of the class of this name, and of no other.</summary>
    public Members(Assembly student, string className)
    {
        var named = Array.FindAll(student.GetTypes(), type => type.Name == className);
        home = Array.Find(named, type => !type.IsNested) ?? (named is [var first, ..] ? first : null);
    }

    public bool Has(string name) => home != null && Has(home, name);

    /// <summary>Null unless a call with those types would compile.</summary>
    public Method Find(string name, Type result, params Type[] arguments) => Find(name, BindingFlags.Static, method =>
        (result == typeof(void) || method.Result == result)
        && method.Accepts(arguments.Length, (index, type) => type.IsAssignableFrom(arguments[index])));

    /// <summary>Of those that fit, the one with the fewest parameters.</summary>
    public Method Find(string name, BindingFlags kind, Predicate<Method> fits)
    {
        Method best = null;
        foreach (var member in home.GetMember(name, kind | Any))
        {
            if (member is not MethodBase { ContainsGenericParameters: false } info) continue;
            var method = new Method(info);
            if (fits(method) && (best is null || method.Arity < best.Arity)) best = method;
        }
        return best;
    }

    public string Text(string name) =>
        (home.GetField(name, Statics)?.GetValue(null) ?? home.GetProperty(name, Statics)?.GetValue(null)) as string ?? "";

    private static bool Has(Type type, string name) => type.GetMember(name, Statics | BindingFlags.Instance).Length > 0;
}
