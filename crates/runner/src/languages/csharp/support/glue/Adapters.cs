using System;
using System.Reflection;

namespace Pathgrade;

/// <summary>
/// The value of the student's class that a case keeps. `isFlagged` if it has no constructor, so that
/// each call says whether it is the first.
/// </summary>
internal sealed class State(string name, bool isFlagged) : Shape
{
    public static object Kept { get; set; }

    public override bool Fits(Type type) => type.Name == name;

    public override object Read(Reader from, Type type)
    {
        if (!isFlagged || !from.Bool()) return Kept;
        Kept = null;
        return Kept = Activator.CreateInstance(type, nonPublic: true);
    }
}

/// <summary>An object whose methods ask the grader. `make` is given the arguments that come before it.</summary>
internal sealed class Lent(Type declared, Func<object[], object> make) : Shape
{
    public override bool Fits(Type type) => type == declared;
    public override object Read(Reader from, Type type) => make([]);
    public override object ReadArgument(Reader from, Type type, object[] earlier) => make(earlier);
}

/// <summary>Adapters that need only a declaration. A `result` of null stands for none.</summary>
internal static class Adapters
{
    public static Binder Static(Shape result, Shape[] parameters) => (members, name) =>
        members.Find(name, BindingFlags.Static, it => Fits(it, result, parameters)) is { } student
            ? (from, answer) => Write(answer, result, student.Call(Read(from, student, parameters)))
            : null;

    /// <summary>Its first parameter is the state.</summary>
    public static Binder Method(Shape result, Shape[] parameters) => (members, name) =>
    {
        var rest = parameters[1..];
        if (members.Find(name, BindingFlags.Instance, it => Fits(it, result, rest)) is not { } student) return null;
        return (from, answer) =>
        {
            object state = parameters[0].Read(from, student.Info.ReflectedType);
            Write(answer, result, student.CallOn(state, Read(from, student, rest)));
        };
    };

    public static Binder Constructor(Shape[] parameters) => (members, name) =>
    {
        if (members.Find(name, BindingFlags.Instance, it => Fits(it, null, parameters)) is not { } student) return null;
        return (from, answer) =>
        {
            // The last case's state goes first, so that it does not count against this one's memory.
            State.Kept = null;
            State.Kept = student.Call(Read(from, student, parameters));
            answer.Nil();
        };
    };

    private static bool Fits(Method method, Shape result, Shape[] parameters) =>
        (result is null || result.Fits(method.Result)) && method.Accepts(parameters.Length, (index, type) => parameters[index].Fits(type));

    private static object[] Read(Reader from, Method student, Shape[] parameters)
    {
        object[] arguments = new object[parameters.Length];
        for (int index = 0; index < arguments.Length; index++) arguments[index] = parameters[index].ReadArgument(from, student.TypeAt(index), arguments);
        return arguments;
    }

    private static void Write(Writer to, Shape result, object value)
    {
        if (result is null) to.Nil(); else result.Write(to, value);
    }
}
