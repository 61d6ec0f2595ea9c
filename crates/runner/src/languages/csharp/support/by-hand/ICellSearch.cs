using System;
using System.Collections.Generic;

/// <summary>The grader's A*. It knows nothing of legs or obstacles: you say what the graph is.</summary>
public interface ICellSearch
{
    /// <summary>
    /// A path from `start` to `goal`, with both ends, or null if no moves lead there. It throws on a
    /// cell outside the window, a negative cost, or a number that is not finite.
    /// </summary>
    /// <param name="moves">The cells that are one move from a cell, each with the cost of that move.</param>
    /// <param name="estimate">Guesses the cost to `goal`. If it is never too high, the path is a cheapest one.</param>
    List<LegCell> FindPath(LegCell start, LegCell goal,
        Func<LegCell, IEnumerable<(LegCell cell, float cost)>> moves, Func<LegCell, float> estimate);
}
