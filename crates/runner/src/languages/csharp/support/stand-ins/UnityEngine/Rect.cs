namespace UnityEngine;

/// <summary>It holds its lower and left edges, and not the other two.</summary>
public partial record struct Rect(float x, float y, float width, float height)
{
    public Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }

    public Rect(Rect source) : this(source.position, source.size) { }

    public static Rect zero => default;

    public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) =>
        new(xmin, ymin, xmax - xmin, ymax - ymin);

    public Vector2 position { readonly get => new(x, y); set => (x, y) = (value.x, value.y); }
    public Vector2 size { readonly get => new(width, height); set => (width, height) = (value.x, value.y); }
    public Vector2 center { readonly get => position + size / 2; set => position = value - size / 2; }

    // Setting one edge leaves the opposite one where it is.
    public float xMin { readonly get => x; set => (x, width) = (value, xMax - value); }
    public float yMin { readonly get => y; set => (y, height) = (value, yMax - value); }
    public float xMax { readonly get => x + width; set => width = value - x; }
    public float yMax { readonly get => y + height; set => height = value - y; }
    public Vector2 min { readonly get => position; set => (xMin, yMin) = (value.x, value.y); }
    public Vector2 max { readonly get => position + size; set => size = value - position; }

    public void Set(float x, float y, float width, float height) => this = new(x, y, width, height);

    public readonly bool Contains(Vector2 point) => point.x >= x && point.x < xMax && point.y >= y && point.y < yMax;
    public readonly bool Contains(Vector3 point) => Contains((Vector2)point);

    /// <summary>An inverted one holds the edges at its position too.</summary>
    public readonly bool Contains(Vector3 point, bool allowInverse)
    {
        bool Holds(float from, float to, float at) => allowInverse && to < from ? at <= from && at > to : at >= from && at < to;
        return Holds(x, xMax, point.x) && Holds(y, yMax, point.y);
    }

    /// <summary>A touch does not count.</summary>
    public readonly bool Overlaps(Rect other) => other.xMax > x && other.x < xMax && other.yMax > y && other.y < yMax;
    public readonly bool Overlaps(Rect other, bool allowInverse) => Upright(allowInverse).Overlaps(other.Upright(allowInverse));

    public static Vector2 NormalizedToPoint(Rect rectangle, Vector2 normalizedRectCoordinates) => new(
        Mathf.Lerp(rectangle.x, rectangle.xMax, normalizedRectCoordinates.x),
        Mathf.Lerp(rectangle.y, rectangle.yMax, normalizedRectCoordinates.y));

    public static Vector2 PointToNormalized(Rect rectangle, Vector2 point) => new(
        Mathf.InverseLerp(rectangle.x, rectangle.xMax, point.x),
        Mathf.InverseLerp(rectangle.y, rectangle.yMax, point.y));

    public override readonly string ToString() => ToString("F2");

    public readonly string ToString(string format) =>
        $"(x:{x.ToString(format)}, y:{y.ToString(format)}, width:{width.ToString(format)}, height:{height.ToString(format)})";

    private readonly Rect Upright(bool mayBeInverted) =>
        mayBeInverted ? MinMaxRect(Mathf.Min(x, xMax), Mathf.Min(y, yMax), Mathf.Max(x, xMax), Mathf.Max(y, yMax)) : this;
}
