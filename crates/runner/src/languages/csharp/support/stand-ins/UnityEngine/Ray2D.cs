namespace UnityEngine;

public partial struct Ray2D(Vector2 origin, Vector2 direction)
{
    private Vector2 unit = direction.normalized;

    public Vector2 origin { get; set; } = origin;
    public Vector2 direction { readonly get => unit; set => unit = value.normalized; }

    public readonly Vector2 GetPoint(float distance) => origin + direction * distance;

    public override readonly string ToString() => $"Origin: {origin}, Dir: {direction}";
}
