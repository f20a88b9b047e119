"""Bundles labs/web into assets/app: small entry scripts, a chunk a widget, one stylesheet."""

import json
import shutil
from pathlib import Path
from typing import Any

from istidaa import node
from istidaa.paths import LAB_PACKAGES, NODE_MODULES, WEB

ARABIC = "U+0600-06FF, U+0750-077F, U+08A0-08FF, U+200C-200F, U+FB50-FDFF, U+FE70-FEFC"
LATIN = "U+0000-00FF, U+2000-200B, U+2010-206F, U+20AC, U+2191, U+2193, U+2212"
PLEX = "@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic"
MONO = "@fontsource-variable/jetbrains-mono/files/jetbrains-mono"
FONTS = [
    ("IBM Plex Sans Arabic", "400", ARABIC, f"{PLEX}-arabic-400-normal.woff2"),
    ("IBM Plex Sans Arabic", "600 700", ARABIC, f"{PLEX}-arabic-600-normal.woff2"),
    ("IBM Plex Sans Arabic", "400", LATIN, f"{PLEX}-latin-400-normal.woff2"),
    ("IBM Plex Sans Arabic", "600 700", LATIN, f"{PLEX}-latin-600-normal.woff2"),
    ("Reem Kufi", "600", ARABIC, "@fontsource/reem-kufi/files/reem-kufi-arabic-600-normal.woff2"),
    ("JetBrains Mono", "100 800", LATIN, f"{MONO}-latin-wght-normal.woff2"),
]
# A script imports such a sheet as text, so that only the pages that use it download it.
LAZY_STYLES = ".lazy.css"

# A widget may import a data file of labkit, which in a wheel is not beside labs/web.
_RUN_ESBUILD = """
const filter = /^([.][.][/])+(labkit|labworld|toolcall)[/]/;
const locate = ({ path }) => ({ path: require("path").join(labs, path.replace(filter, "$2/")) });
const plugins = [{ name: "labs", setup: (build) => build.onResolve({ filter }, locate) }];
for (const build of builds) {
  require("esbuild").build({ ...build, plugins }).catch(() => process.exit(1));
}
"""


def bundle_scripts(site: Path) -> None:
    out = site / "assets" / "app"
    out.mkdir(parents=True, exist_ok=True)
    features = sorted(entry.parent.name for entry in WEB.glob("site/*/index.ts"))
    # The theme comes first, so that a widget's rules win over it.
    sheets = sorted(WEB.rglob("[!.]*.css"), key=lambda sheet: (sheet.parent.name != "theme", sheet))
    common = [sheet for sheet in sheets if not sheet.name.endswith(LAZY_STYLES)]
    imports = [f'@import "./{sheet.relative_to(WEB).as_posix()}";' for sheet in common]
    esbuild(
        {
            "entryPoints": [str(WEB / "main.ts"), str(WEB / "early.ts")],
            "outdir": str(out),
            "format": "esm",
            "splitting": True,
            "loader": {LAZY_STYLES: "text"},
            "define": {"SITE_FEATURES": json.dumps(features)},
        },
        {
            "stdin": {
                "contents": "\n".join(imports + _font_faces(out)),
                "loader": "css",
                "resolveDir": str(WEB),
            },
            "outfile": str(out / "style.css"),
            "external": ["*.woff2"],
        },
        _sandbox_worker(out),
    )


def _sandbox_worker(out: Path) -> dict[str, Any]:
    """The class page's worker is one file, since it may fetch nothing."""
    info = json.loads((NODE_MODULES / "pyodide" / "pyodide-lock.json").read_text())["info"]
    return {
        "entryPoints": [str(WEB / "sandbox" / "worker.ts")],
        "outfile": str(out / "sandbox.js"),
        "format": "esm",
        "external": ["node:*", "ws"],
        # As for the labs' worker, in runtime/engine.py.
        "define": {"WasmOffsetConverter": "true", "PYODIDE_INFO": json.dumps(info)},
    }


def esbuild(*builds: dict[str, Any]) -> None:
    """Run esbuild once for each set of options, on top of the site's common ones."""
    common = {
        "bundle": True,
        "minify": True,
        "charset": "utf8",
        "target": ["chrome100", "firefox114", "safari16.4"],
        "nodePaths": [str(NODE_MODULES)],
    }
    options = [common | build for build in builds]
    script = f"const [builds, labs] = {json.dumps([options, str(LAB_PACKAGES)])};{_RUN_ESBUILD}"
    node.run([node.program("node"), "--input-type=commonjs"], NODE_MODULES.parent, script)


def _font_faces(out: Path) -> list[str]:
    faces = []
    for family, weight, characters, file in FONTS:
        name = Path(file).name
        shutil.copyfile(NODE_MODULES / file, out / name)
        faces.append(
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap;'
            f' src: url("./{name}") format("woff2"); unicode-range: {characters}; }}'
        )
    return faces
