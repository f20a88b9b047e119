"""Puts the runtime together: the interpreter, the worker, the packs and their manifest."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from istidaa.runtime import course, packs
from istidaa.runtime.cache import cached, digest, forget_unused, write_hashed
from istidaa.runtime.engine import engine, scripts
from istidaa.runtime.index import index
from istidaa.runtime.libraries import LIBRARIES, Library
from istidaa.runtime.outlines import outline_packs
from istidaa.runtime.probes import files_read
from istidaa.runtime.reach import optional_packs
from istidaa.runtime.vendor import vendor_files, vendor_key

# Each takes a core and a few hundred megabytes.
PROBES_AT_ONCE = 2
OPTIONAL = "optional.json"


def build_runtime(site: Path) -> None:
    """Write site/assets/runtime. The same inputs always give the same bytes."""
    out = site / "assets" / "runtime"
    built = runtime_folder()
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(built, out)


def runtime_folder() -> Path:
    """The runtime for the sources as they are now, in the cache."""
    sources = course.read_sources()
    builder = sorted(Path(__file__).parent.rglob("*.py"))
    key = digest(vendor_key(), scripts().name, course.sources_key(sources), *builder)
    return cached("build", key, lambda folder: _assemble(folder, sources)) / "runtime"


def read_optional_packs() -> dict[str, list[str]]:
    found: dict[str, list[str]] = json.loads((runtime_folder().parent / OPTIONAL).read_text())
    return found


def _assemble(folder: Path, sources: course.Sources) -> None:
    imports = course.module_imports(sources)
    theirs, ours = vendor_files(), course.course_files(sources)
    standard = course.standard_modules(imports)

    def probe(library: Library) -> tuple[str, set[str]]:
        also_import = standard if library is LIBRARIES[0] else []
        return library.name, files_read(library, theirs | ours, also_import)

    with ThreadPoolExecutor(PROBES_AT_ONCE) as pool:
        read = dict(pool.map(probe, LIBRARIES))
    all_packs = packs.vendor_packs(theirs, read) + packs.course_packs(ours) + outline_packs(theirs)
    listing, written = index(all_packs, [packs.write_pack(pack) for pack in all_packs])

    out = folder / "runtime"
    engine_folder, assets = engine()
    index_file = packs.compressed_file("index", ".bin", listing)
    # A quarter smaller than a host's gzip makes it. The suffix keeps hosts' rules for it in force.
    interpreter = (engine_folder / assets["wasm"]["file"]).read_bytes()
    wasm = packs.compressed_file("pyodide-zstd", ".wasm", interpreter)
    loader = engine_folder / assets["loader"]["file"]
    out.mkdir()
    for file in [*(pack.file for pack in written), index_file, wasm, loader]:
        (out / file.name).hardlink_to(file)
    manifest = {
        "loader": assets["loader"],
        "wasm": _asset(wasm),
        "worker": write_hashed(out, "worker", ".js", (scripts() / "browser.mjs").read_bytes()),
        "index": _asset(index_file),
        "libraries": [
            {
                "name": library.name,
                "label": library.label,
                "framework": library.framework,
                "setup": library.setup,
                "packs": [_asset(pack.file) for pack in written if library.name in pack.libraries],
            }
            for library in LIBRARIES
        ],
        "triggers": course.triggers(imports),
    }
    text = json.dumps({"build": digest(json.dumps(manifest)), **manifest}, separators=(",", ":"))
    (out / "manifest.json").write_text(text)
    (folder / OPTIONAL).write_text(json.dumps(optional_packs(all_packs, written, read)))
    # Node reads a .js file as a module only below such a file.
    (folder / "package.json").write_text('{"type": "module"}')
    forget_unused()


def _asset(file: Path) -> dict[str, object]:
    size = file.stat().st_size
    return {"file": file.name, "size": size, "transfer": size}
