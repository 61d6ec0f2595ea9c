using System;
using System.IO;
using System.Text;

namespace Pathgrade;

/// <summary>
/// Passes on what a submission prints. A case's first lines go at once, so that a hang loses none.
/// The rest go in blocks, so that logging in an inner loop costs little.
/// </summary>
internal sealed unsafe class Output(delegate* unmanaged<Bytes, void> print) : TextWriter
{
    private const int PromptWrites = 200;
    private const int BlockLength = 1 << 14;

    private readonly StringBuilder waiting = new();
    private int writes;

    public override Encoding Encoding => Encoding.UTF8;

    /// <summary>Setting up the console is slow, so call this only for code that uses it.</summary>
    public void ReplaceConsole()
    {
        Console.SetOut(this);
        Console.SetError(this);
    }

    public void BeginAfresh() => writes = 0;

    public override void Write(char value) => Write(value.ToString());

    public override void WriteLine(string value) => Write(value + "\n");

    public override void Write(string value)
    {
        lock (waiting)
        {
            if (waiting.Append(value).Length > BlockLength || writes++ < PromptWrites) Flush();
        }
    }

    public override void Flush()
    {
        lock (waiting)
        {
            if (waiting.Length == 0) return;
            byte[] bytes = Encoding.GetBytes(waiting.ToString());
            waiting.Clear();
            fixed (byte* start = bytes) print(new(start, bytes.Length));
        }
    }
}
