using System;
using System.Collections.Generic;
using UnityEngine;
using static Pathgrade.ExactGeometry;

/// <summary>A side. <c>Equals</c> ignores its direction, and <c>==</c> is identity.</summary>
public partial class CommonPolygonEdge
{
    public CommonPolygonEdge(Vector2Int A, Vector2Int B) => (this.A, this.B) = (A, B);

    public Vector2Int A { get; set; }
    public Vector2Int B { get; set; }

    public override bool Equals(object obj) =>
        obj is CommonPolygonEdge other && ((A == other.A && B == other.B) || (A == other.B && B == other.A));

    public override int GetHashCode() => HashCode.Combine(A) + HashCode.Combine(B);
}

/// <summary>The polygons on either hand of a side.</summary>
public partial class CommonPolygons
{
    public CommonPolygons(CommonPolygonEdge edge) => CommonEdge = edge;
    public CommonPolygons(CommonPolygonEdge edge, Polygon p) : this(edge) => Add(p);
    public CommonPolygons(CommonPolygonEdge edge, Polygon p, Polygon q) : this(edge, p) => Add(q);

    public CommonPolygonEdge CommonEdge { get; set; }
    /// <summary>The polygon that runs from the edge's A to its B.</summary>
    public Polygon AB { get; set; }
    public Polygon BA { get; set; }
    public bool IsBarrier => AB is null != BA is null;

    /// <summary>It takes the place for its direction, or else the free one.</summary>
    public void Add(Polygon p)
    {
        ArgumentNullException.ThrowIfNull(p);
        bool runsAB = EndOfSide(p.getIntegerPoints(), CommonEdge.A, CommonEdge.B) >= 0;
        if (!runsAB && EndOfSide(p.getIntegerPoints(), CommonEdge.B, CommonEdge.A) < 0)
        {
            throw new ArgumentException("The polygon does not have this side.");
        }
        if (AB is not null && BA is not null) throw new InvalidOperationException("The side has two polygons already.");
        if (runsAB ? AB is null : BA is not null) AB = p; else BA = p;
    }

    public void ClearABPolygon() => AB = null;
    public void ClearBAPolygon() => BA = null;
    public void ClearPolygons() => AB = BA = null;
}

/// <summary>The polygons at each side of a mesh.</summary>
public partial class AdjacentPolygons : Dictionary<CommonPolygonEdge, CommonPolygons>
{
    public AdjacentPolygons() { }

    /// <summary>The copy shares its values: students merge into it, and read the result from the original.</summary>
    public AdjacentPolygons(AdjacentPolygons other) : base(other) { }

    public void AddPolygon(Polygon p) => AddPolygon(p, null, null);

    /// <summary>Puts p in the place of the two that it was merged from. The side between those stays a key.</summary>
    public void AddPolygon(Polygon p, Polygon oldA, Polygon oldB)
    {
        bool IsOld(Polygon polygon) => polygon is not null && (ReferenceEquals(polygon, oldA) || ReferenceEquals(polygon, oldB));
        foreach (var (from, to) in Sides(p.getIntegerPoints()))
        {
            var edge = new CommonPolygonEdge(from, to);
            if (!TryGetValue(edge, out var entry))
            {
                Add(edge, new CommonPolygons(edge, p));
            }
            else if (oldA is not null && oldB is not null && !IsOld(entry.AB) && !IsOld(entry.BA))
            {
                Debug.LogError($"Neither polygon to be replaced has the side from {from} to {to}.");
            }
            else
            {
                if (IsOld(entry.AB)) entry.ClearABPolygon();
                if (IsOld(entry.BA)) entry.ClearBAPolygon();
                entry.Add(p);
            }
        }
    }
}
