"""Finds the files that each library really reads, by using it in Pyodide."""

import json
from pathlib import Path

from istidaa.errors import CourseError
from istidaa.runtime.bytecode import compiled_name
from istidaa.runtime.cache import FOLDER, Files, cached, digest
from istidaa.runtime.engine import SITE_PACKAGES, run_python
from istidaa.runtime.libraries import Library
from istidaa.runtime.vendor import vendor_key

START = "import labkit.worker.packs; labkit.worker.packs.start()\n"
GLUE = f"{SITE_PACKAGES}/labkit/"

IMPORT_EACH = """
import contextlib, importlib
for name in {names!r}:
    with contextlib.suppress(ImportError):  # The last part may be a function, not a module.
        importlib.import_module(name)
"""


def files_read(library: Library, files: Files, also_import: list[str]) -> set[str]:
    if not library.probe:
        return set()
    imports = START + IMPORT_EACH.format(names=also_import)
    kind = f"probe_{library.name}"  # A lock each, so that probes run side by side.
    # As in a lab, no event loop is running.
    use = f"with labkit.compat.outside_loop(): exec({library.probe!r})\n"
    key = digest(vendor_key(), imports, use)
    glue = {
        compiled_name(name): digest(path)
        for name, path in files.items()
        if name.startswith(GLUE) and name.endswith(".py")
    }

    def make(folder: Path) -> None:
        print(f"Finding the modules that {library.name} uses", flush=True)
        try:
            read = run_python(imports + use, files)
        except CourseError as error:
            # What it did not reach still loads on demand, so the site works, only more slowly.
            print(f"The probe of {library.name} failed.\n{str(error)[-1000:]}", flush=True)
            guarded = f"try:\n    {use}except BaseException:\n    pass"
            read = run_python(imports + guarded, files)
        (folder / "read.json").write_text(json.dumps({name: glue.get(name) for name in read}))

    # An earlier result holds for as long as the modules of ours that it ran are unchanged.
    for earlier in FOLDER.glob(f"{kind}-{key}-*"):
        read = json.loads((earlier / "read.json").read_text())
        if all(glue.get(name) == version for name, version in read.items()):
            earlier.touch()
            return set(read)
    folder = cached(kind, f"{key}-{digest(*glue.values())}", make)
    return set(json.loads((folder / "read.json").read_text()))
