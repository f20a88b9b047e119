"""Grades a learner's pytest tests: they must pass on a sound function and fail on broken ones."""

from collections.abc import Callable, Mapping
from typing import Any

import pytest

from labkit.checks import Words, Work
from labkit.limits import FILENAME

Version = Callable[[str | None], object]


class _Swapper:
    """A pytest plugin that runs every test once with each version, in one session."""

    def __init__(self, name: str, version: Version, faults: list[str]) -> None:
        self.name, self.version, self.faults = name, version, faults
        # For each fault, or None for the sound version, the first test that failed and why.
        self.failures: dict[str | None, str] = {}

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        metafunc.parametrize("_version", [None, *self.faults], indirect=True)

    @pytest.fixture(autouse=True)
    def _version(self, request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> None:
        if request.param in self.failures:
            pytest.skip("This version has been caught already.")
        monkeypatch.setattr(request.module, self.name, self.version(request.param))

    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            why = f"{item.originalname}: {call.excinfo.exconly()}"
            self.failures.setdefault(item.callspec.params["_version"], why)


def require_caught(work: Work, name: str, version: Version, faults: Mapping[str, str]) -> None:
    """`version(fault)` stands in for the function `name`. `faults` says what each does wrong."""
    swapper = _Swapper(name, version, list(faults))
    status = pytest.main([FILENAME, "-q", "--tb=no"], plugins=[swapper])
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise work.failed("لم يجد pytest اختبارًا يشغّله. ابدأ اسم كل دالة اختبار بـ `test_`.")
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        raise work.failed(
            "تعذّر تشغيل اختباراتك. اكتبها دوال pytest عادية، دون `unittest.TestCase`."
        )
    if None in swapper.failures:
        message = "فشل أحد اختباراتك على النسخة السليمة. راجع ما ينتظره."
        raise work.failed(message, got=Words(swapper.failures[None]))
    for fault, what in faults.items():
        work.require(fault in swapper.failures, f"نجحت اختباراتك كلها على نسخة معيبة {what}.")
