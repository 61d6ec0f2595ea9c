using System.Collections;
using System.Collections.Generic;

namespace Priority_Queue;

public partial class FastPriorityQueueNode
{
    public float Priority { get; protected internal set; }
}

public partial class StablePriorityQueueNode : FastPriorityQueueNode;

public partial class StablePriorityQueue<T>(int maxNodes) : FastPriorityQueue<T>(maxNodes)
    where T : StablePriorityQueueNode;

/// <summary>Of equal priorities, the node that came first leaves first. It never runs out of room.</summary>
public partial class FastPriorityQueue<T>(int maxNodes) : IPriorityQueue<T, float>
    where T : FastPriorityQueueNode
{
    private readonly SimplePriorityQueue<T, float> nodes = new(ReferenceEqualityComparer.Instance);

    public int MaxSize { get; private set; } = maxNodes;
    public int Count => nodes.Count;
    public T First => nodes.First;

    public void Enqueue(T node, float priority) => nodes.Enqueue(node, node.Priority = priority);
    public void UpdatePriority(T node, float priority) => nodes.UpdatePriority(node, node.Priority = priority);
    public T Dequeue() => nodes.Dequeue();
    public bool Contains(T node) => nodes.Contains(node);
    public void Remove(T node) => nodes.Remove(node);
    public void Clear() => nodes.Clear();
    public void Resize(int maxNodes) => MaxSize = maxNodes;
    public void ResetNode(T node) { }

    public IEnumerator<T> GetEnumerator() => nodes.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
