// In the manner of the Unity course's template, with its helpers and in its order, which is the
// slowest: the suite's sizes and limits must leave this ample room.

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GameAICourse
{
    public class CreateNavMesh
    {
        public static string StudentAuthorName = "Every triple";

        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            List<Polygon> obstacles, float agentRadius, out List<Polygon> origTriangles,
            out List<Polygon> navmeshPolygons, out AdjacentPolygons adjPolys,
            out List<Vector2> pathNodes, out List<List<int>> pathEdges)
        {
            var low = CG.Convert(canvasOrigin + Vector2.one * agentRadius);
            var high = CG.Convert(canvasOrigin + new Vector2(canvasWidth, canvasHeight) - Vector2.one * agentRadius);
            Utils.AllVerticesFromPolygons(obstacles, out List<Vector2Int> corners);
            corners.AddRange([low, new(low.x, high.y), high, new(high.x, low.y)]);

            origTriangles = [];
            adjPolys = [];
            for (int i = 0; i < corners.Count; i++)
            {
                for (int j = i + 1; j < corners.Count; j++)
                {
                    for (int k = j + 1; k < corners.Count; k++)
                    {
                        if (Fitted(corners[i], corners[j], corners[k], corners, obstacles, origTriangles) is not { } triangle) continue;
                        origTriangles.Add(triangle);
                        adjPolys.AddPolygon(triangle);
                    }
                }
            }

            navmeshPolygons = new List<Polygon>(origTriangles);
            for (bool hasMerged = true; hasMerged;)
            {
                hasMerged = false;
                var copy = new AdjacentPolygons(adjPolys);
                foreach (var edge in adjPolys.Keys)
                {
                    // The entry is shared with the copy, so it has any polygon that was merged in this pass.
                    var entry = adjPolys[edge];
                    if (entry.IsBarrier) continue;
                    Polygon first = entry.AB, second = entry.BA;
                    var merged = Utils.MergePolygons(first, second, edge.A, edge.B);
                    if (!CG.CheckForConvexity(merged.getIntegerPoints())) continue;
                    copy.Remove(edge);
                    copy.AddPolygon(merged, first, second);
                    navmeshPolygons.Remove(first);
                    navmeshPolygons.Remove(second);
                    navmeshPolygons.Add(merged);
                    hasMerged = true;
                }
                adjPolys = copy;
            }

            var portals = adjPolys.Values.Where(entry => !entry.IsBarrier).ToList();
            pathNodes = portals.ConvertAll(portal => CG.Convert((portal.CommonEdge.A + portal.CommonEdge.B) / 2));
            pathEdges = portals.ConvertAll(portal => Enumerable.Range(0, portals.Count)
                .Where(at => portals[at] != portal && new HashSet<Polygon> { portal.AB, portal.BA }.Overlaps([portals[at].AB, portals[at].BA]))
                .ToList());
        }

        static Polygon Fitted(Vector2Int a, Vector2Int b, Vector2Int c, List<Vector2Int> corners, List<Polygon> obstacles, List<Polygon> kept)
        {
            if (CG.Collinear(a, b, c)) return null;
            var open = new[] { (From: a, To: b), (From: b, To: c), (From: c, To: a) }
                .Where(side => !CG.IsLineSegmentInPolygons(side.From, side.To, obstacles)).ToList();
            if (open.Exists(side => corners.Exists(at => at != side.From && at != side.To && CG.Between(side.From, side.To, at)))) return null;

            var triangle = new Polygon();
            triangle.SetIntegerPoints([a, b, c]);
            if (!CG.Ccw(triangle.getIntegerPoints())) triangle.Reverse();
            bool isTaken = CG.IntersectionConvexPolygons(triangle, kept);
            bool encloses = corners.Exists(at => CG.InPoly1(triangle.getIntegerPoints(), at) == CG.PointPolygonIntersectionType.Inside);
            bool cuts = open.Exists(side => CG.InteriorIntersectionLineSegmentWithPolygons(side.From, side.To, obstacles));
            return isTaken || encloses || cuts || obstacles.Contains(triangle) ? null : triangle;
        }
    }
}
