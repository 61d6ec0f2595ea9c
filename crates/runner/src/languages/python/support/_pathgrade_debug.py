"""Runs the case that `pathgrade debug` has prepared in this folder. `--pdb` runs it under pdb.

A debugger must start the interpreter itself, so here the interpreter starts the worker.
"""

import os
import pdb
import sys
from subprocess import PIPE, Popen
from types import FrameType
from typing import Any

from _pathgrade_serve import Channel, Server


class Debugger(pdb.Pdb):
    """It steps only through the student's own files."""

    def __init__(self, server: Server) -> None:
        super().__init__()
        self._work = server.work
        # `break grid.py:12` looks for the file here.
        sys.path.append(server.setup["folder"])

    def stop_here(self, frame: FrameType) -> bool:
        return self._work.has(frame.f_code) and super().stop_here(frame)

    def set_quit(self) -> None:
        # The usual exception would pass for one that the student's code raised.
        os._exit(0)


class DebuggedServer(Server):
    def failure(self, error: BaseException) -> dict[str, Any]:
        failure = super().failure(error)
        print(f"\nYour code raised {failure['message']}")
        print("You can still look at its variables. `continue` goes on to the verdict.")
        debugger = Debugger(self)
        debugger.reset()
        debugger.interaction(None, error.__traceback__)
        return failure


def main() -> None:
    program = os.path.join(os.path.dirname(os.path.abspath(__file__)), "worker")
    # In a session of its own, so that Ctrl-C reaches only the debugger.
    worker = Popen([program, "__debug"], stdin=PIPE, stdout=PIPE, start_new_session=True)
    assert worker.stdin and worker.stdout
    channel = Channel(worker.stdout, worker.stdin)
    if "--pdb" in sys.argv:
        debugged = DebuggedServer(channel)
        Debugger(debugged).runcall(debugged.answer, debugged.load())
    else:
        server = Server(channel)
        server.answer(server.load())


if __name__ == "__main__":
    main()
