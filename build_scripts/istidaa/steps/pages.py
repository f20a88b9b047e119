"""Turns docs/ into HTML with MkDocs."""

import logging
import os
import re
from pathlib import Path

from istidaa.errors import CourseError
from istidaa.paths import ROOT

os.environ["NO_MKDOCS_2_WARNING"] = "1"


def build_pages(
    site: Path,
    draft: bool,
    site_url: str | None = None,
    live: bool = False,
    outputs: dict[str, str] | None = None,
) -> None:
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import Abort, MkDocsException

    logging.basicConfig(format="%(levelname)s: %(message)s", level=logging.WARNING)
    try:
        config = load_config(str(ROOT / "mkdocs.yml"), site_dir=str(site), strict=not draft)
    except MkDocsException as error:
        raise CourseError(f"{ROOT / 'mkdocs.yml'}: {error.message}") from error
    config.mdx_configs["istidaa.markup"] = {"draft": draft, "outputs": outputs or {}}
    # With no address the pages hold only relative links, and work wherever they are put.
    config.site_url = site_url
    config.extra["live"] = live
    try:
        build(config)
    except Abort as error:
        raise CourseError("The pages have the faults listed above.") from error
    (site / "sitemap.xml.gz").unlink()  # It holds the date of the build.
    for page in site.rglob("*.html"):
        page.write_bytes(without_indentation(page.read_bytes()))
    # Material's own search and its source maps are never loaded.
    for unused in ("**/*.map", "javascripts/lunr/**/*.js", "javascripts/workers/*.js"):
        for file in list((site / "assets").glob(unused)):
            file.unlink()


def without_indentation(html: bytes) -> bytes:
    """Most of a page is the blank space of Material's templates, before the article."""
    frame, opening, rest = html.partition(b"<article")
    return re.sub(rb"\n\s+", b"\n", frame) + opening + rest
