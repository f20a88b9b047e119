"""Byte-compiles with pyodide-build, which has to run on the browser's own Python."""

import re
import zipfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from istidaa.errors import CourseError
from istidaa.runtime.cache import Files, files_in, write
from istidaa.runtime.engine import PYTHON, run_python

TAG = "cpython-" + PYTHON.replace(".", "")
# A header that tells Python to trust the byte code without reading the source, and has no date.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)

SCRIPT = """
import sys, warnings
from pathlib import Path

sys.path.append("/compiler")
sys.dont_write_bytecode = False
from pyodide_build.cli.py_compile import main

warnings.simplefilter("ignore")
main.callback(Path("/job/code.zip"), silent=True, keep=False, compression_level=0, exclude="")
"""


def compiled_name(source: str) -> str:
    path = PurePosixPath(source)
    return str(path.parent / "__pycache__" / f"{path.stem}.{TAG}.pyc")


def compile_into(folder: Path, compiler: Path, stdlib: Files) -> None:
    """Give each module in `folder` its file in __pycache__."""
    sources = {name: path for name, path in files_in(folder).items() if name.endswith(".py")}
    with TemporaryDirectory() as work:
        bundle = Path(work) / "code.zip"
        with zipfile.ZipFile(bundle, "w") as archive:
            for name, path in sources.items():
                archive.writestr(name, path.read_bytes())
        try:
            run_python(SCRIPT, stdlib, {"/compiler": compiler, "/job": Path(work)})
        except CourseError as error:
            found = re.search(r"PyCompileError: (.*)", str(error), re.DOTALL)
            raise CourseError(
                f"A module does not compile:\n{found[1] if found else error}"
            ) from None
        with zipfile.ZipFile(bundle) as archive:
            for name in sources:
                code = archive.read(name + "c")
                write(folder / compiled_name(name), code[:4] + UNCHECKED + code[16:])
