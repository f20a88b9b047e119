"""Where the sources of this process's course are. Importing this settles which course that is."""

import sys

from platformdirs import user_cache_path

from istidaa.location import INSTALLED, PACKAGED, own_course

ROOT = own_course() or PACKAGED
DOCS = ROOT / "docs"
WEB = ROOT / "labs" / "web"
EXERCISES = ROOT / "labs" / "exercises"
REQUIREMENTS = ROOT / "requirements"
# The folder that holds toolcall, labworld and labkit. A wheel installs them beside istidaa.
LAB_PACKAGES = PACKAGED.parents[1] if INSTALLED and ROOT == PACKAGED else ROOT / "labs"
if ROOT != PACKAGED:
    # The build runs some of the labs' code, and it must be the code that it publishes.
    sys.path.insert(0, str(LAB_PACKAGES))

# Only a checkout keeps its own downloads. Every other course shares the user's cache.
WORK = ROOT if ROOT == PACKAGED and not INSTALLED else user_cache_path("istidaa")
NODE_MODULES = WORK / "node_modules"
CACHE = WORK / ".cache"
