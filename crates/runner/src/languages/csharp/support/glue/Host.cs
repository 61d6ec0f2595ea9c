using System;
using System.Runtime.InteropServices;

namespace Pathgrade;

/// <summary>The grader's callbacks, as the ABI lays them out.</summary>
[StructLayout(LayoutKind.Sequential)]
internal readonly unsafe struct Host
{
    private static readonly Writer LastQuestion = new();
    private static Host current;

    private readonly void* context;
    private readonly delegate* unmanaged<void*, Bytes, Bytes, Bytes> callback;

    public static void Begin(Host* host) => current = *host;

    /// <summary>
    /// Held from a question until its answer is read, since a submission may ask from several threads.
    /// </summary>
    public static object Turn => LastQuestion;

    /// <summary>For the arguments of the next <see cref="Ask"/>.</summary>
    public static Writer Question(int count) => LastQuestion.Clear().Array(count);

    /// <summary>Throws if the grader refuses the question.</summary>
    public static Reader Ask(ReadOnlySpan<byte> name, Writer question)
    {
        fixed (byte* start = name)
        {
            var reply = new Reader(current.callback(current.context, new(start, name.Length), question.Bytes).Start);
            reply.Count();
            return reply.Binary().SequenceEqual("ok"u8) ? reply : throw new ArgumentOutOfRangeException(null, reply.Text());
        }
    }
}
