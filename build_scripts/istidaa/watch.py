"""`istidaa serve`: builds the course, serves it, and rebuilds on every edit."""

import errno
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from watchfiles import watch

from istidaa.build import build_site
from istidaa.errors import CourseError
from istidaa.paths import DOCS, ROOT
from istidaa.server import serving


def serve_course(host: str, port: int) -> None:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        site = Path(folder)
        build_site(site)
        try:
            address = stack.enter_context(serving(site, host=host, port=port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise CourseError(f"Port {port} is in use. Choose another with --port.") from None
        print(f"The course is at {address} (Ctrl+C stops it)", flush=True)
        for _ in watch(DOCS, ROOT / "labs", ROOT / "overrides", ROOT / "mkdocs.yml"):
            try:
                build_site(site)
                print("Rebuilt. Reload the page to see the change.", flush=True)
            except CourseError as error:
                print(f"Still serving the last good build. {error}", file=sys.stderr, flush=True)
