"""Makes `gymnasium.make("noughts:Noughts-v0")` work, whichever package is imported first.

Importing Gymnasium here would take ten times as long as the rest of the package, and the
`noughts` command would pay for it at every start. So this waits until someone else does.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType


def register_with_gymnasium() -> None:
    if gymnasium := sys.modules.get("gymnasium"):
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Watcher())


def _register(gymnasium: ModuleType) -> None:
    if "Noughts-v0" not in gymnasium.registry:
        gymnasium.register(
            "Noughts-v0",
            entry_point="noughts.gymnasium:NoughtsEnv",
            vector_entry_point="noughts.gymnasium:NoughtsVectorEnv",
        )


class _Watcher:
    """Leaves the finding of Gymnasium to the other finders, and adds a last step to its loading."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _Watcher))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_register(module: ModuleType) -> None:
                load(module)
                # One loader may serve a whole archive.
                if module.__name__ == name:
                    _register(module)

            spec.loader.exec_module = load_and_register  # type: ignore[method-assign]
        return spec
