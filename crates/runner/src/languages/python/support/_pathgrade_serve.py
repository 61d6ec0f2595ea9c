"""Answers a worker's calls. relay.rs is the other end, and says what a message is."""

import _thread
import os
import sys
from contextlib import suppress
from typing import Any

from _pathgrade_calls import Calls, WrongAnswer
from _pathgrade_pack import pack, unpack
from _pathgrade_work import Work

# Rust's stack allows far more than Python's usual 1,000, and Python 3.10's is safe with this.
_DEEPEST_RECURSION = 10_000


class Channel:
    def __init__(self) -> None:
        """Afterwards stdin is empty, and stdout goes where stderr does."""
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self._turn = _thread.allocate_lock()

    def receive(self) -> tuple[str, bytes]:
        message = self._requests.read(int.from_bytes(self._requests.read(4), "little"))
        if not message:
            os._exit(0)
        name, _, body = message.partition(b"\0")
        return name.decode(), body

    def send(self, name: str, value: Any) -> None:
        message = name.encode() + b"\0" + pack(value)
        self._replies.write(len(message).to_bytes(4, "little") + message)
        self._replies.flush()

    def ask(self, name: str, question: list[Any]) -> Any:
        with self._turn:
            self.send(name, question)
            reply = unpack(self.receive()[1])
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply["ok"]


def main() -> None:
    channel = Channel()
    setup = unpack(channel.receive()[1])
    sys.path += setup["package_folders"]
    sys.setrecursionlimit(_DEEPEST_RECURSION)
    channel.send("", None)

    channel.receive()
    work = Work(setup["files"], setup["packages"])
    try:
        calls = Calls(work.load(setup["main"], setup["module"]), setup["interface"], channel.ask)
    except BaseException as error:
        message = _failure(error, work, setup)["message"]
        if isinstance(error, (SystemExit, EOFError)):
            message += '\nPut code that is for you alone under `if __name__ == "__main__":`.'
        channel.send("", {"Err": message})
        return
    work.note_state()
    channel.send("", {"Ok": [list(calls.functions), calls.misfits]})

    while True:
        name, arguments = channel.receive()
        if not name:
            channel.send("", work.is_as_loaded())
            continue
        try:
            reply = {"ok": calls.functions[name](unpack(arguments))}
        except WrongAnswer as error:
            reply = {"unfit": {"message": str(error)}}
        except NotImplementedError as error:
            place, _ = work.trace(error.__traceback__)
            reply = {"todo": {"message": "not yet implemented", "place": place}}
        except BaseException as error:
            reply = {"panic": _failure(error, work, setup)}
        channel.send("", reply)


def _failure(error: BaseException, work: Work, setup: dict[str, Any]) -> dict[str, Any]:
    if isinstance(error, MemoryError):
        os._exit(setup["out_of_memory"])
    words = ""
    # The student's own class may fail at this too.
    with suppress(Exception):
        words = str(error)[:500]
    if isinstance(error, EOFError):
        words += ". There is nothing for `input()` to read here"
    place, frames = work.trace(error.__traceback__)
    message = f"{type(error).__name__}{': ' if words else ''}{words}{frames}"
    return {"message": message, "place": place}
