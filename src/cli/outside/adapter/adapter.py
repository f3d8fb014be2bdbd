"""Loads a bot's file, and calls its function with each list of arguments that it is sent."""

from __future__ import annotations

import sys

# The current folder is the bot's, whose files must not stand in for the modules below.
sys.path[:] = [folder for folder in sys.path if folder]

import builtins  # noqa: E402
import contextlib  # noqa: E402
import inspect  # noqa: E402
import json  # noqa: E402
import os  # noqa: E402
import time  # noqa: E402
import traceback  # noqa: E402
import types  # noqa: E402
from collections.abc import Callable  # noqa: E402
from typing import Any, NoReturn  # noqa: E402

# A reply must fit in a line of 1,024 bytes.
LONGEST_TEXT = 800


class CutShort(BaseException):
    """A trial call has used up its time."""


def load(path: str, serve: Callable[[dict[str, Any]], None]) -> None:
    """Runs the file to its end or to its first `input()`, and then serves its names."""
    module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
    module.__file__ = path
    sys.modules.setdefault(module.__name__, module)
    sys.path.insert(0, os.path.dirname(path))
    sys.argv = [path]
    usual_input = builtins.input

    def go_on(*_: Any) -> NoReturn:
        # It never returns or raises, since a game's loop may catch every error and ask again.
        builtins.input = usual_input
        try:
            serve(vars(module))
        except SystemExit as stop:
            print(stop, file=sys.stderr, flush=True)
        finally:
            os._exit(1)

    builtins.input = go_on
    try:
        with open(path, "rb") as file, contextlib.suppress(EOFError, SystemExit):
            exec(compile(file.read(), path, "exec"), vars(module))
    except Exception as error:
        sys.exit(describe(error))
    builtins.input = usual_input
    serve(vars(module))


def needs(function: Callable[..., Any]) -> list[str]:
    """The parameters that it cannot do without."""
    every = inspect.signature(function).parameters.values()
    positional = [it for it in every if it.kind <= it.POSITIONAL_OR_KEYWORD]
    return [it.name for it in positional if it.default is it.empty]


def can_be_given(parameters: list[str]) -> bool:
    """A board and two marks. A depth too, where a search can reach the end of the game."""
    if "depth" not in parameters:
        return len(parameters) <= 3
    # One that is told whether to maximize gives a score, and not a move.
    is_scorer = any("max" in name.lower() for name in parameters)
    return len(parameters) <= 3 and not is_scorer and os.environ.get("NOUGHTS_RULES") != "four"


def functions(names: dict[str, Any]) -> dict[str, list[str]]:
    """Those that the file defines, each with its needs."""
    return {
        name: needs(value)
        for name, value in names.items()
        if callable(value)
        and not inspect.isclass(value)
        and getattr(value, "__module__", "") == names["__name__"]
    }


def find(names: dict[str, Any], wanted: str, usual: list[str]) -> str | None:
    if wanted:
        fits = callable(names.get(wanted)) and can_be_given(needs(names[wanted]))
        return wanted if fits else None
    own = {name: it for name, it in functions(names).items() if can_be_given(it)}
    fitting = [name for name in own if len(own[name]) in (1, 2)]
    deep = [name for name in own if "depth" in own[name]]
    for group in (fitting, deep):
        named = [name for it in usual for name in group if name.replace("_", "").lower() == it]
        if named:
            return named[0]
    return fitting[0] if len(fitting) == 1 else None


def listing(names: dict[str, Any]) -> str:
    text = ", ".join(f"{name}({', '.join(it)})" for name, it in functions(names).items())
    while len(json.dumps(text)) > LONGEST_TEXT:
        text = text[: len(text) // 2]
    return text or "no functions"


def describe(error: BaseException) -> str:
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, frames))


def plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's, and anything else as it prints."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def call(
    function: Callable[..., Any], arguments: list[Any], seconds: float | None
) -> dict[str, Any]:
    deadline = time.process_time() + (seconds or 0)

    def watch(*_: Any) -> Any:
        if time.process_time() > deadline:
            raise CutShort
        return watch

    try:
        sys.settrace(watch if seconds else None)
        returned = function(*arguments)
        sys.settrace(None)
        text = json.dumps(returned, default=plain, allow_nan=False)
        return {"returned": json.loads(text) if len(text) < LONGEST_TEXT else text[:60]}
    except CutShort:
        return {"cut_short": True}
    except (Exception, SystemExit) as error:
        sys.settrace(None)
        text = describe(error)[-LONGEST_TEXT:]
        while len(json.dumps(text)) > LONGEST_TEXT:
            text = text[40:]
        return {"raised": text}


def main(path: str, wanted: str, usual: str) -> None:
    # The bot's own prints go to standard error, and it has no input.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def serve(names: dict[str, Any]) -> None:
        name = find(names, wanted, usual.split())
        if name is None:
            for _ in requests:
                print(json.dumps({"unfit": listing(names)}), file=replies, flush=True)
            return
        parameters = needs(names[name])
        for line in requests:
            request = json.loads(line)
            arguments = request["arguments"]
            if "depth" in parameters:
                arguments.insert(parameters.index("depth"), request["depth"])
            reply = call(names[name], arguments[: len(parameters) or 1], request["seconds"])
            print(json.dumps({"function": name[:30], **reply}), file=replies, flush=True)

    load(path, serve)


main(*sys.argv[1:])
