"""Builds the Python that runs in the page, and runs it under Node. See docs/dev/runtime.md."""

from istidaa.runtime.assemble import build_runtime
from istidaa.runtime.host import HostError, PyodideHost
from istidaa.runtime.licences import Licence, bundled_licences

__all__ = ["HostError", "Licence", "PyodideHost", "build_runtime", "bundled_licences"]
