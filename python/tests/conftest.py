import json
import subprocess
import sys

import pytest


@pytest.fixture
def run():
    def run(*words, **options):
        command = [sys.executable, "-m", "noughts", *words]
        options.setdefault("input", "")
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return run


@pytest.fixture
def printed(run):
    """What the command prints with --json."""
    return lambda *words: json.loads(run(*words, "--json").stdout)


@pytest.fixture
def python():
    """What a fresh interpreter prints."""
    return lambda code: subprocess.check_output([sys.executable, "-c", code], text=True).strip()
