using System;
using System.Reflection;
using System.Text;

namespace Pathgrade;

/// <summary>A `Func` that asks the grader. `shapes` are those of its parameters, and then of its answer.</summary>
internal sealed class Callback(string name, Shape[] shapes) : Shape
{
    private readonly byte[] key = Encoding.UTF8.GetBytes(name);

    public override bool Fits(Type type)
    {
        var types = type.GenericTypeArguments;
        bool fits = type.Name == $"Func`{shapes.Length}";
        for (int index = 0; fits && index < shapes.Length; index++) fits = shapes[index].Fits(types[index]);
        return fits;
    }

    public override object Read(Reader from, Type type)
    {
        var method = typeof(Callback).GetMethod($"Ask{shapes.Length - 1}", BindingFlags.Instance | BindingFlags.NonPublic);
        return method.MakeGenericMethod(type.GenericTypeArguments).CreateDelegate(type, this);
    }

    private TOut Ask1<TA, TOut>(TA a) => Ask<TOut>([a]);
    private TOut Ask2<TA, TB, TOut>(TA a, TB b) => Ask<TOut>([a, b]);
    private TOut Ask3<TA, TB, TC, TOut>(TA a, TB b, TC c) => Ask<TOut>([a, b, c]);
    private TOut Ask4<TA, TB, TC, TD, TOut>(TA a, TB b, TC c, TD d) => Ask<TOut>([a, b, c, d]);

    public TOut Ask<TOut>(object[] arguments)
    {
        lock (Host.Turn)
        {
            var question = Host.Question(arguments.Length);
            for (int index = 0; index < arguments.Length; index++) shapes[index].Write(question, arguments[index]);
            return (TOut)shapes[^1].Read(Host.Ask(key, question), typeof(TOut));
        }
    }
}
