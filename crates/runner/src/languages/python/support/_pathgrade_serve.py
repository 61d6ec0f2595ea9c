"""Answers a worker's calls. relay.rs is the other end, and says what a message is."""

import _thread
import os
import sys
from contextlib import suppress
from typing import IO, Any

from _pathgrade_calls import Calls, WrongAnswer
from _pathgrade_pack import pack, unpack
from _pathgrade_work import Work

# Rust's stack allows far more than Python's usual 1,000, and Python 3.10's is safe with this.
_DEEPEST_RECURSION = 10_000
_MOST_FRAMES_OF_AN_IMPORT = 6


class Channel:
    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._requests, self._replies = requests, replies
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


class Server:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self.setup = setup = unpack(channel.receive()[1])
        sys.path += setup["package_folders"]
        sys.setrecursionlimit(_DEEPEST_RECURSION)
        self.work = Work(setup["files"], setup["packages"], setup["folder"])
        channel.send("", None)

    def load(self) -> Calls:
        """Exits if the student's file cannot be imported."""
        self._channel.receive()
        try:
            module = self.work.load(self.setup["main"], self.setup["module"])
            calls = Calls(module, self.setup["interface"], self._channel.ask)
        except BaseException as error:
            failure = self.failure(error)
            frames = failure["frames"][:_MOST_FRAMES_OF_AN_IMPORT]
            message = "\n  at ".join([failure["message"], *frames])
            if isinstance(error, (SystemExit, EOFError)):
                message += '\nPut code that is for you alone under `if __name__ == "__main__":`.'
            self._channel.send("", {"Err": message})
            sys.exit()
        self.work.note_state()
        self._channel.send("", {"Ok": [list(calls.functions), calls.misfits]})
        return calls

    def answer(self, calls: Calls) -> None:
        """Until the worker goes."""
        while True:
            name, arguments = self._channel.receive()
            if not name:
                self._channel.send("", self.work.is_as_loaded())
                continue
            try:
                reply = {"ok": calls.functions[name](unpack(arguments))}
            except WrongAnswer as error:
                reply = {"unfit": {"message": str(error)}}
            except NotImplementedError as error:
                trace = self.work.trace(error.__traceback__)
                reply = {"todo": {"message": "not yet implemented", **trace}}
            except BaseException as error:
                reply = {"panic": self.failure(error)}
            self._channel.send("", reply)

    def failure(self, error: BaseException) -> dict[str, Any]:
        if isinstance(error, MemoryError):
            os._exit(self.setup["out_of_memory"])
        words = ""
        # The student's own class may fail at this too.
        with suppress(Exception):
            words = str(error)[:500]
        if isinstance(error, EOFError):
            words += ". There is nothing for `input()` to read here"
        message = f"{type(error).__name__}{': ' if words else ''}{words}"
        return {"message": message, **self.work.trace(error.__traceback__)}


def main() -> None:
    channel = Channel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    # Afterwards stdin is empty, and stdout goes where stderr does.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    server = Server(channel)
    server.answer(server.load())
