// The search assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//
// Replace each `throw`. Keep the names and the types; add whatever else you like.

using System;
using System.Collections.Generic;
using Priority_Queue;
using UnityEngine;

namespace GameAICourse
{
    public class AStarPathSearchImpl
    {
        public const string StudentAuthorName = "Your Name";

        // Expands up to `maxNumNodesToExplore` nodes, and says how the search stands. The `ref`
        // arguments come back as you left them. A case begins with the four collections null.
        public static PathSearchResultType FindPathIncremental(
            GetNodeCount getNodeCount, GetNode getNode, GetNodeAdjacencies getAdjacencies,
            CostCallback G, CostCallback H, int startNodeIndex, int goalNodeIndex,
            int maxNumNodesToExplore, bool doInitialization, ref int currentNodeIndex,
            ref Dictionary<int, PathSearchNodeRecord> searchNodeRecords,
            ref SimplePriorityQueue<int, float> openNodes, ref HashSet<int> closedNodes,
            ref List<int> returnPath)
        {
            // Use the G and H that you are given, not the methods below. Call `getAdjacencies(node)`
            // each time you expand a node: that is how the grader follows you.
            throw new NotImplementedException();
        }

        // The length of the straight line.
        public static float Cost(Vector2 nodeA, Vector2 nodeB)
        {
            throw new NotImplementedException();
        }

        // The cost that makes A* a greedy best-first search.
        public static float CostNull(Vector2 nodeA, Vector2 nodeB)
        {
            throw new NotImplementedException();
        }

        // The distance along the axes.
        public static float HeuristicManhattan(Vector2 nodeA, Vector2 nodeB)
        {
            throw new NotImplementedException();
        }

        // The length of the straight line.
        public static float HeuristicEuclidean(Vector2 nodeA, Vector2 nodeB)
        {
            throw new NotImplementedException();
        }

        // The heuristic that makes A* Dijkstra's algorithm.
        public static float HeuristicNull(Vector2 nodeA, Vector2 nodeB)
        {
            throw new NotImplementedException();
        }
    }
}
