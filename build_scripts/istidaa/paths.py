"""Where the course's sources are, in a checkout or in an installed wheel."""

from pathlib import Path

from platformdirs import user_cache_path

import toolcall

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "course").is_dir()

ROOT = _PACKAGE / "course" if _INSTALLED else _PACKAGE.parents[1]
DOCS = ROOT / "docs"
WEB = ROOT / "labs" / "web"
EXERCISES = ROOT / "labs" / "exercises"
REQUIREMENTS = ROOT / "requirements"
# The folder that holds toolcall, labworld and labkit.
LAB_PACKAGES = Path(toolcall.__file__).parents[1]

# An installed wheel may be read-only, so its downloads go to the user's cache.
WORK = user_cache_path("istidaa") if _INSTALLED else ROOT
NODE_MODULES = WORK / "node_modules"
CACHE = WORK / ".cache"
