using System.Collections.Generic;

namespace Priority_Queue;

public partial interface IPriorityQueue<TItem, in TPriority> : IEnumerable<TItem>
{
    int Count { get; }
    TItem First { get; }

    void Enqueue(TItem node, TPriority priority);
    TItem Dequeue();
    bool Contains(TItem node);
    void UpdatePriority(TItem node, TPriority priority);
    void Remove(TItem node);
    void Clear();
}
