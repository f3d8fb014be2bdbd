"""The command, signals and threads."""

import signal
import subprocess
import sys
import threading
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path

import pytest

import noughts
from noughts import _native

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")

# Just past the book, where a value takes many stretches of search.
HARD = noughts.Game("four", "27772261717")


@pytest.mark.parametrize(
    ("words", "code"),
    [("--help", 0), ("check XO..X...O", 0), ("check XX.......", 1), ("check X", 2), ("--no", 2)],
)
def test_the_command_has_its_exit_codes(run, words, code):
    result = run(*words.split())
    assert result.returncode == code
    assert result.stderr if code == 2 else result.stdout


def test_the_command_reads_its_input_and_has_the_book(run):
    assert run("solve", input="4\n").stdout == "4 -1\n"
    assert run("--version").stdout.split() == ["noughts", noughts.__version__]


def test_the_command_starts_without_numpy(python):
    assert python("import sys, noughts.__main__; print('numpy' in sys.modules)") == "False"


@needs_signals
def test_the_command_serves_the_page_until_ctrl_c():
    command = [sys.executable, "-m", "noughts", "serve", "--port", "0", "--no-open"]

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=heed_ctrl_c) as server:
        try:
            address = server.stdout.readline().decode().split("http://")[1].strip("/\n")
            connection = HTTPConnection(address)
            connection.request("GET", "/")
            page = connection.getresponse().read()
            connection.close()
            committed = (Path(__file__).parents[2] / "site/index.html").read_bytes()
            assert page == committed.replace(b'"relay" content=""', b'"relay" content="self"')
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == -signal.SIGINT
        finally:
            server.kill()


@needs_signals
@pytest.mark.parametrize(
    "search",
    [
        HARD.value,
        HARD.move_values,
        partial(_native.review, HARD),
        partial(_native.choose, "queen", HARD, 1),
        _native.Batch(HARD, 1).move_values,
    ],
    ids=["value", "move_values", "review", "queen", "batch"],
)
def test_a_search_lets_other_threads_run_and_obeys_ctrl_c(search):
    answers, may_go, interval = [], threading.Event(), sys.getswitchinterval()
    thread = threading.Thread(target=lambda: may_go.wait() and signal.raise_signal(signal.SIGINT))
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    # Now the thread can send its signal only if the search gives up the GIL.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        with pytest.raises(KeyboardInterrupt):
            may_go.set()
            # No bytecode runs before an answer is kept, so only the search can heed it in time.
            answers.extend(islice(iter(search, None), 1))
    finally:
        sys.setswitchinterval(interval)
        thread.join()
        signal.signal(signal.SIGINT, usual)
    assert not answers
