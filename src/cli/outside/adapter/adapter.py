"""Loads a bot's file, and calls its function with each list of arguments that it is sent."""

from __future__ import annotations

import sys

# The current folder is the bot's, whose files must not stand in for the modules below.
sys.path[:] = [folder for folder in sys.path if folder]

import ast  # noqa: E402
import builtins  # noqa: E402
import contextlib  # noqa: E402
import inspect  # noqa: E402
import json  # noqa: E402
import math  # noqa: E402
import os  # noqa: E402
import random  # noqa: E402
import re  # noqa: E402
import time  # noqa: E402
import traceback  # noqa: E402
import types  # noqa: E402
from collections.abc import Callable, Iterator  # noqa: E402
from typing import Any, NoReturn  # noqa: E402

# A reply must fit in a line of 1,024 bytes.
LONGEST_TEXT = 700
PATH, WANTED, USUAL_NAMES, IS_DEPTH_GIVEN = sys.argv[1:5]

# A parameter that is named like this is given this. The others get the board, the bot's own mark
# and the other side's, in that order.
DEPTH = ".*depth"
MAXIMIZING = r"max|maximi[sz]\w*|is_?max\w*"
FIXED = {"alpha": -math.inf, "beta": math.inf, MAXIMIZING: True, "name": "bot"}
BOARD = ".*(board|state|grid).*"
MOVE = "col(umn)?|row|move|pos(ition)?|index|square"
# The names under which a file says which mark is the bot's. A bare number may be only a turn.
BOT = "(ai|bot|comp|computer|cpu)"
OWN_MARK = BOT + "_?(piece|mark|symbol|letter)"


class CutShort(BaseException):
    """A trial call has used up its time."""


class Struct(dict):
    """Kaggle's arguments can be read by key or by attribute."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def is_named(name: str, *patterns: str) -> bool:
    return any(re.fullmatch(pattern, name, re.IGNORECASE) for pattern in patterns)


def is_short(value: Any) -> bool:
    return type(value) in (int, str) and len(str(value)) <= 8


class Signature:
    """What a function or a constructor must be given."""

    def __init__(self, function: Callable[..., Any], skip: int = 0) -> None:
        every = list(inspect.signature(function).parameters.values())[skip:]
        named = [it for it in every if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
        positional = [it for it in named if it.kind != it.KEYWORD_ONLY]
        self.needs = [it.name for it in positional if it.default is it.empty]
        self.plain = [name for name in self.needs if not is_named(name, DEPTH, *FIXED)]
        # A depth with a default keeps it, unless the user gave one.
        offered = [it.name for it in named] if IS_DEPTH_GIVEN else self.needs
        self.depth = next((name for name in offered if is_named(name, DEPTH)), None)
        self.is_kaggle_agent = is_named(" ".join(it.name for it in named), r"obs\w* (conf|cfg)\w*")

    def call(self, function: Callable[..., Any], plain: list[Any], depth: int) -> Any:
        given = dict(zip(self.plain, plain))  # noqa: B905
        for name in set(self.needs) - set(self.plain):
            fixed = (value for pattern, value in FIXED.items() if is_named(name, pattern))
            given[name] = depth if is_named(name, DEPTH) else next(fixed)
        optional = {self.depth: depth} if self.depth and self.depth not in given else {}
        return function(*[given[name] for name in self.needs], **optional)


class Bot:
    """A function, or a method with the class that has it."""

    def __init__(self, name: str, names: dict[str, Any]) -> None:
        self.name = name
        owner, _, self.last_name = name.rpartition(".")
        self.owner, self.instances = names[owner] if owner else None, {}
        self.function = getattr(self.owner, self.last_name) if owner else names[name]
        is_class = inspect.isclass(self.owner)
        takes_self = is_class and inspect.isfunction(
            inspect.getattr_static(self.owner, self.last_name)
        )
        self.signature = Signature(self.function, takes_self)
        self.constructor = Signature(self.owner.__init__, 1) if takes_self else None
        self.takes_depth = any(it and it.depth for it in (self.signature, self.constructor))

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.signature.needs)})"

    def can_be_called(self) -> bool:
        marks = self.constructor.plain if self.constructor else []
        return len(self.signature.plain) <= 3 and len(marks) <= 2

    def looks_like_a_bot(self) -> bool:
        """It takes a board and perhaps a mark, and no move. A method must call it a board."""
        board, *marks = self.signature.plain or [""]
        is_board = is_named(board, BOARD) if self.owner else bool(board)
        return is_board and len(marks) < 2 and not any(is_named(it, MOVE) for it in marks)

    def calls(self, name: str) -> bool:
        return name in getattr(getattr(self.function, "__code__", None), "co_names", ())

    def own_mark(self, names: dict[str, Any]) -> Any:
        """The mark that its file gives it, unless it is told one."""
        if len(self.signature.plain) > 1 or (self.constructor and self.constructor.plain):
            return None
        short = {name: it for name, it in names.items() if is_short(it)}
        marks = [it for name, it in short.items() if is_named(name, OWN_MARK)]
        marks += [it for name, it in short.items() if is_named(name, BOT) and isinstance(it, str)]
        return next(iter(marks), None)

    def prepare(self, request: dict[str, Any]) -> Callable[[], Any]:
        """The call that a request asks for. An instance is made once for each side."""
        (board, *marks), depth, function = request["arguments"], request["depth"], self.function
        if self.constructor:
            side = repr(marks)
            if side not in self.instances:
                self.instances[side] = self.constructor.call(self.owner, marks, depth)
            function = getattr(self.instances[side], self.last_name)
        if self.signature.is_kaggle_agent:
            step = sum(map(bool, board))
            observation = Struct(board=board, mark=marks[0], step=step, remainingOverageTime=60)
            configuration = Struct(rows=6, columns=7, inarow=4, actTimeout=2, timeout=2)
            return lambda: function(observation, configuration)
        if request["is_array"]:
            board = sys.modules["numpy"].array(board)
        if not self.signature.needs:
            return lambda: function(board)
        return lambda: self.signature.call(function, [board, *marks], depth)


def bots_of(names: dict[str, Any]) -> list[Bot]:
    """The functions that the file defines, and then the methods of its classes."""
    own = [name for name, it in names.items() if getattr(it, "__module__", 0) == names["__name__"]]
    classes = [name for name in own if inspect.isclass(names[name])]
    functions = [name for name in own if name not in classes and callable(names[name])]
    methods = [
        f"{owner}.{name}"
        for owner in classes
        for name, it in vars(names[owner]).items()
        if not name.startswith("_") and isinstance(it, (types.FunctionType, staticmethod))
    ]
    return [bot for name in functions + methods for bot in bot_named(name, names)]


def bot_named(name: str, names: dict[str, Any]) -> list[Bot]:
    with contextlib.suppress(LookupError, AttributeError, TypeError, ValueError):
        return [Bot(name, names)]
    return []


def find(names: dict[str, Any]) -> Bot | None:
    """Kaggle's agent is the last of its shape. Any other has a usual name, or else no rival."""
    bots = bot_named(WANTED, names) if WANTED else bots_of(names)
    bots = [bot for bot in bots if bot.can_be_called()]
    agents = [bot for bot in bots if WANTED or bot.signature.is_kaggle_agent]
    fitting = [bot for bot in bots if bot.looks_like_a_bot()]
    if IS_DEPTH_GIVEN:
        fitting = [bot for bot in fitting if bot.takes_depth] or fitting
    named = [
        bot
        for usual in USUAL_NAMES.split()
        for bot in fitting
        if bot.last_name.replace("_", "").lower() == usual
    ]
    named.sort(key=lambda bot: bool(bot.owner))
    # Where a function calls the search, it is the bot.
    if named and len(named[0].signature.needs) > 2:
        callers = [bot for bot in named[1:] if bot.calls(named[0].last_name)]
        named = [bot for bot in callers if not bot.calls("input")] + named
    alone = [bot for bot in fitting if not bot.owner] or fitting
    return next(iter(agents[-1:] + named + (alone if len(alone) == 1 else [])), None)


def without_window(tree: ast.Module, go_on: Callable[..., NoReturn]) -> None:
    """Gives a file that imports pygame one that does nothing, and cuts out its game loop."""
    modules = [it.name for it in ast.walk(tree) if isinstance(it, ast.alias)]
    modules += [it.module or "" for it in ast.walk(tree) if isinstance(it, ast.ImportFrom)]
    modules = [name for name in modules if name.split(".")[0] == "pygame"]
    if not modules:
        return
    from unittest.mock import MagicMock

    pygame = MagicMock()
    pygame.__all__ = []
    # A loop inside a function ends where it first asks for events.
    pygame.event.get = pygame.event.wait = pygame.event.poll = go_on
    sys.modules.update(dict.fromkeys(["pygame", *modules], pygame))
    loops = [at for at, it in enumerate(tree.body) if isinstance(it, ast.While)]
    if loops:
        after, kept = tree.body[loops[-1] :], (ast.FunctionDef, ast.ClassDef)
        tree.body[loops[-1] :] = [it for it in after if isinstance(it, kept)]


def load(serve: Callable[[dict[str, Any], ast.Module], None]) -> None:
    """Runs the file to its end or until it waits for a person, and then serves its names."""
    module = types.ModuleType(os.path.splitext(os.path.basename(PATH))[0])
    module.__file__ = PATH
    sys.modules.setdefault(module.__name__, module)
    sys.path.insert(0, os.path.dirname(PATH))
    sys.argv = [PATH]
    usual_input = builtins.input

    def go_on(*_: Any) -> NoReturn:
        # It never returns or raises, since a game's loop may catch every error and ask again.
        builtins.input = usual_input
        try:
            serve(vars(module), tree)
        except SystemExit as stop:
            print(stop, file=sys.stderr, flush=True)
        finally:
            os._exit(1)

    builtins.input = go_on
    try:
        with open(PATH, "rb") as file, contextlib.suppress(EOFError, SystemExit):
            tree = compile(file.read(), PATH, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
            without_window(tree, go_on)
            exec(compile(tree, PATH, "exec"), vars(module))
    except Exception as error:
        sys.exit(describe(error))
    builtins.input = usual_input
    serve(vars(module), tree)


def shortened(items: Any) -> Any:
    while len(json.dumps(items)) > LONGEST_TEXT:
        items = items[: len(items) * 3 // 4]
    return items


def description(bot: Bot | None, names: dict[str, Any], tree: ast.Module) -> dict[str, Any]:
    if bot is None:
        return {"unfit": shortened(", ".join(map(str, bots_of(names)))) or "no functions"}
    values = [it.value for it in ast.walk(tree) if isinstance(it, ast.Constant)]
    short = filter(is_short, values)
    return {
        "function": bot.name[:30],
        "takes_depth": bot.takes_depth,
        "is_kaggle_agent": bot.signature.is_kaggle_agent,
        "own_mark": bot.own_mark(names),
        "uses_numpy": "numpy" in sys.modules,
        "constants": shortened(sorted(dict.fromkeys(short), key=lambda it: len(str(it)))[:40]),
    }


def describe(error: BaseException) -> str:
    """Its traceback, without the calls that were made here."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's, and anything else as it prints."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)


@contextlib.contextmanager
def trial(seconds: float, seed: int) -> Iterator[None]:
    """Cuts a call short, and gives it the same chance whenever it has the same board."""
    numpy = sys.modules.get("numpy")
    sources = [(random.seed, random.setstate, random.getstate())]
    if numpy:
        sources.append((numpy.random.seed, numpy.random.set_state, numpy.random.get_state()))
    deadline = time.process_time() + seconds

    def watch(frame: types.FrameType, *_: Any) -> Any:
        is_bots = frame.f_globals is not globals() and frame.f_globals is not vars(contextlib)
        if is_bots and time.process_time() > deadline:
            raise CutShort
        return watch

    for start, _, _ in sources:
        start(seed)
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(None)
        for _, restore, state in sources:
            restore(state)


def call(bot: Bot, request: dict[str, Any]) -> dict[str, Any]:
    try:
        run, seconds = bot.prepare(request), request["seconds"]
        with trial(seconds, request["seed"]) if seconds else contextlib.nullcontext():
            returned = run()
        text = json.dumps(returned, default=plain)
        # A score beside the move may be infinite, which JSON cannot say.
        value = json.loads(text, parse_constant=lambda _: None)
        return {"returned": value if len(text) < LONGEST_TEXT else text[:60]}
    except CutShort:
        return {"cut_short": True}
    except (Exception, SystemExit) as error:
        text = describe(error)[-LONGEST_TEXT:]
        while len(json.dumps(text)) > LONGEST_TEXT:
            text = text[40:]
        last = f"{type(error).__name__}: {error}".encode("ascii", "replace").decode()
        return {"raised": text, "error": " ".join(last.split())[:100]}


def main() -> None:
    # The bot's own prints go to standard error, and it has no input.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def serve(names: dict[str, Any], tree: ast.Module) -> None:
        bot = find(names)
        for request in map(json.loads, requests):
            reply = call(bot, request) if bot and request else description(bot, names, tree)
            print(json.dumps(reply), file=replies, flush=True)

    load(serve)


main()
