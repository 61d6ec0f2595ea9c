"""MessagePack, as far as the ABI uses it."""

from struct import Struct
from typing import Any

_NUMBERS = {0xCA + at: Struct(">" + code) for at, code in enumerate("fdBHIQbhiq")}
_CONSTANTS = {0xC0: None, 0xC2: False, 0xC3: True}
_BYTE, _SHORT, _LONG = (Struct(">" + code) for code in "BHI")
# The kind of value that each first byte begins, and how its length is written.
_SIZED = {
    **{0xC4: (bytes, _BYTE), 0xC5: (bytes, _SHORT), 0xC6: (bytes, _LONG)},
    **{0xD9: (str, _BYTE), 0xDA: (str, _SHORT), 0xDB: (str, _LONG)},
    **{0xDC: (list, _SHORT), 0xDD: (list, _LONG), 0xDE: (dict, _SHORT), 0xDF: (dict, _LONG)},
}
_POINT = Struct(">xxfxf")
_REAL, _WHOLE, _LENGTH = (Struct(">B" + code).pack for code in "dqI")


def unpack(data: bytes) -> Any:
    return _read(data, 0)[0]


def _read(data: bytes, at: int) -> tuple[Any, int]:
    first = data[at]
    # Most of what is sent is points of two floats.
    if first == 0x92 and data[at + 1 : at + 7 : 5] == b"\xca\xca":
        return [*_POINT.unpack_from(data, at)], at + _POINT.size
    at += 1
    if first < 0x80:
        return first, at
    if number := _NUMBERS.get(first):
        return number.unpack_from(data, at)[0], at + number.size
    if first in _CONSTANTS:
        return _CONSTANTS[first], at
    if first >= 0xE0:
        return first - 0x100, at
    kind: type
    if first < 0xA0:
        kind, length = (dict if first < 0x90 else list), first & 0x0F
    elif first < 0xC0:
        kind, length = str, first & 0x1F
    else:
        kind, size = _SIZED[first]
        length = size.unpack_from(data, at)[0]
        at += size.size
    if kind is str or kind is bytes:
        text = data[at : at + length]
        return (text.decode() if kind is str else text), at + length
    items = []
    for _ in range(length if kind is list else 2 * length):
        item: Any = data[at]
        item, at = (item, at + 1) if item < 0x80 else _read(data, at)
        items.append(item)
    return (items if kind is list else dict(zip(items[::2], items[1::2], strict=True))), at


def pack(value: Any) -> bytes:
    """`value` is made only of Python's own plain types, and its ints fit in 64 bits."""
    kind = type(value)
    if kind is float:
        return _REAL(0xCB, value)
    if kind is int:
        return _WHOLE(0xD3, value)
    if kind is list:
        return _LENGTH(0xDD, len(value)) + b"".join(map(pack, value))
    if kind is bool:
        return b"\xc3" if value else b"\xc2"
    if kind is dict:
        pairs = [pack(key) + pack(item) for key, item in value.items()]
        return _LENGTH(0xDF, len(value)) + b"".join(pairs)
    if kind is str:
        text: bytes = value.encode(errors="replace")
        return _LENGTH(0xDB, len(text)) + text
    return b"\xc0" if value is None else _LENGTH(0xC6, len(value)) + bytes(value)
