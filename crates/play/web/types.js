// The shapes of what the server sends, and of what the page keeps.

/**
 * @typedef {[number, number]} Point
 * @typedef {{ origin: Point, size: Point, cell: number, obstacles: Point[][] }} Scene
 * @typedef {(string | number)[]} Path The way to one value in a sheet's draft.
 *
 * @typedef {object} Search The keys of a `search.path` case that the page reads or changes.
 * @property {string} [map]
 * @property {Point[]} [nodes]
 * @property {number} [moves]
 * @property {boolean} [cut_corners]
 * @property {string | null} [g]
 * @property {string | null | number[]} [h]
 * @property {number} [budget]
 * @property {boolean} [resume]
 * @property {boolean} [exact_ties]
 *
 * @typedef {object} Board As the server's type of that name, as are most below.
 * @property {Scene} [scene]
 * @property {Search} search
 * @property {Point} [start]
 * @property {Point} [goal]
 * @property {number} [step]
 * @property {boolean} [walk]
 * @property {boolean} [adjacency]
 * @property {boolean} [hide_obstacles]
 *
 * @typedef {{ index: number, offset: number, scale: number }} FrameAxis
 * @typedef {{ index: number, shown: [number, number], lift: number }} Depth
 * @typedef {{ axes: [FrameAxis, FrameAxis], step: number, depth: Depth | null }} Frame
 * @typedef {{ place: string, is_polygon: boolean, frame: Frame }} Handle
 * @typedef {{ action: "paint", name: string, place: string, frame: Frame, rows: number, columns: number }} Paint
 * @typedef {{ action: "add", name: string, list: string, items: unknown[], points: string[], frame: Frame }} Add
 * @typedef {{ name: string, most: number, value: number, caption: string }} Slider
 *
 * @typedef {object} Replay
 * @property {{ clock: string, state: string }[]} moments
 * @property {number} seconds
 * @property {boolean} is_loop
 * @property {number | null} mistake
 *
 * @typedef {object} Drawn
 * @property {string} picture
 * @property {string} outcomes
 * @property {[Point, Point] | null} view
 * @property {{ handles: Handle[], tools: (Paint | Add)[], sliders: Slider[] }} editor
 * @property {string} input
 * @property {Replay | null} replay
 * @property {Point | null} agent
 * @property {{ step: number, steps: number, caption: string, mistake: number | null } | null} progress
 * @property {string | null} failing
 *
 * @typedef {object} Schema The parts of a JSON Schema that a form is made from.
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {string} [unit]
 * @property {unknown} [const]
 * @property {unknown[]} [enum]
 * @property {unknown[]} [examples]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | Schema[]} [items]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 *
 * @typedef {object} Sheet One scene or case, with its edits. It is kept while others are looked at.
 * @property {string} address
 * @property {{ assignment: string, id: string, kind: string }} [case] Without it, the draft is a board.
 * @property {any} draft
 * @property {any} original
 * @property {any[]} history For undoing.
 * @property {Schema} schema Of what is at `formRoot`.
 * @property {Path} formRoot
 * @property {Record<string, number>} sliders
 * @property {{ path: Path, handle: Handle }} [selected]
 * @property {Drawn} [drawn] The last draft that the server accepted.
 */

export {};
