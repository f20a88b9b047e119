"""The `istidaa` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from istidaa.errors import CourseError


def _site_url(text: str) -> str:
    address = urlsplit(text.strip())
    whole = address.scheme in ("http", "https") and address.netloc
    if not whole or address.query or address.fragment:
        raise argparse.ArgumentTypeError("give a folder's full address, as https://example.org/ar/")
    return address.geturl().removesuffix("/") + "/"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("give a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="istidaa", description="Build and serve the course.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="build, serve, and rebuild on every edit")
    serve.add_argument("--host", default="127.0.0.1")
    serve.add_argument("--port", type=_port, default=8000)
    serve.add_argument("--draft", action="store_true", help="only warn of mistakes in pages")

    build = commands.add_parser("build", help="build the static site")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR")
    build.add_argument("--draft", action="store_true", help="only warn of mistakes in pages")
    build.add_argument(
        "--site-url", type=_site_url, metavar="URL", help="the public address, for search engines"
    )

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
    from istidaa.bundle import bundle_course
    from istidaa.gate import check_course
    from istidaa.scaffold import new_exercise
    from istidaa.watch import serve_course

    match options.command:
        case "serve":
            serve_course(options.host, options.port, draft=options.draft)
        case "build":
            build_site(options.out, draft=options.draft, site_url=options.site_url)
            print(f"The site is in {options.out}")
        case "check":
            check_course(options.paths, native=options.native)
        case "new":
            new_exercise(options.exercise)
        case "bundle":
            bundle_course(options.out)
            print(f"The course is in {options.out}. Unzip it and run start.py.")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        _run(_parser().parse_args(arguments))
    except (CourseError, OSError) as error:
        print(f"istidaa: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
