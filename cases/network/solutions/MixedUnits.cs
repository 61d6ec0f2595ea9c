// As the Unity course's students write it: crossings in integers, and distances in floats that are
// made again from those integers.

using System.Collections.Generic;
using UnityEngine;

namespace GameAICourse
{
    public class CreatePathNetwork
    {
        public const string StudentAuthorName = "Mixed units";

        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            List<Polygon> obstacles, float agentRadius, float minPoVDist, float maxPoVDist,
            ref List<Vector2> pathNodes, out List<List<int>> pathEdges,
            PathNetworkMode pathNetworkMode = PathNetworkMode.Predefined)
        {
            pathEdges = pathNodes.ConvertAll(_ => new List<int>());
            if (pathNetworkMode != PathNetworkMode.Predefined) return;
            var far = canvasOrigin + new Vector2(canvasWidth, canvasHeight);
            bool Fits(Vector2 node) =>
                Mathf.Min(node.x - canvasOrigin.x, node.y - canvasOrigin.y, far.x - node.x, far.y - node.y) >= agentRadius
                && CG.InPoly1(obstacles, CG.Convert(node)) == CG.PointPolygonIntersectionType.Outside;
            for (int from = 0; from < pathNodes.Count; from++)
            {
                for (int to = from + 1; to < pathNodes.Count; to++)
                {
                    Vector2 a = pathNodes[from], b = pathNodes[to];
                    if (!Fits(a) || !Fits(b) || obstacles.Exists(it => Blocks(it, a, b, agentRadius))) continue;
                    pathEdges[from].Add(to);
                    pathEdges[to].Add(from);
                }
            }
        }

        static bool Blocks(Polygon obstacle, Vector2 a, Vector2 b, float radius)
        {
            var corners = obstacle.getIntegerPoints();
            for (int at = 0, before = corners.Length - 1; at < corners.Length; before = at++)
            {
                if (CG.Intersect(CG.Convert(a), CG.Convert(b), corners[before], corners[at])) return true;
                Vector2 c = (Vector2)corners[before] * 0.001f, d = (Vector2)corners[at] * 0.001f;
                float gap = Mathf.Min(CG.DistanceToLineSegment(a, c, d), CG.DistanceToLineSegment(b, c, d), CG.DistanceToLineSegment(c, a, b));
                if (gap < radius) return true;
            }
            return false;
        }
    }
}
