"""The `istidaa` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from istidaa.cli.init import copy_course
from istidaa.errors import CourseError
from istidaa.location import PACKAGED, VARIABLE, own_course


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

    init = commands.add_parser("init", help="write a copy of the course for you to edit")
    init.add_argument("folder", type=Path, metavar="DIR")

    serve = commands.add_parser("serve", help="build, serve, and rebuild on every edit")
    serve.add_argument("--host", default="127.0.0.1")
    serve.add_argument("--port", type=_port, default=8000)
    serve.add_argument("--draft", action="store_true", help="only warn of mistakes in pages")

    build = commands.add_parser("build", help="build the static site")
    build.add_argument("--out", type=Path, metavar="DIR", help="site, unless given")
    build.add_argument("--draft", action="store_true", help="only warn of mistakes in pages")
    build.add_argument(
        "--site-url", type=_site_url, metavar="URL", help="the public address, for search engines"
    )

    check = commands.add_parser("check", help="run every sample, exercise and quiz key")
    check.add_argument("paths", nargs="*", type=Path, help="pages, exercises, or folders of either")
    check.add_argument("--native", action="store_true", help="use CPython in place of Pyodide")

    new = commands.add_parser("new", help="start an exercise")
    new.add_argument("exercise", metavar="MODULE/NAME")

    bundle = commands.add_parser("bundle", help="write the offline zip, with its launcher")
    bundle.add_argument("--out", type=Path, metavar="FILE", help="istidaa.zip, unless given")

    for each in (parser, serve, build, check, new, bundle):
        each.add_argument(
            "--course",
            default=argparse.SUPPRESS,
            metavar="DIR",
            help="the course's folder; otherwise the one around you, or else the packaged one",
        )
    return parser


def _settle_course(options: argparse.Namespace) -> Path:
    """Says which course is used, and returns the folder that results go to by default."""
    if "course" in options:
        os.environ[VARIABLE] = options.course
    own = own_course()
    if own is None and options.command == "new":
        raise CourseError(
            "There is no course here to add to. Write one with `istidaa init DIR`,"
            " then run this inside it, or add --course DIR."
        )
    from istidaa.paths import ROOT

    if (own or PACKAGED) != ROOT:
        raise CourseError(f"This process already works on {ROOT}. Start another for {own}.")
    if own is None:
        print(f"Using the packaged course in {ROOT}\nTo edit one, run `istidaa init DIR`.")
    else:
        print(f"Using the course in {ROOT}")
    sys.stdout.flush()
    return own if own and own in Path.cwd().parents else Path()


def _run(options: argparse.Namespace) -> None:
    if options.command == "init":
        copy_course(options.folder)
        print(f"The course is in {options.folder.resolve()}. Run `istidaa serve` there, and edit.")
        return
    home = _settle_course(options)
    # Imported only now, since they read the course's place as they load.
    from istidaa.build import build_site
    from istidaa.bundle import bundle_course
    from istidaa.cli.watch import serve_course
    from istidaa.gate import check_course
    from istidaa.scaffold import new_exercise

    match options.command:
        case "serve":
            serve_course(options.host, options.port, draft=options.draft)
        case "build":
            out = options.out or home / "site"
            build_site(out, draft=options.draft, site_url=options.site_url)
            print(f"The site is in {out}")
        case "check":
            check_course(options.paths, native=options.native)
        case "new":
            new_exercise(options.exercise)
        case "bundle":
            out = options.out or home / "istidaa.zip"
            bundle_course(out)
            print(f"The course is in {out}. Unzip it and run start.py.")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        _run(_parser().parse_args(arguments))
    except (CourseError, OSError) as error:
        print(f"istidaa: {error}", file=sys.stderr)
        return 1
    except SyntaxError as error:  # In the course's own libraries, which the build imports.
        print(f"istidaa: {error.filename}:{error.lineno}: {error.msg}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
