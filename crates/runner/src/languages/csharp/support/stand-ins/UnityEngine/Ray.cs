namespace UnityEngine;

public partial struct Ray
{
    private Vector3 unit;

    public Ray(Vector3 origin, Vector3 direction) => (this.origin, this.direction) = (origin, direction);

    public Vector3 origin { get; set; }
    public Vector3 direction { readonly get => unit; set => unit = value.normalized; }

    public readonly Vector3 GetPoint(float distance) => origin + direction * distance;

    public override readonly string ToString() => $"Origin: {origin}, Dir: {direction}";
}
