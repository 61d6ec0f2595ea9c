"""Joins each of a student's functions to the ABI, with its state and its callbacks."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Any

from _pathgrade_shapes import Shape, Unfit, codec
from pathgrade import LegCell

Ask = Callable[[str, list[Any]], Any]
"""Puts a question to the grader."""
Argument = Callable[[Iterator[Any], list[Any]], Any]
"""Makes one argument, from what is left of the ABI's and from all of them."""


class WrongAnswer(Exception):
    """A function returned a value of another type than its own."""


class Calls:
    def __init__(self, work: ModuleType, interface: dict[str, Any], ask: Ask) -> None:
        self._work, self._ask = work, ask
        self._state_class: str = interface["state"]
        self._has_constructor: bool = interface["has_constructor"]
        self._state: Any = None
        self.functions: dict[str, Callable[[list[Any]], Any]] = {}
        self.misfits: list[str] = []
        for function in interface["functions"]:
            self._add(function)
        author = getattr(work, "AUTHOR", None)
        if isinstance(author, str):
            self.functions["AUTHOR"] = lambda _: "".join([*author])

    def _add(self, function: dict[str, Any]) -> None:
        local, parameters = function["local"], function["parameters"]
        is_method = function["is_method"] and not function["is_constructor"]
        owner = getattr(self._work, self._state_class, None) if is_method else self._work
        student = getattr(owner, local, None)
        if student is None:
            return
        if not _takes(student, len(parameters)):
            self.misfits.append(function["name"])
            return
        arguments = [self._argument(parameter) for parameter in parameters]
        write = function["answer"] and codec(function["answer"], self._work).write

        def call(given: list[Any]) -> Any:
            rest = iter(given)
            # The last case's state goes first, so that it does not count against this one's memory.
            if function["is_constructor"]:
                self._state = None
            answer = student(*[argument(rest, given) for argument in arguments])
            if function["is_constructor"]:
                self._state = answer
            try:
                return write(answer) if write else None
            except Unfit as error:
                raise WrongAnswer(f"`{local}` returned {error}") from None

        self.functions[function["name"]] = call

    def _argument(self, parameter: dict[str, Any]) -> Argument:
        match parameter:
            case {"data": {"layout": "arguments", "fields": fields} as shape}:
                read = codec(shape, self._work).read
                return lambda rest, _: read([next(rest) for _ in fields])
            case {"data": shape}:
                read = codec(shape, self._work).read
                return lambda rest, _: read(next(rest))
            case {"callback": callback}:
                served = self._callback(callback)
                return lambda _, __: served
            case {"methods": None, "object": "CellSearch"}:
                return lambda _, given: _CellSearch(self._ask, given[1])
            case {"methods": methods, "object": name}:
                return self._object(name, methods)
        return self._kept_state

    def _kept_state(self, rest: Iterator[Any], _: list[Any]) -> Any:
        # Without a constructor, each call says whether it is its case's first.
        if not self._has_constructor and next(rest):
            self._state = None
            self._state = getattr(self._work, self._state_class)()
        return self._state

    def _callback(self, callback: dict[str, Any]) -> Callable[..., Any]:
        # The grader has better words for a node that is negative.
        shapes = [{**shape, "wraps": False} for shape in callback["parameters"]]
        writers = [codec(shape, self._work).write for shape in shapes]
        name, read = callback["name"], codec(callback["answer"], self._work).read

        def served(*values: Any) -> Any:
            if len(values) != len(writers):
                raise TypeError(f"`{name}` takes {len(writers)} arguments, and got {len(values)}")
            try:
                question = [write(value) for write, value in zip(writers, values, strict=False)]
            except Unfit as error:
                raise TypeError(f"`{name}` was given {error}") from None
            return read(self._ask(name, question))

        return served

    def _object(self, name: str, methods: list[dict[str, Any]]) -> Argument:
        """A method without parameters is a constant, which comes with the call."""
        served = {it["local"]: self._callback(it) for it in methods if it["parameters"]}
        constants = [it for it in methods if not it["parameters"]]
        readers = {it["local"]: codec(it["answer"], self._work).read for it in constants}
        kind = type(name, (), {local: staticmethod(it) for local, it in served.items()})

        def make(rest: Iterator[Any], _: list[Any]) -> Any:
            made = kind()
            vars(made).update({local: read(next(rest)) for local, read in readers.items()})
            return made

        return make


def _takes(student: Any, count: int) -> bool:
    try:
        inspect.signature(student).bind(*[None] * count)
    except TypeError:
        return False
    except ValueError:
        # Some of Python's own functions do not tell.
        pass
    return True


class _CellSearch:
    """A callback cannot call back in turn, so the grader is sent all that the start leads to."""

    def __init__(self, ask: Ask, window: Shape) -> None:
        self._ask, self._rows, self._columns = ask, window["rows"], window["columns"]

    def find_path(
        self,
        start: LegCell,
        goal: LegCell,
        moves: Callable[[LegCell], Iterable[tuple[LegCell, float]]],
        estimate: Callable[[LegCell], float],
    ) -> list[LegCell] | None:
        ends = [_cell(start), _cell(goal)]
        listed, waiting, graph = set(), [ends[0]], []
        while waiting:
            row, column = waiting.pop()
            cell = LegCell(row, column)
            # A cell outside the window is left for the grader to refuse.
            if cell not in listed and 0 <= row < self._rows and 0 <= column < self._columns:
                listed.add(cell)
                steps = [(_cell(to), float(cost)) for to, cost in moves(cell)]
                waiting += [to for to, _ in steps]
                graph.append([[row, column], float(estimate(cell)), [[*it] for it in steps]])
        path = self._ask("find_path", [*ends, graph])
        return None if path is None else [LegCell(*cell) for cell in path]


def _cell(cell: Any) -> list[int]:
    try:
        row, column = cell
        return [row.__index__(), column.__index__()]
    except (TypeError, ValueError, AttributeError):
        raise TypeError(f"`find_path` was given {Unfit(cell, 'LegCell')}") from None
