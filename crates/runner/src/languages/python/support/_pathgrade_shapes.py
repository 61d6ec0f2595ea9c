"""Converts between the ABI's plain values and a student's, by the shapes that glue.rs describes."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from itertools import islice
from types import ModuleType
from typing import Any, NamedTuple

import pathgrade

Convert = Callable[[Any], Any]
Shape = dict[str, Any]


class Codec(NamedTuple):
    read: Convert
    write: Convert


class Unfit(TypeError):
    """A value that is not of its declared type."""

    def __init__(self, value: object, wanted: str) -> None:
        super().__init__()
        self.found, self.wanted, self.place = _described(value), wanted, ""

    def __str__(self) -> str:
        place = f" at `{self.place.lstrip('.')}`" if self.place else ""
        return f"{self.found}{place}, where `{self.wanted}` is needed"


def _described(value: object) -> str:
    if value is None or type(value) in (bool, float):
        return f"`{value}`"
    if type(value) is int:
        return f"`{value}`" if value.bit_length() <= 128 else "an enormous `int`"
    if isinstance(value, type):
        return f"the class `{value.__name__}` itself"
    count = f" of {len(value)}" if isinstance(value, (list, tuple)) else ""
    return f"a value of the type `{type(value).__name__}`{count}"


def codec(shape: Shape, work: ModuleType) -> Codec:
    """`work` is the student's module, which declares the starter's own types."""
    return _MAKERS[shape["is"]](shape, work)


def _write_each(writers: Iterable[Convert], values: Iterable[Any], names: list[str]) -> list[Any]:
    """Those that have no name are told by their index."""
    written: list[Any] = []
    try:
        for write, value in zip(writers, values, strict=False):
            written.append(write(value))
    except Unfit as error:
        at = len(written)
        error.place = (f".{names[at]}" if names else f"[{at}]") + error.place
        raise
    return written


def _is_a_sequence(value: Any) -> bool:
    return hasattr(value, "__iter__") and not isinstance(value, (str, bytes, Mapping, type))


def _parts(value: Any, count: int, wanted: str) -> list[Any]:
    parts = list(islice(value, count + 1)) if _is_a_sequence(value) else None
    if parts is None or len(parts) != count or isinstance(value, (set, frozenset)):
        raise Unfit(value, wanted)
    return parts


def _class(shape: Shape, work: ModuleType) -> Any:
    home = pathgrade if shape["is_of_the_sdk"] else work
    try:
        return getattr(home, shape["class"])
    except AttributeError:
        raise NameError(f"the starter's class '{shape['class']}' is missing") from None


def _bool(_: Shape, __: ModuleType) -> Codec:
    def write(value: Any) -> bool:
        # numpy has a bool of its own, and `a and b` may give a number.
        if hasattr(value, "__int__") and not hasattr(value, "__len__") and value in (0, 1):
            return bool(value)
        raise Unfit(value, "bool")

    return Codec(bool, write)


def _text(_: Shape, __: ModuleType) -> Codec:
    def write(value: Any) -> str:
        if isinstance(value, str):
            return "".join([*value])
        raise Unfit(value, "str")

    return Codec(str, write)


def _whole(shape: Shape, _: ModuleType) -> Codec:
    least, most = -(1 << 63), max(shape["most"], (1 << 63) - 1)

    def write(value: Any) -> int:
        try:
            number = int(operator.index(value))
        except TypeError:
            raise Unfit(value, "int") from None
        # A negative number would pass for one that has wrapped round.
        if not least <= number <= most or (number < 0 and shape["wraps"]):
            raise Unfit(number, f"{shape['least']} <= int <= {shape['most']}")
        return number - (1 << 64) if number >= 1 << 63 else number

    return Codec(int, write)


def _real(shape: Shape, _: ModuleType) -> Codec:
    rounded: Convert = pathgrade.f32 if shape["is_single"] else float

    def write(value: Any) -> Any:
        if isinstance(value, (str, bytes)):
            raise Unfit(value, "float")
        try:
            return rounded(float(value))
        except TypeError:
            raise Unfit(value, "float") from None
        except OverflowError:
            return math.inf if value > 0 else -math.inf

    # A course's own cases may send a number with more digits than its type has.
    return Codec(lambda value: rounded(float(value)), write)


def _optional(shape: Shape, work: ModuleType) -> Codec:
    read, write = codec(shape["inner"], work)
    return Codec(
        lambda value: None if value is None else read(value),
        lambda value: None if value is None else write(value),
    )


def _list(shape: Shape, work: ModuleType) -> Codec:
    read, write_item = codec(shape["item"], work)

    def write(value: Any) -> list[Any]:
        if not _is_a_sequence(value):
            raise Unfit(value, shape["type"])
        items = list(islice(value, shape.get("longest")))
        return _write_each([write_item] * len(items), items, [])

    return Codec(lambda items: list(map(read, items)), write)


def _tuple(shape: Shape, work: ModuleType) -> Codec:
    readers, writers = zip(*[codec(item, work) for item in shape["items"]], strict=True)
    make = getattr(pathgrade, shape["vector"])._make if shape["vector"] else tuple
    return Codec(
        lambda items: make([read(item) for read, item in zip(readers, items, strict=True)]),
        lambda value: _write_each(writers, _parts(value, len(writers), shape["type"]), []),
    )


def _record(shape: Shape, work: ModuleType) -> Codec:
    codecs = [codec(field, work) for field in shape["fields"]]
    writers = [it.write for it in codecs]
    layout, keys = shape["layout"], shape["keys"]

    def read(value: Any) -> Any:
        values = [value[key] for key in keys] if keys else [value] if layout == "bare" else value
        fields = [it.read(v) for it, v in zip(codecs, values, strict=True)]
        make = _class(shape, work)
        if shape["is_of_the_sdk"]:
            return make(*fields)
        try:
            return make(**dict(zip(shape["names"], fields, strict=True)))
        except TypeError as error:
            raise TypeError(f"{error}. Keep the fields that `{shape['class']}` had") from None

    def write(value: Any) -> Any:
        names = shape["names"] or list(getattr(_class(shape, work), "__match_args__", ()))
        if type(value) in (tuple, list):
            values = _parts(value, len(writers), shape["type"])
        elif len(names) == len(writers) and all(hasattr(value, name) for name in names):
            values = [getattr(value, name) for name in names]
        elif isinstance(value, Mapping) and all(name in value for name in names):
            values = [value[name] for name in names]
        else:
            raise Unfit(value, shape["type"])
        written = _write_each(writers, values, names)
        if layout == "map":
            return dict(zip(keys, written, strict=True))
        return written[0] if layout == "bare" else written

    return Codec(read, write)


def _enum(shape: Shape, work: ModuleType) -> Codec:
    keys = dict(zip(shape["names"], shape["keys"], strict=True))
    names = {key: name for name, key in keys.items()}

    def write(value: Any) -> Any:
        if (
            isinstance(value, Enum)
            and type(value).__name__ == shape["class"]
            and value.name in keys
        ):
            return keys[value.name]
        raise Unfit(value, shape["type"])

    return Codec(lambda key: _class(shape, work)[names[key]], write)


def _variants(shape: Shape, work: ModuleType) -> Codec:
    variants = [(it, it["payload"] and codec(it["payload"], work)) for it in shape["variants"]]
    tag = shape["tag"]

    def read(value: Any) -> Any:
        if tag:
            key, fields = value[tag], value
        else:
            key, fields = (value, None) if isinstance(value, str) else next(iter(value.items()))
        variant, payload = next(it for it in variants if it[0]["key"] == key)
        return payload.read(fields) if payload else _class(variant, work)()

    def write(value: Any) -> Any:
        for variant, payload in variants:
            key, kind = variant["key"], _class(variant, work)
            if payload and isinstance(value, kind):
                fields = payload.write(value)
                return {tag: key, **fields} if tag else {key: fields}
            if not payload and (value is kind or isinstance(value, kind)):
                return {tag: key} if tag else key
        raise Unfit(value, " | ".join(variant["class"] for variant, _ in variants))

    return Codec(read, write)


def _polygon(_: Shape, __: ModuleType) -> Codec:
    def write(value: Any) -> list[list[float]]:
        if not isinstance(value, pathgrade.Polygon):
            raise Unfit(value, "Polygon")
        return [[float(x), float(y)] for x, y in value.points]

    def read(points: Any) -> pathgrade.Polygon:
        return pathgrade.Polygon((pathgrade.f32(x), pathgrade.f32(y)) for x, y in points)

    return Codec(read, write)


def _grid(_: Shape, __: ModuleType) -> Codec:
    def read(value: Any) -> pathgrade.Grid:
        grid = pathgrade.Grid(value["columns"], value["rows"])
        grid._cells = bytearray(value["cells"])
        return grid

    def write(value: Any) -> dict[str, Any]:
        if not isinstance(value, pathgrade.Grid):
            raise Unfit(value, "Grid")
        return {"columns": int(value.columns), "rows": int(value.rows), "cells": value._cells}

    return Codec(read, write)


_MAKERS: dict[str, Callable[[Shape, ModuleType], Codec]] = {
    "bool": _bool,
    "text": _text,
    "whole": _whole,
    "real": _real,
    "optional": _optional,
    "list": _list,
    "tuple": _tuple,
    "record": _record,
    "enum": _enum,
    "variants": _variants,
    "Polygon": _polygon,
    "Grid": _grid,
}
