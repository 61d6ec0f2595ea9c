using System;
using System.Collections;
using System.Collections.Generic;

namespace Priority_Queue;

public class SimplePriorityQueue<TItem> : SimplePriorityQueue<TItem, float>;

/// <summary>
/// The least priority leaves first, and of equal ones the item that came first. An item may be in
/// it twice; whatever names an item then means the copy that came first.
/// </summary>
public partial class SimplePriorityQueue<TItem, TPriority> : IPriorityQueue<TItem, TPriority>
{
    private readonly Comparison<TPriority> compare;
    /// <summary>The next to leave is last.</summary>
    private readonly List<Entry> sorted = [];
    /// <summary>Each item's copies, oldest first. The key is wrapped so that an item may be null.</summary>
    private readonly Dictionary<ValueTuple<TItem>, List<Entry>> copies;
    private long arrivals;

    public SimplePriorityQueue() : this(Comparer<TPriority>.Default) { }
    public SimplePriorityQueue(IComparer<TPriority> priorityComparer) : this(priorityComparer.Compare) { }
    public SimplePriorityQueue(Comparison<TPriority> priorityComparer) : this(priorityComparer, EqualityComparer<TItem>.Default) { }
    public SimplePriorityQueue(IEqualityComparer<TItem> itemEquality) : this(Comparer<TPriority>.Default, itemEquality) { }
    public SimplePriorityQueue(IComparer<TPriority> priorityComparer, IEqualityComparer<TItem> itemEquality) : this(priorityComparer.Compare, itemEquality) { }

    public SimplePriorityQueue(Comparison<TPriority> priorityComparer, IEqualityComparer<TItem> itemEquality)
    {
        compare = priorityComparer;
        copies = new(EqualityComparer<ValueTuple<TItem>>.Create(
            (a, b) => itemEquality.Equals(a.Item1, b.Item1),
            key => key.Item1 is null ? 0 : itemEquality.GetHashCode(key.Item1)));
    }

    public int Count => sorted.Count;
    public TItem First => TryFirst(out var first) ? first : throw Refusal("the queue is empty");

    public bool Contains(TItem item) => Find(item) != null;
    public TItem Dequeue() => TryDequeue(out var first) ? first : throw Refusal("the queue is empty");
    public TPriority GetPriority(TItem item) => Demand(item).Priority;
    public void Remove(TItem item) => Take(Demand(item));

    public void Enqueue(TItem item, TPriority priority)
    {
        var entry = new Entry { Item = item, Priority = priority, Arrival = arrivals++ };
        if (!copies.TryGetValue(new(item), out var ofItem)) copies[new(item)] = ofItem = [];
        ofItem.Add(entry);
        Place(entry);
    }

    /// <summary>The item keeps its turn among equal priorities.</summary>
    public void UpdatePriority(TItem item, TPriority priority)
    {
        var entry = Demand(item);
        sorted.RemoveAt(sorted.LastIndexOf(entry));
        entry.Priority = priority;
        Place(entry);
    }

    public void Clear()
    {
        sorted.Clear();
        copies.Clear();
    }

    public bool EnqueueWithoutDuplicates(TItem item, TPriority priority)
    {
        if (Contains(item)) return false;
        Enqueue(item, priority);
        return true;
    }

    public bool TryFirst(out TItem first)
    {
        first = Count > 0 ? sorted[^1].Item : default;
        return Count > 0;
    }

    public bool TryDequeue(out TItem first)
    {
        if (!TryFirst(out first)) return false;
        Take(sorted[^1]);
        return true;
    }

    public bool TryRemove(TItem item)
    {
        if (!Contains(item)) return false;
        Remove(item);
        return true;
    }

    public bool TryUpdatePriority(TItem item, TPriority priority)
    {
        if (!Contains(item)) return false;
        UpdatePriority(item, priority);
        return true;
    }

    public bool TryGetPriority(TItem item, out TPriority priority)
    {
        priority = Contains(item) ? GetPriority(item) : default;
        return Contains(item);
    }

    /// <summary>Goes over a copy, so the queue may change meanwhile. The next to leave comes first.</summary>
    public IEnumerator<TItem> GetEnumerator()
    {
        var items = sorted.ConvertAll(entry => entry.Item);
        items.Reverse();
        return items.GetEnumerator();
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private static InvalidOperationException Refusal(string why) => new($"SimplePriorityQueue: {why}.");

    private Entry Find(TItem item) => copies.TryGetValue(new(item), out var ofItem) && ofItem.Count > 0 ? ofItem[0] : null;

    private Entry Demand(TItem item) => Find(item) ?? throw Refusal($"{item} is not in the queue");

    private void Take(Entry entry)
    {
        sorted.RemoveAt(sorted.LastIndexOf(entry));
        copies[new(entry.Item)].Remove(entry);
    }

    private void Place(Entry entry)
    {
        int low = 0, high = Count;
        while (low < high)
        {
            int middle = (low + high) / 2, order = compare(entry.Priority, sorted[middle].Priority);
            bool leavesSooner = order < 0 || (order == 0 && entry.Arrival < sorted[middle].Arrival);
            if (leavesSooner) low = middle + 1; else high = middle;
        }
        sorted.Insert(low, entry);
    }

    private sealed class Entry
    {
        public TItem Item;
        public TPriority Priority;
        public long Arrival;
    }
}
