"""What helps a learner write and follow code. Each comes on its first use."""

from istidaa.runtime.libraries.library import Library

_COMPLETION_PROBE = """
from labkit.editor.completion import complete, signature
for code in ("pri", "import json\\njson.", "{}.", "[].", "''.", "import typing\\ntyping."):
    complete(code, code.count("\\n") + 1, len(code.rpartition("\\n")[2]))
signature("print(", 1, 6)
"""

EDITOR = [
    Library(
        "problems",
        "مساعد المحرر",
        triggers=("labkit.editor.problems",),
        probe="from labkit.editor.problems import find_problems; find_problems('x')",
        owns=r"^labkit/editor/(?!.*completion)",
    ),
    Library(
        "completion",
        "الإكمال",
        triggers=("labkit.editor.completion",),
        needs=("problems",),
        probe=_COMPLETION_PROBE,
        owns=r"^labkit/editor/",
    ),
    Library("stepping", "أدوات الصفحة", triggers=("labkit.stepping",), owns=r"^labkit/stepping/"),
]
