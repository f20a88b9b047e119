import ast
import sys
from importlib import import_module

import pytest

from istidaa.runtime.vendor import installed
from labkit.compat import catalog, importing

FILES = {
    "__init__.py": "from .cat import Cat as Cat\nfrom .zoo import visit",
    "cat.py": "class Cat: pass",
    "dog.py": "class Dog: pass",
    "zoo.py": "from .dog import Dog\ndef visit():\n    from .cat import Cat\n    return Dog, Cat",
}


@pytest.fixture
def package(tmp_path, monkeypatch):
    (tmp_path / "pets").mkdir()
    for name, text in FILES.items():
        (tmp_path / "pets" / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(catalog, "LAZY_PACKAGES", ("pets.",))
    monkeypatch.setattr(catalog, "LAZY_MODULES", {"pets.zoo"})
    monkeypatch.setattr(sys, "meta_path", [importing.BrowserFinder({}), *sys.meta_path])
    yield import_module("pets")
    for name in ["pets", *(f"pets.{each}" for each in loaded())]:
        del sys.modules[name]


def loaded():
    return sorted(name.removeprefix("pets.") for name in sys.modules if name.startswith("pets."))


def test_a_part_is_imported_when_it_is_named(package):
    assert (loaded(), package.__all__) == ([], ["Cat", "visit"])
    visit = package.visit
    assert loaded() == ["zoo"]
    assert visit() == (package.dog.Dog, package.Cat)
    assert not hasattr(package, "Bird")


def test_a_submodule_is_an_attribute_without_an_import(package):
    assert package.dog.Dog.__name__ == "Dog"


def test_the_locked_sdks_lazy_packages_hold_nothing_but_imports():
    folders = [installed() / name.replace(".", "/") for name in catalog.LAZY_PACKAGES]
    files = [file for folder in folders for file in folder.rglob("__init__.py")]
    assert len(files) > 50
    for file in files:
        for node in ast.parse(file.read_bytes()).body:
            is_import = isinstance(node, ast.ImportFrom) and node.names[0].name != "*"
            assert is_import or ast.unparse(node).startswith("__all__ = ["), file
