"""Remembers the settings of the whole interpreter that a program changes by calling something."""

import gc
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from labkit.worker.fresh.spelling import Spelling


def remember(spelling: Spelling) -> Iterator[Callable[[], object]]:
    def spells(*names: str) -> bool:
        return not spelling.names.isdisjoint(names)

    for setting in ("recursionlimit", "_int_max_str_digits", "trace", "profile"):
        if spells(f"set{setting}"):
            yield partial(getattr(sys, f"set{setting}"), getattr(sys, f"get{setting}")())
    if spells("chdir"):
        yield partial(os.chdir, Path.cwd())
    if spells("gc"):
        yield gc.enable
    if spells("seed", "setstate"):
        yield import_module("random").seed
    if spells("getcontext", "setcontext"):
        decimal = import_module("decimal")
        yield partial(decimal.setcontext, decimal.getcontext().copy())
    if spells("filterwarnings", "simplefilter", "resetwarnings"):
        yield partial(_restore_warnings, list(warnings.filters))
    if spells("environ", "load_dotenv"):
        yield partial(_restore_environment, dict(os.environ), spelling)
    if spells("logging"):
        yield from _remember_loggers(spelling)


def _restore_warnings(filters: list[object]) -> None:
    warnings.resetwarnings()
    warnings.filters.extend(filters)  # type: ignore[attr-defined]


def _restore_environment(before: dict[str, str], spelling: Spelling) -> None:
    spelled = "\n".join(spelling.names | spelling.texts)
    for name in os.environ.keys() - before.keys():
        if name in spelled:
            del os.environ[name]
    os.environ.update({name: text for name, text in before.items() if os.getenv(name) != text})


def _remember_loggers(spelling: Spelling) -> Iterator[Callable[[], object]]:
    logging = import_module("logging")
    known = logging.root.manager.loggerDict
    blank = logging.Logger("")

    def restore(name: str, level: int, fields: dict[str, object]) -> None:
        if name in known:
            vars(logging.getLogger(name)).update(fields)
            logging.getLogger(name).setLevel(level)

    yield partial(logging.disable, logging.root.manager.disable)
    for name in {*spelling.texts, "__main__", "learner"}:
        logger = known[name] if isinstance(known.get(name), logging.Logger) else blank
        lists = {"handlers": logger.handlers[:], "filters": logger.filters[:]}
        flags = {"propagate": logger.propagate, "disabled": logger.disabled}
        yield partial(restore, name, logger.level, lists | flags)
