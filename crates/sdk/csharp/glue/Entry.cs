using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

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

/// <summary>What the worker calls. Only it uses these, so they may change.</summary>
internal static unsafe class Entry
{
    private static readonly Dictionary<string, Adapter> Functions = [];
    private static readonly Writer Reply = new();
    private static Services services;
    private static Assembly student;
    private static Statics statics;
    private static Output output;

    /// <summary>
    /// Takes a list of functions, each a name, a `Class.Method` and an adapter's name. Gives the
    /// names of those that are there and fit, and of those that do not fit; or else an error.
    /// </summary>
    [UnmanagedCallersOnly]
    public static Bytes Open(Bytes wanted, Services* lent)
    {
        services = *lent;
        UnityEngine.Debug.Output = output = new Output(services.Print);
        try
        {
            student = Assembly.Load("submission");
            if (System.Array.Exists(student.GetReferencedAssemblies(), name => name.Name == "System.Console"))
            {
                output.ReplaceConsole();
            }
            var misfits = Bind(new Reader(wanted.Start));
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
        UnityEngine.Random.InitState(0);
        return statics.AreUnchanged() ? 1 : 0;
    }

    private static List<string> Bind(Reader wanted)
    {
        List<string> misfits = [];
        Members members = null;
        for (int left = wanted.Count(); left > 0; left--)
        {
            wanted.Count();
            string name = wanted.Text();
            string[] path = wanted.Text().Split('.');
            members ??= new Members(student, path[0], path[1]);
            string kind = wanted.Text();
            if (!members.Has(path[1])) continue;
            var adapter = kind == "Text"
                ? members.Text(path[1])
                : GridAdapters.For(kind, members, path[1]) ?? SearchAdapters.For(kind, members, path[1]);
            if (adapter is null) misfits.Add(name); else Functions[name] = adapter;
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
        string place = PlaceOf(error);
        Reply.Clear().Map(1).Text(isUnwritten ? "todo" : "panic").Map(place is null ? 1 : 2);
        Reply.Text("message").Text(isUnwritten ? "not yet implemented" : Describe(error));
        if (place != null) Reply.Text("place").Text(place);
    }

    private static Exception Unwrap(Exception error) =>
        error is TypeInitializationException or TargetInvocationException or AggregateException && error.InnerException != null
            ? Unwrap(error.InnerException)
            : error;

    private static string Describe(Exception error) => $"{error.GetType().Name}: {error.Message}";

    private static string PlaceOf(Exception error)
    {
        foreach (var frame in new StackTrace(error, fNeedFileInfo: true).GetFrames())
        {
            if (frame.GetMethod()?.Module.Assembly == student && frame.GetFileLineNumber() > 0)
            {
                return $"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}";
            }
        }
        return null;
    }
}
