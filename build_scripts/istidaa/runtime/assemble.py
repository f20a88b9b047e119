"""Puts the runtime together: the interpreter, the worker, the packs and their manifest."""

import json
import shutil
from pathlib import Path

from istidaa.runtime import course, packs
from istidaa.runtime.cache import cached, digest, forget_unused, write_hashed
from istidaa.runtime.engine import engine, scripts
from istidaa.runtime.libraries import LIBRARIES
from istidaa.runtime.probes import files_read
from istidaa.runtime.vendor import vendor_files, vendor_key


def build_runtime(site: Path) -> None:
    """Write site/assets/runtime. The same inputs always give the same bytes."""
    out = site / "assets" / "runtime"
    built = runtime_folder()
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(built, out)


def runtime_folder() -> Path:
    """The runtime for the sources as they are now, in the cache."""
    sources = course.read_sources()
    builder = sorted(Path(__file__).parent.glob("*.py"))
    key = digest(vendor_key(), scripts().name, course.sources_key(sources), *builder)
    return cached("build", key, lambda folder: _assemble(folder, sources)) / "runtime"


def _assemble(folder: Path, sources: course.Sources) -> None:
    imports = course.module_imports(sources)
    theirs, ours = vendor_files(), course.course_files(sources)
    standard = course.standard_modules(imports)
    read = {
        library.name: files_read(library, theirs | ours, standard if number == 0 else [])
        for number, library in enumerate(LIBRARIES)
    }
    all_packs = packs.vendor_packs(theirs, read) + packs.course_packs(ours)
    written = [packs.write_pack(pack) for pack in all_packs]

    out = folder / "runtime"
    engine_folder, assets = engine()
    index = out / write_hashed(out, "index", ".bin", packs.index(all_packs, written))
    for file in [*written, *(engine_folder / asset["file"] for asset in assets.values())]:
        (out / file.name).hardlink_to(file)
    manifest = {
        **assets,
        "worker": write_hashed(out, "worker", ".js", (scripts() / "browser.mjs").read_bytes()),
        "index": _asset(index),
        "libraries": [
            {
                "name": library.name,
                "label": library.label,
                "framework": library.framework,
                "setup": library.setup,
                "packs": [
                    _asset(file)
                    for pack, file in zip(all_packs, written, strict=True)
                    if library.name in pack.libraries
                ],
            }
            for library in LIBRARIES
        ],
        "triggers": course.triggers(imports),
    }
    text = json.dumps({"build": digest(json.dumps(manifest)), **manifest}, separators=(",", ":"))
    (out / "manifest.json").write_text(text)
    # Node reads a .js file as a module only below such a file.
    (folder / "package.json").write_text('{"type": "module"}')
    forget_unused()


def _asset(file: Path) -> dict[str, object]:
    size = file.stat().st_size
    return {"file": file.name, "size": size, "transfer": size}
