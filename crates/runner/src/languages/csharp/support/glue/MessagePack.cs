// The part of MessagePack that the ABI needs. What is read comes from the grader, and is trusted.

using System;
using System.Globalization;
using System.Text;
using UnityEngine;

namespace Pathgrade;

internal sealed unsafe class Reader(byte* at)
{
    /// <summary>Takes the next value only if it is nil.</summary>
    public bool SkipNil()
    {
        if (*at != 0xc0) return false;
        at++;
        return true;
    }

    public bool Bool() => *at++ == 0xc3;

    /// <summary>Infinity, NaN and a whole number past `long.MaxValue` come as text.</summary>
    public bool IsAtText => *at is >= 0xa0 and < 0xc0;

    public int Int() => (int)Whole();

    public long Whole()
    {
        if (IsAtText) return (long)ulong.Parse(Text(), CultureInfo.InvariantCulture);
        int tag = *at++;
        if (tag is < 0x80 or >= 0xe0) return (sbyte)tag;
        int size = 1 << (tag & 3), unused = 64 - 8 * size;
        return tag < 0xd0 ? BigEndian(size) : BigEndian(size) << unused >> unused;
    }

    public float Float() => (float)Real();

    public double Real()
    {
        if (IsAtText) return double.Parse(Text().Replace("inf", "Infinity"), CultureInfo.InvariantCulture);
        return *at++ == 0xca ? BitConverter.Int32BitsToSingle((int)BigEndian(4)) : BitConverter.Int64BitsToDouble(BigEndian(8));
    }

    /// <summary>Of an array or a map, whose items follow.</summary>
    public int Count()
    {
        int tag = *at++;
        return tag < 0xa0 ? tag & 15 : (int)BigEndian(2 << (tag & 1));
    }

    public ReadOnlySpan<byte> Binary()
    {
        int tag = *at++;
        int length = tag < 0xc0 ? tag & 31 : (int)BigEndian(1 << (tag - (tag < 0xd9 ? 0xc4 : 0xd9)));
        at += length;
        return new(at - length, length);
    }

    public string Text() => Encoding.UTF8.GetString(Binary());

    public Vector2 Vector2()
    {
        Count();
        return new(Float(), Float());
    }

    private long BigEndian(int size)
    {
        long number = 0;
        while (size-- > 0) number = number << 8 | *at++;
        return number;
    }
}

/// <summary>It always takes the widest form of a value.</summary>
internal sealed unsafe class Writer
{
    private byte[] buffer = GC.AllocateArray<byte>(256, pinned: true);
    private int length;

    /// <summary>Valid until the next write.</summary>
    public Bytes Bytes
    {
        get { fixed (byte* start = buffer) return new(start, length); }
    }

    public Writer Clear()
    {
        length = 0;
        return this;
    }

    public Writer Bool(bool value) => Raw([value ? (byte)0xc3 : (byte)0xc2]);
    public Writer Nil() => Raw([0xc0]);
    public Writer Whole(long value) => Wide(0xd3, value);
    public Writer Real(double value) => Wide(0xcb, BitConverter.DoubleToInt64Bits(value));
    public Writer Array(int count) => Tagged(0xdd, count);
    public Writer Map(int count) => Tagged(0xdf, count);
    public Writer Binary(byte[] bytes) => Tagged(0xc6, bytes.Length).Raw(bytes);
    public Writer Vector2(Vector2 point) => Array(2).Real(point.x).Real(point.y);

    public Writer Text(string text)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        return Tagged(0xdb, bytes.Length).Raw(bytes);
    }

    private Writer Tagged(byte tag, int value) =>
        Raw([tag, (byte)(value >> 24), (byte)(value >> 16), (byte)(value >> 8), (byte)value]);

    private Writer Wide(byte tag, long value) =>
        Tagged(tag, (int)(value >> 32)).Raw([(byte)(value >> 24), (byte)(value >> 16), (byte)(value >> 8), (byte)value]);

    private Writer Raw(ReadOnlySpan<byte> bytes)
    {
        if (length + bytes.Length > buffer.Length)
        {
            byte[] larger = GC.AllocateUninitializedArray<byte>(2 * (length + bytes.Length), pinned: true);
            buffer.CopyTo(larger, 0);
            buffer = larger;
        }
        bytes.CopyTo(buffer.AsSpan(length));
        length += bytes.Length;
        return this;
    }
}
