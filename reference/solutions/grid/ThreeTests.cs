// The handout's method, as a Unity student would write it.

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GameAICourse
{
    public class CreateGrid
    {
        public const string StudentAuthorName = "Sample solution: three tests in C#";

        static readonly Dictionary<TraverseDirection, Vector2Int> Steps = new Dictionary<TraverseDirection, Vector2Int>
        {
            [TraverseDirection.Up] = Vector2Int.up,
            [TraverseDirection.Down] = Vector2Int.down,
            [TraverseDirection.Left] = Vector2Int.left,
            [TraverseDirection.Right] = Vector2Int.right,
            [TraverseDirection.UpLeft] = Vector2Int.up + Vector2Int.left,
            [TraverseDirection.UpRight] = Vector2Int.one,
            [TraverseDirection.DownLeft] = -Vector2Int.one,
            [TraverseDirection.DownRight] = Vector2Int.down + Vector2Int.right,
        };

        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            float cellWidth, List<Polygon> obstacles, out bool[,] grid)
        {
            var (columns, rows) = (CellCount(canvasWidth, cellWidth), CellCount(canvasHeight, cellWidth));
            Vector2Int Corner(int x, int y) => CG.Convert(canvasOrigin + new Vector2(x, y) * cellWidth);
            grid = new bool[columns, rows];
            int inset = 1;
            for (int y = 0; y < rows; y++)
            {
                for (int x = 0; x < columns; x++)
                {
                    var min = Corner(x, y) + Vector2Int.one * inset;
                    var max = Corner(x + 1, y + 1) - Vector2Int.one * inset;
                    grid[x, y] = !obstacles.Any(obstacle => Meets(obstacle, min, max));
                }
            }
        }

        static int CellCount(float length, float cellWidth) => Mathf.Max(Mathf.FloorToInt(length / cellWidth), 1);

        static bool Meets(Polygon obstacle, Vector2Int min, Vector2Int max)
        {
            if (!IsAxisAlignedBoundingBoxOverlapping(min, max, obstacle.MinIntBounds, obstacle.MaxIntBounds)) return false;
            var outline = obstacle.getIntegerPoints();
            var corners = new[] { min, new Vector2Int(max.x, min.y), max, new Vector2Int(min.x, max.y) };
            bool vertexInCell = outline.Any(vertex => IsPointInsideAxisAlignedBoundingBox(min, max, vertex));
            bool cornerInObstacle = corners.Any(corner => CG.InPoly1(outline, corner) != CG.PointPolygonIntersectionType.Outside);
            bool edgesMeet = Edges(outline).Any(edge => Edges(corners).Any(side => CG.Intersect(edge.from, edge.to, side.from, side.to)));
            return vertexInCell || cornerInObstacle || edgesMeet;
        }

        static IEnumerable<(Vector2Int from, Vector2Int to)> Edges(Vector2Int[] points) =>
            points.Select((point, index) => (point, points[(index + 1) % points.Length]));

        public static bool IsTraversable(bool[,] grid, int x, int y, TraverseDirection dir)
        {
            var here = new Vector2Int(x, y);
            return grid != null && IsFree(grid, here) && IsFree(grid, here + Steps[dir]);
        }

        static bool IsFree(bool[,] grid, Vector2Int cell) =>
            new RectInt(0, 0, grid.GetLength(0), grid.GetLength(1)).Contains(cell) && grid[cell.x, cell.y];

        static bool IsPointInsideAxisAlignedBoundingBox(Vector2Int min, Vector2Int max, Vector2Int point) =>
            Vector2Int.Min(max, Vector2Int.Max(min, point)) == point;

        static bool IsRangeOverlapping(int min1, int max1, int min2, int max2) => min1 <= max2 && min2 <= max1;

        static bool IsAxisAlignedBoundingBoxOverlapping(Vector2Int min1, Vector2Int max1, Vector2Int min2, Vector2Int max2) =>
            IsRangeOverlapping(min1.x, max1.x, min2.x, max2.x) && IsRangeOverlapping(min1.y, max1.y, min2.y, max2.y);
    }
}
