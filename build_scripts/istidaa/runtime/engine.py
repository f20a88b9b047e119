"""Pyodide's own files and our scripts around them, and a way to run Python in them."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from istidaa import node
from istidaa.errors import CourseError
from istidaa.paths import NODE_MODULES, ROOT, WEB
from istidaa.runtime.cache import Files, cached, digest, write_hashed
from istidaa.steps.scripts import esbuild

PYODIDE = NODE_MODULES / "pyodide"
PYTHON = "3.14"
STDLIB = f"python{PYTHON}"
SITE_PACKAGES = f"{STDLIB}/site-packages"

# A snapshot's native modules must return to the addresses they had. See worker/memory.ts.
ALLOCATION = "alignMemory(getMemory(metadata.memorySize+memAlign),memAlign)"


def pyodide_key() -> str:
    return digest(PYODIDE / "package.json", Path(__file__))


def engine() -> tuple[Path, dict[str, Any]]:
    """The folder of the interpreter and its loader, and their entries in the manifest."""

    def make(folder: Path) -> None:
        loader = (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8")
        if loader.count(ALLOCATION) != 1:
            raise CourseError(f"Pyodide's loader has changed. Update ALLOCATION in {__file__}.")
        loader = loader.replace(ALLOCATION, f"(Module.nativeAddress??{ALLOCATION})")
        # Not .mjs: many hosts do not know its type.
        contents = {
            "loader": (".js", loader.encode()),
            "wasm": (".wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        }
        assets = {
            role: {
                "file": write_hashed(folder, "pyodide", suffix, data),
                "size": len(data),
                "transfer": len(gzip.compress(data, 6)),
            }
            for role, (suffix, data) in contents.items()
        }
        (folder / "assets.json").write_text(json.dumps(assets))
        (folder / "package.json").write_text('{"type": "module"}')

    folder = cached("engine", pyodide_key(), make)
    return folder, json.loads((folder / "assets.json").read_text())


def scripts() -> Path:
    """The folder of browser.mjs (the worker), node.mjs and build.mjs."""
    source = WEB / "runtime"

    def make(folder: Path) -> None:
        info = json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"]
        # Pyodide leaves the fetching of its WebAssembly to us when it finds this name defined.
        define = {"WasmOffsetConverter": "true", "PYODIDE_INFO": json.dumps(info)}
        esbuild(
            *(
                {
                    "entryPoints": [str(source / "worker" / f"{name}.ts")],
                    "outfile": str(folder / f"{name}.mjs"),
                    "format": "esm",
                    "external": ["node:*", "ws"],
                    "define": define,
                }
                for name in ("browser", "node", "build")
            )
        )

    inputs = [*sorted(source.glob("worker/*.ts")), source / "libraries.ts"]
    return cached("scripts", digest(pyodide_key(), ROOT / "package-lock.json", *inputs), make)


def file_tree(entries: Iterable[tuple[str, list[int]]]) -> dict[str, Any]:
    """Nested folders, as the worker reads them. A file is [pack, offset, size]."""
    tree: dict[str, Any] = {}
    for path, entry in sorted(entries):
        *parents, name = path.split("/")
        folder = tree
        for parent in parents:
            folder = folder.setdefault(parent, {})
        folder[name] = entry
    return tree


def run_python(script: str, files: Files, mounts: dict[str, Path] | None = None) -> list[str]:
    """Run a script in a fresh Pyodide that has these files, and return those that it read."""
    folder, assets = engine()
    names = list(files)
    with TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.json"
        job = {
            "loader": (folder / assets["loader"]["file"]).as_uri(),
            "wasm": str(folder / assets["wasm"]["file"]),
            "files": [str(path) for path in files.values()],
            "tree": file_tree(
                (name, [number, 0, files[name].stat().st_size]) for number, name in enumerate(names)
            ),
            "mounts": {inside: str(path) for inside, path in (mounts or {}).items()},
            "script": script,
            "report": str(report),
        }
        node.run([node.program("node"), str(scripts() / "build.mjs")], folder, json.dumps(job))
        return sorted(names[number] for number in json.loads(report.read_text()))
