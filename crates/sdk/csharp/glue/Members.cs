using System;
using System.Reflection;

namespace Pathgrade;

/// <summary>A static method of the student's. What it writes to `ref` arguments is left in the array.</summary>
internal sealed class Method(MethodInfo info)
{
    private readonly ParameterInfo[] parameters = info.GetParameters();

    public MethodInfo Info => info;

    public object Call(params object[] arguments)
    {
        object[] all = new object[parameters.Length];
        Array.Fill(all, Type.Missing);
        arguments.CopyTo(all, 0);
        object result = info.Invoke(null, BindingFlags.DoNotWrapExceptions, null, all, null);
        Array.Copy(all, arguments, arguments.Length);
        return result;
    }
}

/// <summary>The members of the student's class, private ones too, found by reflection.</summary>
internal sealed class Members
{
    private const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    private readonly Type home;

    /// <summary>If no class has that name, the one that has the method serves.</summary>
    public Members(Assembly student, string className, string mainMethod)
    {
        var types = student.GetTypes();
        var fitting = Array.FindAll(types, type => Has(type, mainMethod));
        bool IsNamed(Type type) => type.Name == className;
        home = Array.Find(fitting, IsNamed) ?? (fitting is [var only] ? only : Array.Find(types, IsNamed));
    }

    public bool Has(string name) => home != null && Has(home, name);

    /// <summary>Null unless a call with those types would compile.</summary>
    public Method Find(string name, Type result, params Type[] arguments)
    {
        Method best = null;
        foreach (var method in home.GetMethods(Statics))
        {
            if (method.Name != name || method.ContainsGenericParameters) continue;
            var parameters = method.GetParameters();
            bool fits = (result == typeof(void) || method.ReturnType == result) && Accept(parameters, arguments);
            if (fits && (best is null || parameters.Length < best.Info.GetParameters().Length)) best = new Method(method);
        }
        return best;
    }

    public Adapter Text(string name) => (_, answer) => answer.Text(
        (home.GetField(name, Statics)?.GetValue(null) ?? home.GetProperty(name, Statics)?.GetValue(null)) as string ?? "");

    private static bool Has(Type type, string name) => type.GetMember(name, Statics | BindingFlags.Instance).Length > 0;

    private static bool Accept(ParameterInfo[] parameters, Type[] arguments)
    {
        for (int index = 0; index < parameters.Length; index++)
        {
            var parameter = parameters[index];
            if (index < arguments.Length ? !parameter.ParameterType.IsAssignableFrom(arguments[index]) : !parameter.IsOptional)
            {
                return false;
            }
        }
        return parameters.Length >= arguments.Length;
    }
}
