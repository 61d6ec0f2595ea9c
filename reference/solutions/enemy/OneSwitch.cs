// One class with a countdown for each timer, and one `switch` over its state.

using System.Collections.Generic;
using UnityEngine;
using static EnemyState;

public class Enemy
{
    const float Reached = 0.01f, NearANode = 0.4f;
    const int MostPlans = 15, PumpsToPop = 4;

    readonly EnemySpawn spawn;
    // The state under any pump or fire.
    EnemyState state;
    EnemyState? fire;
    List<int> route;
    int lastNode, destination, plans, pumps;
    float timer, pumpTimer, fireTimer;

    public Enemy(EnemySpawn spawn, IEnemyWorld world)
    {
        this.spawn = spawn;
        lastNode = spawn.node;
        if (IsFygar) fireTimer = FireWait(world);
        BeginWandering(world);
    }

    bool IsFygar => spawn.species == Species.Fygar;
    bool IsGhost => state is GhostEntering or GhostExiting or EscapeGhosting;
    float Speed => (IsFygar ? 2.5f : 3f) / (IsGhost ? 2 : 1);

    public EnemyAction Tick(Senses senses, IEnemyWorld world)
    {
        if (state is Escaped or Popped or Squashed) return new EnemyAction(state, senses.position);
        if (senses.hitByRock) return End(Squashed, senses);
        if (senses.pumped)
        {
            pumpTimer = 1;
            if (++pumps == PumpsToPop) return End(Popped, senses);
        }
        else if (pumps > 0)
        {
            if (RunsOut(ref pumpTimer, senses)) (pumps, pumpTimer) = (pumps - 1, 1);
        }
        else if (IsFygar && !IsGhost && RunsOut(ref fireTimer, senses))
        {
            AdvanceFire(world);
        }
        else if (fire == null)
        {
            Think(senses, world);
        }

        if (pumps > 0) return new EnemyAction(Inflated, senses.position);
        if (fire is EnemyState phase) return new EnemyAction(phase, senses.position);
        if (state == Wander && route.Count == 0) TakeALink(world);
        return new EnemyAction(state, Vector3.MoveTowards(senses.position, Target(senses, world), Speed * senses.dt));
    }

    EnemyAction End(EnemyState final, Senses senses)
    {
        state = final;
        return new EnemyAction(state, senses.position);
    }

    void AdvanceFire(IEnemyWorld world)
    {
        if (fire == null) (fire, fireTimer) = (Flashing, 0.5f);
        else if (fire == Flashing) (fire, fireTimer) = (Breathing, 1f);
        else (fire, fireTimer) = (null, FireWait(world));
    }

    void Think(Senses senses, IEnemyWorld world)
    {
        float Gap(int node) => Vector3.Distance(senses.position, world.Position(node));
        if (route.Count > 0 && Gap(route[0]) <= Reached)
        {
            lastNode = route[0];
            route.RemoveAt(0);
        }
        switch (state)
        {
            case Wander or Planning or Pursuing when senses.isLast:
                state = Plan(spawn.cave, world) ? EscapeWalking : EscapeGhosting;
                break;
            case Wander when RunsOut(ref timer, senses):
                route.Clear();
                (state, destination) = (GhostEntering, world.Nearest(senses.player));
                break;
            case GhostEntering when senses.inSoil || Gap(destination) <= NearANode:
                state = GhostExiting;
                break;
            case GhostExiting when !senses.inSoil:
                int node = world.Nearest(senses.position);
                if (Gap(node) <= NearANode && (node == destination || node != lastNode)) (state, lastNode, plans) = (Planning, node, 0);
                break;
            case Planning when plans < MostPlans && Plan(world.Nearest(senses.player), world):
                (state, plans) = (Pursuing, plans + 1);
                timer = 7 * (0.5f + world.Random(Draw.Pursuit));
                break;
            case Planning:
                BeginWandering(world);
                break;
            case Pursuing when route.Count == 0 || RunsOut(ref timer, senses):
                state = Planning;
                break;
            case EscapeWalking when route.Count == 0:
            case EscapeGhosting when Gap(spawn.cave) <= Reached:
                state = Climbing;
                break;
            case Climbing when Vector3.Distance(senses.position, spawn.shaftTop) <= Reached:
                state = Running;
                break;
            case Running when Vector3.Distance(senses.position, spawn.border) <= Reached:
                state = Escaped;
                break;
        }
    }

    void BeginWandering(IEnemyWorld world)
    {
        (state, route) = (Wander, new List<int> { lastNode });
        timer = 8 * (1 + world.Random(Draw.Wander));
    }

    void TakeALink(IEnemyWorld world)
    {
        var links = world.Links(lastNode);
        if (links.Count > 0) route.Add(links[Mathf.FloorToInt(world.Random(Draw.Link) * links.Count)]);
    }

    bool Plan(int goal, IEnemyWorld world)
    {
        var path = world.FindPath(lastNode, goal);
        if (path == null) return false;
        if (path.Count > 1 && route.Count > 0 && path[1] == route[0]) path.RemoveAt(0);
        route = path;
        return true;
    }

    Vector3 Target(Senses senses, IEnemyWorld world) => state switch
    {
        Wander or Pursuing or EscapeWalking when route.Count > 0 => world.Position(route[0]),
        GhostEntering or GhostExiting => world.Position(destination),
        EscapeGhosting => world.Position(spawn.cave),
        Climbing => spawn.shaftTop,
        Running => spawn.border,
        _ => senses.position,
    };

    static bool RunsOut(ref float countdown, Senses senses) => (countdown -= senses.dt) <= 0;

    static float FireWait(IEnemyWorld world) => 0.75f + 14.25f * world.Random(Draw.Fire);
}

public class EnemyAssignment
{
    public const string StudentAuthorName = "Sample solution: one switch in C#";

    public static uint PopScore(Species species, Vector3 enemy, Vector3 player)
    {
        uint points = enemy.y switch
        {
            > 11.4f => 200,
            > 0.4f => 300,
            > -10.5f => 400,
            _ => 500,
        };
        bool isDoubled = species == Species.Fygar && Mathf.Abs(player.y - enemy.y) < 0.75f;
        return isDoubled ? 2 * points : points;
    }
}
