"""The content gate: everything that a page claims about code is run."""

import time
from collections.abc import Sequence
from pathlib import Path

from istidaa.content.course import Page, load_page, page_paths, pages
from istidaa.content.exercises import exercise_ids, load_exercise
from istidaa.content.syntax import refuse_broken_code
from istidaa.errors import CourseError
from istidaa.gate.fairness import quiz_report
from istidaa.gate.native import NativeHost
from istidaa.gate.trials import judge, trials
from istidaa.gate.wording import page_faults, unplaced_exercises
from istidaa.node import install_packages
from istidaa.paths import EXERCISES, ROOT
from istidaa.runtime import PyodideHost


def check_course(paths: Sequence[Path], *, native: bool) -> None:
    chosen = [part for path in paths for part in _chosen(path)] if paths else pages()
    faults = [] if paths else unplaced_exercises(chosen)
    if not native:
        install_packages()
    with NativeHost() if native else PyodideHost() as host:
        for page in chosen:
            started = time.perf_counter()
            found = page_faults(page)
            page_trials = trials(page)
            for trial in page_trials:
                _, fault = judge(trial, host)
                if fault:
                    found.append(f"{trial.name}: {fault}")
            verdict, name = "FAIL" if found else "ok  ", page.path.relative_to(ROOT).as_posix()
            seconds = time.perf_counter() - started
            print(f"{verdict} {name} ({len(page_trials)} runs, {seconds:.1f} s)", flush=True)
            faults += [f"{page.path}: {fault}" for fault in found]
    if quizzes := [quiz for page in chosen for quiz in page.quizzes]:
        print(quiz_report(quizzes))
    if faults:
        raise CourseError("\n\n".join([f"{len(faults)} to mend:", *faults]))


def _chosen(path: Path) -> list[Page]:
    """`path` starts at the current folder or at the course's, or is an exercise's id."""
    for start in (Path.cwd(), ROOT, EXERCISES):
        place = (start / path).resolve()
        if inside := [page for page in page_paths() if page.is_relative_to(place)]:
            return [load_page(page) for page in inside]
        if names := [name for name in exercise_ids() if _overlap(EXERCISES / name, place)]:
            return [_exercise_alone(name) for name in names]
    raise CourseError(f"{path} holds no page or exercise of the course in {ROOT}.")


def _overlap(folder: Path, place: Path) -> bool:
    return folder.is_relative_to(place) or (place.is_relative_to(folder) and place.exists())


def _exercise_alone(name: str) -> Page:
    exercise = load_exercise(name)
    refuse_broken_code(exercise)
    return Page(EXERCISES / name, "", [exercise])
