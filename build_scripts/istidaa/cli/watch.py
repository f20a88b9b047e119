"""`istidaa serve`: builds the course, serves it, and rebuilds on every edit."""

import errno
import os
import shutil
import sys
import threading
import traceback
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from watchfiles import watch

from istidaa.build import run_steps
from istidaa.errors import CourseError
from istidaa.paths import DOCS, EXERCISES, ROOT
from istidaa.server import serving

# A reload during a rebuild waits this long for it, and then gets the build before.
WAIT_SECONDS = 20


class Builds:
    """Each build has a folder of its own, so a request never meets a half-written one."""

    def __init__(self, parent: Path, *, draft: bool) -> None:
        self.parent = parent
        self.draft = draft
        self.finished: list[Path] = []
        self.code_changed = True
        self.idle = threading.Event()

    def latest(self) -> Path:
        self.idle.wait(WAIT_SECONDS if self.finished else None)
        return self.finished[-1] if self.finished else self.parent

    def rebuild(self, changed: list[Path]) -> None:
        self.idle.clear()
        self.code_changed |= not all(map(_is_content, changed))
        site = Path(mkdtemp(dir=self.parent))
        try:
            reuse = None if self.code_changed else self.finished[-1]
            run_steps(site, draft=self.draft, live=True, reuse=reuse)
            self.finished.append(site)
            self.code_changed = False
        finally:
            self.idle.set()
            # The build before this one may still be answering a request.
            del self.finished[:-2]
            for folder in set(self.parent.iterdir()) - set(self.finished):
                shutil.rmtree(folder, ignore_errors=True)


def _is_content(path: Path) -> bool:
    return path.is_relative_to(DOCS) or path.is_relative_to(EXERCISES)


def serve_course(host: str, port: int, *, draft: bool = False) -> None:
    with TemporaryDirectory(prefix="istidaa-") as folder, ExitStack() as stack:
        builds = Builds(Path(folder), draft=draft)
        try:
            address = stack.enter_context(serving(builds.latest, host=host, port=port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            # make takes no flags of ours, and sets this variable.
            option = "make serve PORT=" if "MAKELEVEL" in os.environ else "--port "
            raise CourseError(f"Port {port} is in use. Try `{option}{port + 1}`.") from None
        sources = [DOCS, ROOT / "labs", ROOT / "overrides", ROOT / "mkdocs.yml"]
        edits = watch(*sources, rust_timeout=100, yield_on_timeout=True)
        next(edits)  # Starts the watcher, so that an edit during the first build is seen.
        builds.rebuild([])
        print(f"The course is at {address} (Ctrl+C stops it)", flush=True)
        for batch in filter(None, edits):
            try:
                builds.rebuild([Path(path) for _, path in batch])
                print("Rebuilt. Open pages reload by themselves.", flush=True)
            except Exception as error:  # A slip in any source file must not end the server.
                cause = str(error) if isinstance(error, CourseError) else traceback.format_exc()
                print(f"Still serving the last good build. {cause}", file=sys.stderr, flush=True)
