using System.Collections.Generic;
using UnityEngine;

/// <summary>Up is +y, and right is +x.</summary>
public enum TraverseDirection { Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight }

public enum PathSearchResultType { Complete, Partial, InProgress, InitializationError }

public delegate int GetNodeCount();

public delegate Vector2 GetNode(int index);

public delegate List<int> GetNodeAdjacencies(int index);

/// <summary>G or H: the cost, or the estimate, from one position to another.</summary>
public delegate float CostCallback(Vector2 nodeA, Vector2 nodeB);

/// <summary>What a search knows of one node.</summary>
public partial class PathSearchNodeRecord(int nodeIndex, int fromNodeIndex, float costSoFar, float estimatedTotalCost)
{
    public PathSearchNodeRecord(int nodeIndex, int fromNodeIndex = -1) : this(nodeIndex, fromNodeIndex, 0, 0) { }

    public int NodeIndex { get; set; } = nodeIndex;
    public int FromNodeIndex { get; set; } = fromNodeIndex;
    public float CostSoFar { get; set; } = costSoFar;
    public float EstimatedTotalCost { get; set; } = estimatedTotalCost;
}
