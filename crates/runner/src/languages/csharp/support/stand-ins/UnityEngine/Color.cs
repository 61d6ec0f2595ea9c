using System;

namespace UnityEngine;

public partial record struct Color(float r, float g, float b, float a = 1)
{
    public static Color red => new(1, 0, 0);
    public static Color green => new(0, 1, 0);
    public static Color blue => new(0, 0, 1);
    public static Color cyan => new(0, 1, 1);
    public static Color magenta => new(1, 0, 1);
    public static Color yellow => new(1, 235f / 255, 4f / 255);
    public static Color white => new(1, 1, 1);
    public static Color black => new(0, 0, 0);
    public static Color gray => new(0.5f, 0.5f, 0.5f);
    public static Color grey => gray;
    public static Color clear => default;

    public readonly float grayscale => 0.299f * r + 0.587f * g + 0.114f * b;
    public readonly float maxColorComponent => Mathf.Max(r, g, b);

    public float this[int index]
    {
        readonly get => Axis.Of(index, 4) switch { 0 => r, 1 => g, 2 => b, _ => a };
        set => this = new(Axis.Of(index, 4) == 0 ? value : r, index == 1 ? value : g, index == 2 ? value : b, index == 3 ? value : a);
    }

    public static Color Lerp(Color a, Color b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Color LerpUnclamped(Color a, Color b, float t) => a + (b - a) * t;

    public static Color HSVToRGB(float H, float S, float V)
    {
        float Part(float offset) => V * (1 - S * Mathf.Clamp01(2 - Mathf.Abs(Mathf.Repeat(offset + 6 * H, 6) - 2)));
        return new(Part(5), Part(3), Part(1));
    }

    public static Color operator +(Color a, Color b) => new(a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a);
    public static Color operator -(Color a, Color b) => new(a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a);
    public static Color operator *(Color a, Color b) => new(a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a);
    public static Color operator *(Color a, float b) => new(a.r * b, a.g * b, a.b * b, a.a * b);
    public static Color operator *(float b, Color a) => a * b;
    public static Color operator /(Color a, float b) => new(a.r / b, a.g / b, a.b / b, a.a / b);

    public override readonly string ToString() => ToString(null);
    public readonly string ToString(string format) => "RGBA" + Axis.Text(format ?? "F3", null, r, g, b, a);
}

public partial struct Color32
{
    public byte r, g, b, a;

    public Color32(byte r, byte g, byte b, byte a) { this.r = r; this.g = g; this.b = b; this.a = a; }

    public static implicit operator Color(Color32 c) => new(c.r / 255f, c.g / 255f, c.b / 255f, c.a / 255f);

    public static implicit operator Color32(Color c)
    {
        static byte Part(float value) => (byte)MathF.Round(Mathf.Clamp01(value) * 255);
        return new(Part(c.r), Part(c.g), Part(c.b), Part(c.a));
    }

    public override readonly string ToString() => "RGBA" + Axis.Text(null, null, r, g, b, a);
}
