"""Imports a student's files, which come over the channel and are never on disk."""

import _thread
import builtins
import gc
import os
import sys
from collections import deque
from importlib.machinery import ModuleSpec
from operator import is_
from types import CodeType, FunctionType, ModuleType, TracebackType
from typing import Any

# Their objects keep all that can change where the collector sees it.
_TRANSPARENT = """builtins collections collections.abc dataclasses enum typing types abc _abc
    __future__ pathgrade"""
# They have no state of their own, or none but what `_state` looks at.
_STATELESS = """__future__ abc bisect collections copy dataclasses enum functools heapq itertools
    math operator pathgrade random sys typing"""
# Beyond this, a fresh worker is cheaper than a look at them all.
_MOST_WATCHED = 20_000


class Work:
    """A finder and a loader of modules."""

    def __init__(self, files: dict[str, str], packages: list[str], folder: str) -> None:
        """`folder` is where a debugger finds the files, and otherwise empty."""
        self._files = files
        self._names = {it: os.path.normpath(f"{folder}/{it}") if folder else it for it in files}
        self._paths = {name: path for path, name in self._names.items()}
        self._modules: list[ModuleType] = []
        self._own = {path.removesuffix(".py").split("/")[0] for path in files}
        self._allowed = {*sys.stdlib_module_names, *self._own, *packages, "pathgrade"}
        self._imported: set[str] = set()
        self._builtins = {**vars(builtins), "__import__": self._import}
        self._builtins.update(exit=sys.exit, quit=sys.exit)
        self._watched: list[Any] | None = None
        self._as_loaded: tuple[list[Any], object] = ([], None)

    def load(self, path: str, name: str) -> ModuleType:
        sys.meta_path.insert(0, self)
        module = ModuleType(name)
        module.__file__ = path
        # Under the name of a standard module, it would stand in for that everywhere.
        if name in sys.stdlib_module_names:
            module.__name__ = "submission"
            self._own.discard(name)
        # Their other modules win, as they would if the glue had imported nothing.
        for own in self._own - set(sys.builtin_module_names):
            sys.modules.pop(own, None)
        sys.modules[module.__name__] = module
        self.exec_module(module)
        return module

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in self._own:
            return None
        stem = name.replace(".", "/")
        file = next((it for it in (f"{stem}/__init__.py", f"{stem}.py") if it in self._files), None)
        if file is None and not any(it.startswith(f"{stem}/") for it in self._files):
            return None
        spec = ModuleSpec(name, self, origin=file, is_package=file != f"{stem}.py")  # type: ignore[arg-type]
        spec.has_location = file is not None
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self._modules.append(module)
        vars(module)["__builtins__"] = self._builtins
        if path := getattr(module, "__file__", None):
            code = compile(self._files[path], self._names[path], "exec", dont_inherit=True)
            exec(code, vars(module))

    def has(self, code: CodeType) -> bool:
        return code.co_filename in self._paths

    def _import(self, name: str, *rest: Any, **named: Any) -> ModuleType:
        """What happens to be installed on one machine must not decide a mark."""
        top, level = name.partition(".")[0], rest[3] if len(rest) > 3 else named.get("level", 0)
        if level == 0 and top not in self._allowed:
            raise ModuleNotFoundError(
                f"No module named '{top}'. It is not in the standard library or the course's "
                "packages. If it is yours, keep it beside this file, and check the whole folder",
                name=top,
            )
        if level == 0 and top not in self._own | self._imported:
            self._imported.add(top)
            # So that marks repeat.
            if top == "random":
                builtins.__import__(top).seed(0)
        return builtins.__import__(name, *rest, **named)

    def trace(self, traceback: TracebackType | None) -> dict[str, Any]:
        """The student's innermost line and all their frames, as the ABI has them."""
        frames: list[tuple[str, str]] = []
        while traceback:
            code = traceback.tb_frame.f_code
            if path := self._paths.get(code.co_filename):
                frames.append((f"{path}:{traceback.tb_lineno}", code.co_name))
            traceback = traceback.tb_next
        named = [f"{place} in {function}" for place, function in reversed(frames)]
        return {"place": frames[-1][0] if frames else None, "frames": named}

    def note_state(self) -> None:
        """Lists all that the student's modules can reach, unless some of it cannot be watched."""
        own = {module.__name__ for module in self._modules}
        transparent = own | set(_TRANSPARENT.split())
        waiting: list[Any] = [vars(module) for module in self._modules]
        watched, seen = [], {id(self._builtins), id(vars(builtins)), id(self), id(self._files)}
        while waiting:
            value = waiting.pop()
            kind = type(value)
            is_defined = isinstance(value, (type, FunctionType))
            if id(value) in seen or kind in (ModuleType, ModuleSpec, CodeType):
                continue
            seen.add(id(value))
            # A wrapper may have the module of what it wraps, and a class that is made has `types`.
            is_own_code = kind is FunctionType and self.has(value.__code__)
            if is_defined and not is_own_code and value.__module__ not in {*own, "types"}:
                continue
            is_opaque = isinstance(value, bytearray) or hasattr(kind, "__next__")
            is_foreign = any(base.__module__ not in transparent for base in kind.__mro__)
            if (not is_defined and (is_opaque or is_foreign)) or len(waiting) > _MOST_WATCHED:
                return
            watched.append(value)
            if not is_defined and kind.__dictoffset__:
                waiting.append(object.__getattribute__(value, "__dict__"))
            waiting += gc.get_referents(value)
        self._watched = watched
        self._as_loaded = self._state(watched)

    def is_as_loaded(self) -> bool:
        if self._watched is None or not self._imported <= set(_STATELESS.split()):
            return False
        (parts, counts), (parts_now, counts_now) = self._as_loaded, self._state(self._watched)
        return counts == counts_now and all(map(is_, parts, parts_now))

    def _state(self, watched: list[Any]) -> tuple[list[Any], object]:
        # The collector leaves out keys that are text.
        keys = [key for it in watched if isinstance(it, dict) for key in it]
        parts = gc.get_referents(*watched) + keys
        lengths = [len(it) for it in watched if isinstance(it, (dict, list, set, deque))]
        dice = sys.modules["random"].getstate() if "random" in self._imported else None
        process = sys.getrecursionlimit(), _thread._count(), sys.stdout, sys.stderr.closed
        return parts, (len(parts), lengths, len(self._modules), dice, process)
