"""The content gate: everything that a page claims about code is run."""

from collections.abc import Sequence
from pathlib import Path

from istidaa.content.course import Page, load_page, page_paths, pages
from istidaa.errors import CourseError
from istidaa.gate.native import NativeHost
from istidaa.gate.trials import run_trial, trials
from istidaa.gate.wording import page_faults, unplaced_exercises
from istidaa.node import install_packages
from istidaa.runtime import PyodideHost


def check_course(paths: Sequence[Path], *, native: bool) -> None:
    chosen = _chosen_pages(paths) if paths else pages()
    faults = [] if paths else unplaced_exercises(chosen)
    install_packages()
    with NativeHost() if native else PyodideHost() as host:
        for page in chosen:
            found = page_faults(page)
            page_trials = trials(page)
            for trial in page_trials:
                if fault := trial.fault(run_trial(trial, host)):
                    found.append(f"{trial.name}: {fault}")
            verdict = "FAIL" if found else "ok  "
            print(f"{verdict} {page.url} ({len(page_trials)} runs)", flush=True)
            faults += [f"{page.path}: {fault}" for fault in found]
    if faults:
        raise CourseError("\n\n".join([f"{len(faults)} to mend:", *faults]))


def _chosen_pages(paths: Sequence[Path]) -> list[Page]:
    chosen: list[Page] = []
    for path in paths:
        inside = [page for page in page_paths() if page.is_relative_to(path.resolve())]
        if not inside:
            raise CourseError(f"{path} holds no page. Name a file or a folder under docs/.")
        chosen += map(load_page, inside)
    return chosen
