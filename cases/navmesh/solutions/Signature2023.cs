// With the signature of 2023, which grows the obstacles itself. It tries the smallest triangles first,
// and makes its table afresh after each merge.

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GameAICourse
{
    public class CreateNavMesh
    {
        public static string StudentAuthorName = "Signature of 2023";

        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            List<Polygon> obstacles, float agentRadius, out List<Polygon> offsetObst,
            out List<Polygon> origTriangles, out List<Polygon> navmeshPolygons, out AdjacentPolygons adjPolys,
            out List<Vector2> pathNodes, out List<List<int>> pathEdges)
        {
            Utils.GenerateOffsetNavSpace(canvasOrigin, canvasWidth, canvasHeight, agentRadius, obstacles, out offsetObst);
            var floor = new Rect(canvasOrigin.x + agentRadius, canvasOrigin.y + agentRadius, canvasWidth - 2 * agentRadius, canvasHeight - 2 * agentRadius);
            origTriangles = Triangles(floor, offsetObst);

            var polygons = navmeshPolygons = [.. origTriangles];
            do
            {
                adjPolys = [];
                polygons.ForEach(adjPolys.AddPolygon);
            }
            while (adjPolys.Values.Any(entry => TryToMerge(entry, polygons)));

            var portals = adjPolys.Where(entry => !entry.Value.IsBarrier).Select(entry => entry.Key).ToList();
            pathNodes = portals.ConvertAll(portal => Vector2.Lerp(CG.Convert(portal.A), CG.Convert(portal.B), 0.5f));
            pathEdges = portals.ConvertAll(_ => new List<int>());
            foreach (var polygon in polygons)
            {
                var doors = Enumerable.Range(0, portals.Count).Where(at => polygon.IsLineSegmentOfPolygon(portals[at].A, portals[at].B)).ToList();
                foreach (int door in doors) pathEdges[door].AddRange(doors.Except([door]));
            }
        }

        static List<Polygon> Triangles(Rect floor, List<Polygon> obstacles)
        {
            Vector2[] ends = [floor.min, floor.max, new(floor.xMin, floor.yMax), new(floor.xMax, floor.yMin)];
            var corners = obstacles.SelectMany(it => it.getIntegerPoints()).Concat(CG.Convert(ends)).Distinct().ToArray();
            var empty =
                from i in Enumerable.Range(0, corners.Length)
                from b in corners[(i + 1)..]
                from c in corners[(i + 1)..]
                where CG.Left(corners[i], b, c)
                let ring = new[] { corners[i], b, c }
                where corners.All(at => CG.InPoly1(ring, at) is CG.PointPolygonIntersectionType.Outside or CG.PointPolygonIntersectionType.Vertex)
                orderby CG.AreaPoly2(ring)
                select ring;
            List<Polygon> kept = [];
            foreach (var ring in empty)
            {
                var triangle = new Polygon();
                triangle.SetPoints(CG.Convert(ring));
                bool cuts = Enumerable.Range(0, 3).Any(at => CG.InteriorIntersectionLineSegmentWithPolygons(ring[at], ring[(at + 1) % 3], obstacles));
                if (!cuts && !obstacles.Exists(triangle.Equals) && !CG.IntersectionConvexPolygons(triangle, kept)) kept.Add(triangle);
            }
            return kept;
        }

        static bool TryToMerge(CommonPolygons entry, List<Polygon> polygons)
        {
            if (entry.IsBarrier) return false;
            var merged = Utils.MergePolygons(entry.AB, entry.BA, entry.CommonEdge.A, entry.CommonEdge.B);
            if (!CG.CheckForConvexity(merged.getIntegerPoints())) return false;
            polygons.RemoveAll(polygon => polygon == entry.AB || polygon == entry.BA);
            polygons.Add(merged);
            return true;
        }
    }
}
