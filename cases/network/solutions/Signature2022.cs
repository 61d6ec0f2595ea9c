// With the signature of 2021 and 2022. It measures in integer units, and rules out nodes first.

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GameAICourse
{
    public class CreatePathNetwork
    {
        public const string StudentAuthorName = "Signature of 2022";

        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            List<Polygon> obstacles, float agentRadius, List<Vector2> pathNodes, out List<List<int>> pathEdges)
        {
            int radius = CG.Convert(agentRadius);
            var low = CG.Convert(canvasOrigin);
            var high = CG.Convert(canvasOrigin + new Vector2(canvasWidth, canvasHeight));
            var sides = obstacles.Select(it => it.getIntegerPoints())
                .SelectMany(ring => ring.Select((corner, at) => (From: corner, To: ring[(at + 1) % ring.Length]))).ToList();
            var nodes = CG.Convert(pathNodes.ToArray());

            bool HasRoom(Vector2Int node) =>
                Mathf.Min(node.x - low.x, node.y - low.y, high.x - node.x, high.y - node.y) >= radius
                && CG.InPoly1(obstacles, node) == CG.PointPolygonIntersectionType.Outside
                && sides.All(side => CG.DistanceToLineSegment(node, side.From, side.To) >= radius);
            bool IsOpen(Vector2Int a, Vector2Int b) =>
                sides.All(side => !CG.Intersect(a, b, side.From, side.To) && CG.DistanceToLineSegment(side.From, a, b) >= radius);

            var usable = Enumerable.Range(0, nodes.Length).Where(at => HasRoom(nodes[at])).ToList();
            pathEdges = pathNodes.ConvertAll(_ => new List<int>());
            foreach (int from in usable)
            {
                pathEdges[from].AddRange(usable.Where(to => to != from && IsOpen(nodes[from], nodes[to])));
            }
        }
    }
}
