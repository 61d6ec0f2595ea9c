namespace UnityEngine;

public partial record struct Vector3Int(int x, int y, int z = 0)
{
    public static Vector3Int zero => default;
    public static Vector3Int one => new(1, 1, 1);
    public static Vector3Int up => new(0, 1);
    public static Vector3Int down => new(0, -1);
    public static Vector3Int left => new(-1, 0);
    public static Vector3Int right => new(1, 0);
    public static Vector3Int forward => new(0, 0, 1);
    public static Vector3Int back => new(0, 0, -1);

    public readonly int sqrMagnitude => x * x + y * y + z * z;
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);

    public static float Distance(Vector3Int a, Vector3Int b) => (a - b).magnitude;
    public static Vector3Int FloorToInt(Vector3 v) => new(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y), Mathf.FloorToInt(v.z));
    public static Vector3Int CeilToInt(Vector3 v) => -FloorToInt(-v);
    public static Vector3Int RoundToInt(Vector3 v) => new(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y), Mathf.RoundToInt(v.z));

    public static Vector3Int operator -(Vector3Int a) => a * -1;
    public static Vector3Int operator +(Vector3Int a, Vector3Int b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3Int operator -(Vector3Int a, Vector3Int b) => a + -b;
    public static Vector3Int operator *(Vector3Int a, int b) => new(a.x * b, a.y * b, a.z * b);
    public static Vector3Int operator *(int a, Vector3Int b) => b * a;
    public static Vector3Int operator /(Vector3Int a, int b) => new(a.x / b, a.y / b, a.z / b);

    public static implicit operator Vector3(Vector3Int v) => new(v.x, v.y, v.z);
    public static explicit operator Vector2Int(Vector3Int v) => new(v.x, v.y);

    public override readonly string ToString() => Axis.Text(null, null, x, y, z);
}
