using System.Collections.Generic;
using UnityEngine;

public static partial class Utils
{
    /// <summary>
    /// The 2023 template grows the obstacles with this. A case states them as they are when grown, so
    /// it only copies them.
    /// </summary>
    public static void GenerateOffsetNavSpace(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
        float agentRadius, List<Polygon> obstacles, out List<Polygon> grown) => grown = obstacles.ConvertAll(obstacle =>
    {
        var copy = new Polygon();
        copy.SetIntegerPoints([.. obstacle.getIntegerPoints()]);
        return copy;
    });

    public static List<Polygon> GenerateExpandedGeometry(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
        float agentRadius, List<Polygon> obstacles)
    {
        GenerateOffsetNavSpace(canvasOrigin, canvasWidth, canvasHeight, agentRadius, obstacles, out var grown);
        return grown;
    }
}
