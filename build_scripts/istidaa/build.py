"""Builds the site, step by step."""

import os
import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from istidaa.content.blocks import Sample
from istidaa.content.course import modules, pages
from istidaa.node import install_packages
from istidaa.runtime import build_runtime
from istidaa.steps.licences import write_licences
from istidaa.steps.module_files import write_module_files
from istidaa.steps.offline import write_service_worker
from istidaa.steps.outline import write_outline
from istidaa.steps.outputs import sample_outputs
from istidaa.steps.pages import build_pages
from istidaa.steps.publish import publish, refuse_unfit_folder
from istidaa.steps.scripts import bundle_scripts
from istidaa.steps.search import build_search
from istidaa.steps.take_home import write_take_home

Step = Callable[[Path], None]


def build_site(out: Path, *, draft: bool = False, site_url: str | None = None) -> None:
    """Build into `out`. A failed build leaves what was there."""
    out = out.resolve()
    refuse_unfit_folder(out)
    with TemporaryDirectory() as folder:
        site = Path(folder) / "site"
        run_steps(site, draft=draft, site_url=site_url)
        publish(site, out)


def run_steps(
    site: Path,
    *,
    draft: bool,
    site_url: str | None = None,
    live: bool = False,
    reuse: Path | None = None,
) -> None:
    """`live` is for `istidaa serve`. `reuse` is an earlier build of the same code."""
    # An author's mistake should fail before anything slow starts.
    samples = [sample for page in pages(draft=draft) for sample in page.of_kind(Sample)]
    modules()
    install_packages()
    from_code: dict[str, Step] = {
        "scripts": bundle_scripts,
        "Python runtime": build_runtime,
        "licences": write_licences,
    }
    outputs: dict[str, str] = {}
    # Whoever is writing sees a page sooner without them.
    ran: dict[str, Step] = {"sample outputs": lambda _: outputs.update(sample_outputs(samples))}
    steps: dict[str, Step] = {
        **({} if draft or live else ran),
        "pages": lambda site: build_pages(site, draft, site_url, live, outputs),
        "outline": write_outline,
        "search index": build_search,
        "project download": write_take_home,
        **({"unchanged files": partial(_link_code, reuse)} if reuse else from_code),
        "list of each module's files": write_module_files,
        # Last, since it lists every other file.
        "service worker": partial(write_service_worker, live=live),
    }
    for name, step in steps.items():
        started = time.perf_counter()
        step(site)
        print(f"Built the {name} in {time.perf_counter() - started:.1f} s", flush=True)


def _link_code(earlier: Path, site: Path) -> None:
    for folder in ("assets/app", "assets/runtime", "assets/licenses"):
        shutil.copytree(earlier / folder, site / folder, copy_function=os.link)
