using System;
using System.Collections.Generic;
using System.Globalization;

namespace Pathgrade;

/// <summary>`arguments` are those of the call, whose second is the window.</summary>
internal sealed class ServedCellSearch(object[] arguments) : ICellSearch
{
    private readonly int rows = Size(arguments[1], "rows"), columns = Size(arguments[1], "columns");

    /// <summary>A callback cannot call back in turn, so the host is sent all that the start leads to.</summary>
    public List<LegCell> FindPath(LegCell start, LegCell goal,
        Func<LegCell, IEnumerable<(LegCell cell, float cost)>> moves, Func<LegCell, float> estimate)
    {
        ArgumentNullException.ThrowIfNull(moves);
        ArgumentNullException.ThrowIfNull(estimate);
        // The student's code may search too, so all of it runs before the question is begun.
        var graph = Explore(start, moves, estimate);
        lock (Host.Turn)
        {
            var question = Write(Write(Host.Question(3), start), goal).Array(graph.Count);
            foreach (var node in graph)
            {
                Write(question.Array(3), node.Cell).Real(node.Estimate).Array(node.Moves.Length);
                foreach (var (to, cost) in node.Moves) Write(question.Array(2), to).Real(cost);
            }
            var answer = Host.Ask("find_path"u8, question);
            if (answer.SkipNil()) return null;
            List<LegCell> path = [];
            for (int left = answer.Count(); left > 0; left--)
            {
                answer.Count();
                path.Add(new(answer.Int(), answer.Int()));
            }
            return path;
        }
    }

    private List<Node> Explore(LegCell start, Func<LegCell, IEnumerable<(LegCell, float)>> moves, Func<LegCell, float> estimate)
    {
        bool[,] isListed = new bool[rows, columns];
        List<Node> graph = [];
        Stack<LegCell> waiting = new();
        void List(LegCell cell)
        {
            // A cell outside the window is left for the host to refuse.
            if ((uint)cell.row >= rows || (uint)cell.column >= columns || isListed[cell.row, cell.column]) return;
            isListed[cell.row, cell.column] = true;
            waiting.Push(cell);
        }
        List(start);
        while (waiting.TryPop(out var cell))
        {
            var given = moves(cell) ?? throw new InvalidOperationException($"`moves` gave null for {cell}, and not a list");
            (LegCell, float)[] found = [.. given];
            foreach (var (to, _) in found) List(to);
            graph.Add(new(cell, estimate(cell), found));
        }
        return graph;
    }

    private static Writer Write(Writer to, LegCell cell) => to.Array(2).Whole(cell.row).Whole(cell.column);

    private static int Size(object window, string field) =>
        Convert.ToInt32(Record.FieldOf(window, field), CultureInfo.InvariantCulture);

    private sealed record Node(LegCell Cell, float Estimate, (LegCell, float)[] Moves);
}
