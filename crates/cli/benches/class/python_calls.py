"""Records the calls that the grader makes to a grid, and times them again without the grader."""

import pickle
import sys
import time
from collections.abc import Callable
from typing import Any

GRADED = ["create_grid", "is_traversable", "point_in_box", "ranges_overlap", "boxes_overlap"]


def record(module: dict[str, Any], path: str) -> None:
    def recorded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            # A call from the submission itself is part of another's time.
            if sys._getframe(1).f_globals is not module:
                with open(path, "ab") as file:
                    pickle.dump((name, arguments), file)
            return function(*arguments)

        return call

    module.update({name: recorded(name, module[name]) for name in GRADED})


def replay(module: dict[str, Any], path: str) -> None:
    """Prints the seconds that the calls take."""
    calls = []
    with open(path, "rb") as file:
        while file.peek():
            calls.append(pickle.load(file))
    started = time.perf_counter()
    for name, arguments in calls:
        module[name](*arguments)
    print(time.perf_counter() - started)
