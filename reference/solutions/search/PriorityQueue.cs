// A* on the course's own types, as a Unity student would write it.

using System.Collections.Generic;
using System.Linq;
using Priority_Queue;
using UnityEngine;

namespace GameAICourse
{
    public class AStarPathSearchImpl
    {
        public const string StudentAuthorName = "Sample solution: a priority queue in C#";

        public static float Cost(Vector2 nodeA, Vector2 nodeB) => Vector2.Distance(nodeA, nodeB);
        public static float CostNull(Vector2 nodeA, Vector2 nodeB) => 0f;
        public static float HeuristicEuclidean(Vector2 nodeA, Vector2 nodeB) => (nodeA - nodeB).magnitude;
        public static float HeuristicManhattan(Vector2 nodeA, Vector2 nodeB) => Mathf.Abs(nodeA.x - nodeB.x) + Mathf.Abs(nodeA.y - nodeB.y);
        public static float HeuristicNull(Vector2 nodeA, Vector2 nodeB) => 0f;

        public static PathSearchResultType FindPathIncremental(
            GetNodeCount getNodeCount, GetNode getNode, GetNodeAdjacencies getAdjacencies,
            CostCallback G, CostCallback H, int startNodeIndex, int goalNodeIndex,
            int maxNumNodesToExplore, bool doInitialization, ref int currentNodeIndex,
            ref Dictionary<int, PathSearchNodeRecord> searchNodeRecords,
            ref SimplePriorityQueue<int, float> openNodes, ref HashSet<int> closedNodes,
            ref List<int> returnPath)
        {
            bool Exists(int node) => node >= 0 && node < getNodeCount();
            if (!Exists(startNodeIndex) || !Exists(goalNodeIndex) || maxNumNodesToExplore < 1 || (!doInitialization && openNodes == null))
            {
                return PathSearchResultType.InitializationError;
            }
            var target = getNode(goalNodeIndex);
            if (doInitialization)
            {
                var first = new PathSearchNodeRecord(startNodeIndex) { EstimatedTotalCost = H(getNode(startNodeIndex), target) };
                searchNodeRecords = new Dictionary<int, PathSearchNodeRecord> { [startNodeIndex] = first };
                (openNodes, closedNodes) = (new SimplePriorityQueue<int, float>(), new HashSet<int>());
                openNodes.Enqueue(startNodeIndex, first.EstimatedTotalCost);
            }

            var records = searchNodeRecords;
            for (int spent = 0; spent < maxNumNodesToExplore; spent++)
            {
                if (!openNodes.TryDequeue(out currentNodeIndex))
                {
                    CostCallback nearness = H == HeuristicNull ? HeuristicEuclidean : H;
                    int end = closedNodes.OrderBy(node => nearness(getNode(node), target)).ThenBy(node => records[node].CostSoFar).First();
                    returnPath = PathTo(end, records);
                    return PathSearchResultType.Partial;
                }
                if (currentNodeIndex == goalNodeIndex)
                {
                    returnPath = PathTo(goalNodeIndex, records);
                    return PathSearchResultType.Complete;
                }
                closedNodes.Add(currentNodeIndex);
                var here = getNode(currentNodeIndex);
                foreach (int next in getAdjacencies(currentNodeIndex))
                {
                    var there = getNode(next);
                    float soFar = records[currentNodeIndex].CostSoFar + G(here, there), total = soFar + H(there, target);
                    if (records.TryGetValue(next, out var old) && soFar >= old.CostSoFar) continue;
                    records[next] = new PathSearchNodeRecord(next, currentNodeIndex, soFar, total);
                    closedNodes.Remove(next);
                    if (!openNodes.TryUpdatePriority(next, total)) openNodes.Enqueue(next, total);
                }
            }
            return PathSearchResultType.InProgress;
        }

        static List<int> PathTo(int end, Dictionary<int, PathSearchNodeRecord> records)
        {
            var path = new List<int>();
            for (int node = end; node >= 0; node = records[node].FromNodeIndex) path.Add(node);
            path.Reverse();
            return path;
        }
    }
}
