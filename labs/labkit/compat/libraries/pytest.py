"""pytest, which reads tests from files and expects a new process for each session."""

import importlib
import linecache
import os
import sys
from functools import wraps
from pathlib import Path
from typing import Any

from labkit.limits import FILENAME

# Capturing by descriptor would miss a lab's output, and other packages' plugins are downloads.
OPTIONS = (
    "--capture=sys --color=no --disable-plugin-autoload -p no:faulthandler -p no:cacheprovider"
)


def patch_main(module: Any) -> None:
    """Let `pytest.main([__file__])` test the lab's own code, as it stands in this run."""
    run_session = module.main

    @wraps(run_session)
    def main(*arguments: Any, **named: Any) -> Any:
        file, path = Path(FILENAME).resolve(), sys.path[:]
        program = linecache.cache[FILENAME]
        if file.exists():  # The session has imported the file, which starts a session again.
            raise RuntimeError(
                'ضع `pytest.main` تحت `if __name__ == "__main__":`، لأن pytest يستورد الملف نفسه.'
            )
        before = set(sys.modules)
        file.write_text("".join(linecache.getlines(FILENAME)), encoding="utf-8")
        importlib.invalidate_caches()
        writes_no_byte_code, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        os.environ["PYTEST_ADDOPTS"] = OPTIONS
        try:
            return run_session(*arguments, **named)
        finally:
            file.unlink()
            sys.path[:], sys.dont_write_bytecode = path, writes_no_byte_code
            linecache.cache[FILENAME] = program
            for name in sys.modules.keys() - before:
                origin = vars(sys.modules[name]).get("__file__") or ""
                if Path(origin).is_relative_to(file.parent):
                    del sys.modules[name]

    module.main = main
