"""The standard library and the locked packages, laid out as the browser sees them."""

import re
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from istidaa import node
from istidaa.paths import REQUIREMENTS
from istidaa.runtime.bytecode import compile_into, compiled_name
from istidaa.runtime.cache import Files, cached, digest, files_in, write
from istidaa.runtime.engine import PYODIDE, PYTHON, SITE_PACKAGES, STDLIB, pyodide_key

WASM = "wasm32-pyemscripten_2026_0"
# These have no wheel for the browser, but work without their compiled parts.
PORTABLE = REQUIREMENTS / "browser-portable.txt"
LOCK = REQUIREMENTS / "browser.txt"
COMPILER_LOCK = REQUIREMENTS / "compile.txt"

DEAD_WEIGHT = re.compile(
    r"""
      ^(bin|include|share)/ | ^\.lock$
    | /(tests?|benchmarks|templates|__pycache__|\.agents)/
    | ^jedi/third_party/(?!typeshed/stdlib/)  # Completion needs the standard library's stubs,
    | ^(?!jedi/|pydantic_core/).*\.pyi$  # and those of native code.
    | \.(pyx|pxd|c|h|rst|png|svg|typed|pth)$
    | ^(?!agents/).*\.md$  # The Agents SDK reads its prompts as it is imported.
    | -linux-gnu\.so$ | \.libs/
    | \.dist-info/(?!METADATA$|entry_points\.txt$)
    """,
    re.VERBOSE,
)
# Every visitor fetches all the packages' metadata, and no import reads these fields.
CATALOGUE_FIELDS = re.compile(
    rb"^(Classifier|Project-URL|Provides-Extra|Requires-Dist(?=.*extra ==)):.*\n", re.MULTILINE
)


def vendor_key() -> str:
    here = Path(__file__)
    return digest(pyodide_key(), PORTABLE, LOCK, COMPILER_LOCK, here, here.with_name("bytecode.py"))


def installed() -> Path:
    """The locked packages as their makers publish them."""

    def make(folder: Path) -> None:
        print("Downloading the browser's Python packages", flush=True)
        _install(PORTABLE, "x86_64-manylinux_2_28", folder)
        _install(LOCK, WASM, folder)

    return cached("installed", digest(PORTABLE, LOCK), make)


def compiler() -> Path:
    return cached("compiler", digest(COMPILER_LOCK), lambda to: _install(COMPILER_LOCK, WASM, to))


def stdlib() -> Path:
    def make(folder: Path) -> None:
        with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
            archive.extractall(folder / STDLIB)
        print("Byte-compiling the standard library", flush=True)
        compile_into(folder, compiler(), files_in(folder))

    key = digest(pyodide_key(), COMPILER_LOCK, Path(__file__).with_name("bytecode.py"))
    return cached("stdlib", key, make)


def vendor_files() -> Files:
    """Every third-party file that may be shipped, with byte code for each module."""
    library = files_in(stdlib())

    def make(folder: Path) -> None:
        for name, path in files_in(installed()).items():
            if DEAD_WEIGHT.search(name):
                continue
            data = path.read_bytes()
            if name.endswith(".dist-info/METADATA"):
                data = re.split(rb"\r?\n\r?\n", data)[0] + b"\n"  # The rest is a README.
                data = CATALOGUE_FIELDS.sub(b"", data)
            write(folder / SITE_PACKAGES / name, data)
        _compile_what_is_new(folder, library)

    return library | files_in(cached("vendor", vendor_key(), make))


def _compile_what_is_new(folder: Path, library: Files) -> None:
    """Byte code is kept by each module's content, so a changed lock compiles only its changes."""
    store = cached("modules", stdlib().name.removeprefix("stdlib-"), lambda empty: None)
    modules = {name: path for name, path in files_in(folder).items() if name.endswith(".py")}
    kept = {name: store / digest(name, path) for name, path in modules.items()}
    if new := [name for name in modules if not kept[name].exists()]:
        print(f"Byte-compiling {len(new)} modules (up to two minutes, once)", flush=True)
        with TemporaryDirectory(dir=store) as work:
            for name in new:
                write(Path(work, name), modules[name].read_bytes())
            compile_into(Path(work), compiler(), library)
            for name in new:
                Path(work, compiled_name(name)).rename(kept[name])
    for name in modules:
        write(folder / compiled_name(name), kept[name].read_bytes())


def _install(lock: Path, platform: str, folder: Path) -> None:
    command = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    command += ["--target", str(folder), "--no-deps", "--no-build", "--require-hashes"]
    command += ["--python-version", PYTHON, "--python-platform", platform, "-r", str(lock)]
    node.run(command, folder)
