namespace UnityEngine;

/// <summary>A box that holds all of its faces.</summary>
public partial record struct Bounds
{
    public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);

    public Vector3 center { get; set; }
    public Vector3 extents { get; set; }
    public Vector3 size { readonly get => extents * 2; set => extents = value / 2; }
    public Vector3 min { readonly get => center - extents; set => SetMinMax(value, max); }
    public Vector3 max { readonly get => center + extents; set => SetMinMax(min, value); }

    public void SetMinMax(Vector3 min, Vector3 max)
    {
        size = max - min;
        center = min + extents;
    }

    public void Encapsulate(Vector3 point) => SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point));
    public void Encapsulate(Bounds bounds) => SetMinMax(Vector3.Min(min, bounds.min), Vector3.Max(max, bounds.max));
    public void Expand(float amount) => Expand(Vector3.one * amount);
    public void Expand(Vector3 amount) => extents += amount / 2;

    public readonly bool Contains(Vector3 point) => IsAtMost(min, point) && IsAtMost(point, max);
    public readonly bool Intersects(Bounds bounds) => IsAtMost(min, bounds.max) && IsAtMost(bounds.min, max);
    public readonly Vector3 ClosestPoint(Vector3 point) => Vector3.Max(min, Vector3.Min(max, point));
    public readonly float SqrDistance(Vector3 point) => (point - ClosestPoint(point)).sqrMagnitude;

    public readonly bool IntersectRay(Ray ray) => IntersectRay(ray, out _);

    /// <summary>The distance is negative for a ray that begins inside.</summary>
    public readonly bool IntersectRay(Ray ray, out float distance)
    {
        float enters = float.NegativeInfinity, leaves = float.PositiveInfinity;
        distance = 0;
        for (int axis = 0; axis < 3; axis++)
        {
            float toMin = min[axis] - ray.origin[axis], toMax = max[axis] - ray.origin[axis], speed = ray.direction[axis];
            if (speed == 0 && (toMin > 0 || toMax < 0)) return false;
            if (speed == 0) continue;
            enters = Mathf.Max(enters, Mathf.Min(toMin / speed, toMax / speed));
            leaves = Mathf.Min(leaves, Mathf.Max(toMin / speed, toMax / speed));
        }
        if (enters > leaves || leaves < 0) return false;
        distance = enters;
        return true;
    }

    public override readonly string ToString() => ToString(null);
    public readonly string ToString(string format) => $"Center: {center.ToString(format)}, Extents: {extents.ToString(format)}";

    private static bool IsAtMost(Vector3 a, Vector3 b) => a.x <= b.x && a.y <= b.y && a.z <= b.z;
}
