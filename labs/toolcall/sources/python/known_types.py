"""The only names that a pasted hint is ever looked up among."""

import datetime
import decimal
import pathlib
import uuid
from typing import Any, Optional, Union

import pydantic

PYDANTIC_TYPES = (
    *("HttpUrl", "AnyUrl", "PositiveInt", "NonNegativeInt", "PositiveFloat", "NonNegativeFloat"),
    *("StrictInt", "StrictStr", "StrictBool", "StrictFloat"),
)
TYPES: dict[str, Any] = {
    **{kind.__name__: kind for kind in (str, int, float, bool, bytes, list, dict, set, tuple)},
    **{kind.__name__: kind for kind in (datetime.date, datetime.time, datetime.datetime)},
    **{kind.__name__: kind for kind in (datetime.timedelta, decimal.Decimal, uuid.UUID)},
    **{name: getattr(pydantic, name) for name in PYDANTIC_TYPES},
    "List": list,
    "Sequence": list,
    "Dict": dict,
    "Mapping": dict,
    "Set": set,
    "Tuple": tuple,
    "Any": Any,
    "object": Any,
    "Path": pathlib.PurePosixPath,
    "Union": Union,
    "Optional": Optional,
}
