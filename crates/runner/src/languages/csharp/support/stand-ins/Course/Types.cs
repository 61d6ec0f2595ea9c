using System;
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

/// <summary>What a search knows of one node. Records are ordered by their nodes.</summary>
public partial class PathSearchNodeRecord : IComparable<PathSearchNodeRecord>, IComparable
{
    public PathSearchNodeRecord(int nodeIndex) : this(nodeIndex, -1, 0, 0) { }
    public PathSearchNodeRecord(int nodeIndex, int fromNodeIndex) : this(nodeIndex, fromNodeIndex, 0, 0) { }

    public PathSearchNodeRecord(int nodeIndex, int fromNodeIndex, float costSoFar, float estimatedTotalCost) =>
        (NodeIndex, FromNodeIndex, CostSoFar, EstimatedTotalCost) = (nodeIndex, fromNodeIndex, costSoFar, estimatedTotalCost);

    public int NodeIndex { get; set; }
    public int FromNodeIndex { get; set; }
    public float CostSoFar { get; set; }
    public float EstimatedTotalCost { get; set; }

    public int CompareTo(PathSearchNodeRecord other) => other is null ? 1 : NodeIndex.CompareTo(other.NodeIndex);
    public int CompareTo(object obj) => CompareTo((PathSearchNodeRecord)obj);
}
