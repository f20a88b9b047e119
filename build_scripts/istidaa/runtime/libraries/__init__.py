"""The units in which the page fetches Python, and what makes it fetch each."""

from istidaa.runtime.libraries.basics import BASICS
from istidaa.runtime.libraries.editor import EDITOR
from istidaa.runtime.libraries.frameworks import FRAMEWORKS
from istidaa.runtime.libraries.library import Library
from istidaa.runtime.libraries.production import PRODUCTION
from istidaa.runtime.libraries.sdks import SDKS

__all__ = ["BASICS", "LIBRARIES", "Library"]

# Each comes after those it needs. The first is always loaded.
LIBRARIES = [*BASICS, *FRAMEWORKS, *SDKS, *PRODUCTION, *EDITOR]
