// The grid assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//
// Replace each `throw`. Keep the names and the types; add whatever else you like.

using System;
using System.Collections.Generic;
using UnityEngine;

namespace GameAICourse
{
    public class CreateGrid
    {
        public const string StudentAuthorName = "Your Name";

        // Lays square cells over the canvas, and blocks each one that an obstacle overlaps.
        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            float cellWidth, List<Polygon> obstacles, out bool[,] grid)
        {
            // `new bool[columns, rows]` starts with every cell blocked; `grid[x, y] = true` frees one.
            throw new NotImplementedException();
        }

        // Whether an agent can step from cell (x, y) to its neighbour in `dir`. `grid` may be null.
        public static bool IsTraversable(bool[,] grid, int x, int y, TraverseDirection dir)
        {
            throw new NotImplementedException();
        }

        // The rest are optional and earn no points, but `Create` is easier to write with them.

        // Whether `point` is in the box or on its boundary.
        static bool IsPointInsideAxisAlignedBoundingBox(Vector2Int min, Vector2Int max, Vector2Int point)
        {
            throw new NotImplementedException();
        }

        // Whether the ranges share a number. Both include their ends.
        static bool IsRangeOverlapping(int min1, int max1, int min2, int max2)
        {
            throw new NotImplementedException();
        }

        // Whether the boxes share a point. Both include their boundaries.
        static bool IsAxisAlignedBoundingBoxOverlapping(Vector2Int min1, Vector2Int max1,
            Vector2Int min2, Vector2Int max2)
        {
            throw new NotImplementedException();
        }
    }
}
