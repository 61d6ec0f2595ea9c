// The network assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//
// Replace the `throw`. Keep the names and the types; add whatever else you like.

using System;
using System.Collections.Generic;
using UnityEngine;

namespace GameAICourse
{
    public class CreatePathNetwork
    {
        public const string StudentAuthorName = "Your Name";

        // Gives each node a list of the nodes to which an agent of this radius can go straight.
        // The mode is always `Predefined`, so you need neither it nor the two distances.
        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
            List<Polygon> obstacles, float agentRadius, float minPoVDist, float maxPoVDist,
            ref List<Vector2> pathNodes, out List<List<int>> pathEdges, PathNetworkMode pathNetworkMode)
        {
            throw new NotImplementedException();
        }
    }
}
