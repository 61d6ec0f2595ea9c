"""One class with a countdown for each timer, and one `match` over its state."""

from pathgrade import Draw, EnemyAction, EnemySpawn, EnemyWorld, Senses, Species, Vec3
from pathgrade import EnemyState as State

AUTHOR = "One class"

GHOSTS = (State.GHOST_ENTERING, State.GHOST_EXITING, State.ESCAPE_GHOSTING)


class Timer:
    def __init__(self, seconds: float) -> None:
        self.left = seconds

    def runs_out(self, dt: float) -> bool:
        self.left -= dt
        return self.left <= 0


class Enemy:
    def __init__(self, spawn: EnemySpawn, world: EnemyWorld) -> None:
        self.spawn, self.is_fygar = spawn, spawn.species is Species.FYGAR
        self.last = self.destination = spawn.node
        self.plans = self.pumps = 0
        self.pump_timer, self.fire_timer = Timer(1), fire_wait(world)
        self.fire: State | None = None
        self.wander(world)

    def wander(self, world: EnemyWorld) -> None:
        self.state, self.route = State.WANDER, [self.last]
        self.timer = Timer(8 * (1 + world.random(Draw.WANDER)))

    def plan(self, goal: int, world: EnemyWorld) -> bool:
        if path := world.find_path(self.last, goal):
            self.route = path[1:] if self.route and path[1:2] == self.route[:1] else path
        return bool(path)

    def stoke(self, world: EnemyWorld) -> None:
        if self.fire is None:
            self.fire, self.fire_timer = State.FLASHING, Timer(0.5)
        elif self.fire is State.FLASHING:
            self.fire, self.fire_timer = State.BREATHING, Timer(1)
        else:
            self.fire, self.fire_timer = None, fire_wait(world)

    def think(self, senses: Senses, world: EnemyWorld) -> None:
        def gap(node: int) -> float:
            return senses.position.distance(world.position(node))

        if self.route and gap(self.route[0]) <= 0.01:
            self.last = self.route.pop(0)
        match self.state:
            case State.WANDER | State.PLANNING | State.PURSUING if senses.is_last:
                can_walk = self.plan(self.spawn.cave, world)
                self.state = State.ESCAPE_WALKING if can_walk else State.ESCAPE_GHOSTING
            case State.WANDER if self.timer.runs_out(senses.dt):
                self.state, self.route = State.GHOST_ENTERING, []
                self.destination = world.nearest(senses.player)
            case State.GHOST_ENTERING if senses.in_soil or gap(self.destination) <= 0.4:
                self.state = State.GHOST_EXITING
            case State.GHOST_EXITING if not senses.in_soil:
                node = world.nearest(senses.position)
                if gap(node) <= 0.4 and (node == self.destination or node != self.last):
                    self.state, self.last, self.plans = State.PLANNING, node, 0
            case State.PLANNING:
                if self.plans < 15 and self.plan(world.nearest(senses.player), world):
                    self.state, self.plans = State.PURSUING, self.plans + 1
                    self.timer = Timer(7 * (0.5 + world.random(Draw.PURSUIT)))
                else:
                    self.wander(world)
            case State.PURSUING if not self.route or self.timer.runs_out(senses.dt):
                self.state = State.PLANNING
            case State.ESCAPE_WALKING if not self.route:
                self.state = State.CLIMBING
            case State.ESCAPE_GHOSTING if gap(self.spawn.cave) <= 0.01:
                self.state = State.CLIMBING
            case State.CLIMBING if senses.position.distance(self.spawn.shaft_top) <= 0.01:
                self.state = State.RUNNING
            case State.RUNNING if senses.position.distance(self.spawn.border) <= 0.01:
                self.state = State.ESCAPED

    def target(self, world: EnemyWorld) -> Vec3 | None:
        if self.state is State.WANDER and not self.route and (links := world.links(self.last)):
            self.route.append(links[int(world.random(Draw.LINK) * len(links))])
        match self.state:
            case State.WANDER | State.PURSUING | State.ESCAPE_WALKING if self.route:
                return world.position(self.route[0])
            case State.GHOST_ENTERING | State.GHOST_EXITING:
                return world.position(self.destination)
            case State.ESCAPE_GHOSTING:
                return world.position(self.spawn.cave)
            case State.CLIMBING:
                return self.spawn.shaft_top
            case State.RUNNING:
                return self.spawn.border
        return None


def fire_wait(world: EnemyWorld) -> Timer:
    return Timer(0.75 + 14.25 * world.random(Draw.FIRE))


def new_enemy(spawn: EnemySpawn, world: EnemyWorld) -> Enemy:
    return Enemy(spawn, world)


def tick(enemy: Enemy, senses: Senses, world: EnemyWorld) -> EnemyAction:
    if enemy.state in (State.ESCAPED, State.POPPED, State.SQUASHED):
        return EnemyAction(enemy.state, senses.position)
    if senses.hit_by_rock or (senses.pumped and enemy.pumps == 3):
        enemy.state = State.SQUASHED if senses.hit_by_rock else State.POPPED
        return EnemyAction(enemy.state, senses.position)
    if senses.pumped:
        enemy.pumps, enemy.pump_timer = enemy.pumps + 1, Timer(1)
    elif enemy.pumps:
        if enemy.pump_timer.runs_out(senses.dt):
            enemy.pumps, enemy.pump_timer = enemy.pumps - 1, Timer(1)
    elif enemy.is_fygar and enemy.state not in GHOSTS and enemy.fire_timer.runs_out(senses.dt):
        enemy.stoke(world)
    elif not enemy.fire:
        enemy.think(senses, world)
    if suspension := State.INFLATED if enemy.pumps else enemy.fire:
        return EnemyAction(suspension, senses.position)
    speed = (2.5 if enemy.is_fygar else 3) / (2 if enemy.state in GHOSTS else 1)
    target = enemy.target(world) or senses.position
    return EnemyAction(enemy.state, senses.position.towards(target, speed * senses.dt))


def pop_score(species: Species, enemy: Vec3, player: Vec3) -> int:
    points = 500 - 100 * sum(enemy.y > height for height in (11.4, 0.4, -10.5))
    return points * (2 if species is Species.FYGAR and abs(player.y - enemy.y) < 0.75 else 1)
