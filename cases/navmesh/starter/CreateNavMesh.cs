// The navmesh assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//
// Fill in the lists, from the top. Keep the names and the types; add whatever else you like.

using System.Collections.Generic;
using UnityEngine;

namespace GameAICourse
{
    public class CreateNavMesh
    {
        public static string StudentAuthorName = "Your Name";

        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            List<Polygon> obstacles, float agentRadius, out List<Polygon> origTriangles,
            out List<Polygon> navmeshPolygons, out AdjacentPolygons adjPolys,
            out List<Vector2> pathNodes, out List<List<int>> pathEdges)
        {
            // Each part earns its points as soon as it is there, so leave the later ones null for now.

            // 1. Triangles that cover the free space.
            origTriangles = null;

            // 2. Convex polygons: begin with your triangles, and merge neighbours.
            navmeshPolygons = null;

            // 3. Which of those polygons have each side.
            adjPolys = null;

            // 4. The graph through the sides that two of them share.
            pathNodes = null;
            pathEdges = null;
        }
    }
}
