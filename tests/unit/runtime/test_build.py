import json
import re

import pytest
import zstandard

from istidaa.errors import CourseError
from istidaa.runtime import build_runtime, bundled_licences, cache, course, vendor


@pytest.fixture(scope="module")
def runtime(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build_runtime(site)
    return site / "assets/runtime"


def test_every_name_holds_the_hash_of_its_content(runtime):
    for file in runtime.iterdir():
        assert file.name == "manifest.json" or cache.digest(file)[:10] in file.name


def test_the_runtime_fits_the_offline_budget(runtime):
    assert sum(file.stat().st_size for file in runtime.iterdir()) < 64e6


def test_no_pack_names_the_machine_that_built_it(runtime):
    for pack in runtime.glob("*.bin"):
        assert str(cache.FOLDER).encode() not in zstandard.decompress(pack.read_bytes()), pack.name


def test_the_first_validation_fetches_no_larger_library(runtime):
    triggers = json.loads((runtime / "manifest.json").read_text())["triggers"]
    assert triggers["toolcall.validate"] == ["jsonschema"]
    assert "labkit.runner" not in triggers


def test_compiling_again_gives_the_same_bytes_and_leaves_other_modules_alone(tmp_path):
    def compiled(folder, other):
        cache.write(folder / "kept.py", b"WORDS = {'a', 'b', 'c'}\nprint('a' in {'a', 'b', 'c'})")
        cache.write(folder / "other.py", other)
        course.compile_into(folder, vendor.compiler(), cache.files_in(vendor.stdlib()))
        return next(folder.glob("__pycache__/kept.*")).read_bytes()

    assert compiled(tmp_path / "a", b"x = 1") == compiled(tmp_path / "b", b"x = 22")


def test_needs_follow_imports_through_our_modules_but_not_into_functions():
    imports = course.module_imports(
        {
            "pkg/__init__.py": b"",
            "pkg/inner.py": b"from pydantic import BaseModel",
            "pkg/outer.py": b"from . import inner",
            "pkg/lazy.py": b"def later():\n    import crewai",
        }
    )
    triggers = course.triggers(imports)
    assert triggers["pkg.outer"] == ["pydantic"]
    assert "pkg.lazy" not in triggers


def test_a_syntax_error_names_the_file_and_line():
    with pytest.raises(CourseError, match=r"half\.py, line 2"):
        course.module_imports({"toolcall/half.py": b"x = 1\ndef ("})


def test_a_failed_step_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)

    def fail(folder):
        (folder / "half").touch()
        raise CourseError("interrupted")

    with pytest.raises(CourseError):
        cache.cached("step", "key", fail)
    folder = cache.cached("step", "key", lambda folder: (folder / "whole").touch())
    assert [file.name for file in folder.iterdir()] == ["whole"]
    assert cache.cached("step", "key", fail) == folder


def test_every_locked_package_has_a_licence_with_its_text():
    def plain(name):
        return re.sub(r"[-_.]", "-", name.lower())

    locks = vendor.LOCK.read_text() + vendor.PORTABLE.read_text()
    locked = set(re.findall(r"^([\w.-]+)==", locks, re.MULTILINE))
    licences = bundled_licences()
    assert {plain(licence.name) for licence in licences} >= locked | {"pyodide", "cpython"}
    assert [each.name for each in licences if not each.id or len(each.text) < 200] == []
