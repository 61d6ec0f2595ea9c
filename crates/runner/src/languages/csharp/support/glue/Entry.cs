using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Pathgrade;

internal readonly unsafe struct Bytes(byte* start, int length)
{
    public readonly byte* Start = start;
    public readonly nint Length = length;
}

/// <summary>What the worker lends the glue.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct Services
{
    public delegate* unmanaged<Bytes, void> Print;
    /// <summary>It does not return.</summary>
    public delegate* unmanaged<void> OutOfMemory;
}

/// <summary>Reads a call's arguments, calls the student's method, and writes the answer.</summary>
internal delegate void Adapter(Reader arguments, Writer answer);

/// <summary>Gives null if the student's member of that name does not fit.</summary>
internal delegate Adapter Binder(Members members, string name);

/// <summary>`Name` is the ABI's, and `Member` the student's. `Owner` is the state's class, if it is in that.</summary>
internal sealed record Function(string Name, string Member, Binder Bind, string Owner);

/// <summary>What the worker calls. Only it uses these, so they may change.</summary>
internal static unsafe partial class Entry
{
    private static readonly Dictionary<string, Adapter> Functions = [];
    private static readonly Writer Reply = new();
    private static Services services;
    private static Assembly student;
    private static Statics statics;
    private static Output output;

    /// <summary>
    /// Gives the names of the functions that are there and fit, and of those that do not fit; or else
    /// an error.
    /// </summary>
    [UnmanagedCallersOnly]
    public static Bytes Open(Services* lent)
    {
        services = *lent;
        UnityEngine.Session.Output = output = new Output(services.Print);
        try
        {
            student = Assembly.Load("submission");
            if (System.Array.Exists(student.GetReferencedAssemblies(), name => name.Name == "System.Console"))
            {
                output.ReplaceConsole();
            }
            var misfits = Bind();
            statics = new Statics(student);
            WriteNames(Reply.Clear().Map(1).Text("Ok").Array(2), Functions.Keys);
            WriteNames(Reply, misfits);
        }
        catch (Exception error)
        {
            Reply.Clear().Map(1).Text("Err").Text(Describe(error));
        }
        return Reply.Bytes;
    }

    /// <summary>The ABI's `pathgrade_call`.</summary>
    [UnmanagedCallersOnly]
    public static Bytes Call(Bytes name, Bytes arguments, Host* host)
    {
        Host.Begin(host);
        try
        {
            var reader = new Reader(arguments.Start);
            reader.Count();
            Functions[Encoding.UTF8.GetString(name.Start, (int)name.Length)](reader, Reply.Clear().Map(1).Text("ok"));
        }
        catch (OutOfMemoryException)
        {
            output.Flush();
            services.OutOfMemory();
        }
        catch (Exception error)
        {
            WriteFailure(error);
        }
        output.Flush();
        return Reply.Bytes;
    }

    /// <summary>Gives 1 if the next case will find all as it would in a new process.</summary>
    [UnmanagedCallersOnly]
    public static int EndCase()
    {
        output.BeginAfresh();
        UnityEngine.Session.RandomState = 0;
        return statics.AreUnchanged() ? 1 : 0;
    }

    [UnmanagedCallersOnly]
    public static void AwaitDebugger()
    {
        while (!Debugger.IsAttached) Thread.Sleep(100);
    }

    /// <summary>The grader writes this for each assignment.</summary>
    static partial void List(List<Function> all, ref string className);

    private static List<string> Bind()
    {
        List<Function> all = [];
        string className = "";
        List(all, ref className);
        var main = new Members(student, className, all.Find(function => function.Owner is null).Member);
        List<string> misfits = [];
        foreach (var (name, member, bind, owner) in all)
        {
            var members = owner is null ? main : new Members(student, owner);
            if (!members.Has(member)) continue;
            if (bind(members, member) is { } adapter) Functions[name] = adapter; else misfits.Add(name);
        }
        return misfits;
    }

    private static void WriteNames(Writer to, ICollection<string> names)
    {
        to.Array(names.Count);
        foreach (string name in names) to.Text(name);
    }

    private static void WriteFailure(Exception error)
    {
        error = Unwrap(error);
        bool isUnwritten = error is NotImplementedException;
        var frames = Frames.Of(error, student);
        Reply.Clear().Map(1).Text(isUnwritten ? "todo" : "panic").Map(frames.Count == 0 ? 1 : 3);
        Reply.Text("message").Text(isUnwritten ? Unwritten(error) : Describe(error));
        if (frames.Count == 0) return;
        Reply.Text("place").Text(frames[0].Place).Text("frames").Array(frames.Count);
        foreach (var (place, method) in frames) Reply.Text($"{place} in {method}");
    }

    private static Exception Unwrap(Exception error) =>
        error is TypeInitializationException or TargetInvocationException or AggregateException && error.InnerException != null
            ? Unwrap(error.InnerException)
            : error;

    /// <summary>An adapter's own exception says what is missing.</summary>
    private static string Unwritten(Exception error) =>
        "not yet implemented" + (error.TargetSite?.Module == typeof(Entry).Module ? $": {error.Message}" : "");

    private static string Describe(Exception error) => $"{error.GetType().Name}: {error.Message}";
}
