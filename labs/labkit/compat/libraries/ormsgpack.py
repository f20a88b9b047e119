"""The part of `ormsgpack` that LangGraph's checkpoints use, on pure-Python `msgpack`.

It always behaves as with the options that LangGraph passes: keys of any type, and dataclasses,
dates, enums and UUIDs handed to `default`.
"""

from collections.abc import Callable
from enum import Enum
from typing import Any

import msgpack  # type: ignore[import-not-found]

OPT_NON_STR_KEYS = 1
OPT_PASSTHROUGH_DATACLASS = 2
OPT_PASSTHROUGH_DATETIME = 4
OPT_PASSTHROUGH_ENUM = 8
OPT_PASSTHROUGH_UUID = 16
OPT_REPLACE_SURROGATES = 32

Ext = msgpack.ExtType
MsgpackEncodeError = TypeError
MsgpackDecodeError = ValueError
_PLAIN_TYPES: tuple[type, ...] = (dict, list, str, int)


def packb(value: Any, *, default: Callable[[Any], Any], option: int = 0) -> bytes:
    def simplify(item: Any) -> Any:
        if type(item) is tuple:
            return list(item)
        if type(item) is int:
            raise TypeError("Integer exceeds 64-bit range")
        for plain in _PLAIN_TYPES:
            if isinstance(item, plain) and not isinstance(item, Enum):
                return plain(item)
        return default(item)

    packed: bytes = msgpack.packb(
        value, default=simplify, strict_types=True, unicode_errors="replace"
    )
    return packed


def unpackb(data: bytes, *, ext_hook: Callable[[int, bytes], Any] = Ext, option: int = 0) -> Any:
    return msgpack.unpackb(
        data,
        ext_hook=ext_hook,
        strict_map_key=False,
        object_pairs_hook=lambda pairs: {_hashable(key): value for key, value in pairs},
    )


def _hashable(key: Any) -> Any:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key
