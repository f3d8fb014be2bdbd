import ast
import doctest
from pathlib import Path

import noughts
from noughts import _native

MANUAL = Path(__file__).parents[2] / "docs/python.md"


def test_the_manuals_examples_print_what_it_shows():
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted and not results.failed


def test_the_stubs_name_all_that_the_extension_has():
    def declared(node):
        names = (getattr(it, "name", None) or getattr(it, "target", None) for it in node.body)
        return public(getattr(name, "id", name) for name in names if name)

    def public(names):
        return {name for name in names if not name.startswith("_")}

    stubs = ast.parse(Path(noughts.__file__).with_name("_native.pyi").read_text())
    assert declared(stubs) == public(dir(_native))
    for node in stubs.body:
        if isinstance(node, ast.ClassDef):
            assert declared(node) == public(vars(getattr(_native, node.name)))
    assert all(hasattr(noughts, name) for name in noughts.__all__)
