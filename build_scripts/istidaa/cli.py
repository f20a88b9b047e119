"""The `istidaa` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from istidaa.errors import CourseError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="istidaa", description="Build and serve the course.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="build, serve, and rebuild on every edit")
    serve.add_argument("--host", default="127.0.0.1")
    serve.add_argument("--port", type=int, default=8000)

    build = commands.add_parser("build", help="build the static site")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR")
    build.add_argument("--draft", action="store_true", help="only warn of mistakes in pages")

    check = commands.add_parser("check", help="run every sample, exercise and quiz key")
    check.add_argument("paths", nargs="*", type=Path, help="pages or folders under docs/")
    check.add_argument("--native", action="store_true", help="use CPython in place of Pyodide")

    new = commands.add_parser("new", help="start an exercise")
    new.add_argument("exercise", metavar="MODULE/NAME")

    bundle = commands.add_parser("bundle", help="write the offline zip, with its launcher")
    bundle.add_argument("--out", type=Path, default=Path("istidaa.zip"), metavar="FILE")
    return parser


def _run(options: argparse.Namespace) -> None:
    # Imported here, so that --help does not wait for MkDocs.
    from istidaa.build import build_site
    from istidaa.gate import check_course
    from istidaa.scaffold import new_exercise
    from istidaa.watch import serve_course

    match options.command:
        case "serve":
            serve_course(options.host, options.port)
        case "build":
            build_site(options.out, draft=options.draft)
            print(f"The site is in {options.out}")
        case "check":
            check_course(options.paths, native=options.native)
        case "new":
            new_exercise(options.exercise)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        _run(_parser().parse_args(arguments))
    except (CourseError, OSError) as error:
        print(f"istidaa: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
