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
    public readonly bool Contains(Vector3 point, bool allowInverse) => Upright(allowInverse).Contains(point);

    /// <summary>A touch does not count.</summary>
    public readonly bool Overlaps(Rect other) => other.xMax > x && other.x < xMax && other.yMax > y && other.y < yMax;
    public readonly bool Overlaps(Rect other, bool allowInverse) => Upright(allowInverse).Overlaps(other.Upright(allowInverse));

    public static Vector2 NormalizedToPoint(Rect rectangle, Vector2 normalizedRectCoordinates) => new(
        Mathf.Lerp(rectangle.x, rectangle.xMax, normalizedRectCoordinates.x),
        Mathf.Lerp(rectangle.y, rectangle.yMax, normalizedRectCoordinates.y));

    public static Vector2 PointToNormalized(Rect rectangle, Vector2 point) => new(
        Mathf.InverseLerp(rectangle.x, rectangle.xMax, point.x),
        Mathf.InverseLerp(rectangle.y, rectangle.yMax, point.y));

    public override readonly string ToString() => $"(x:{x:F2}, y:{y:F2}, width:{width:F2}, height:{height:F2})";

    private readonly Rect Upright(bool mayBeInverted) =>
        mayBeInverted ? new(Vector2.Min(min, max), new(Mathf.Abs(width), Mathf.Abs(height))) : this;
}
