"""A call's arguments: reading their JSON text, and converting their digits."""

from toolcall.arguments.digits import Change, convert_digits, to_ascii_digits
from toolcall.arguments.parsing import MAX_LENGTH, ArgumentsError, parse_arguments, parse_json

__all__ = [
    "MAX_LENGTH",
    "ArgumentsError",
    "Change",
    "convert_digits",
    "parse_arguments",
    "parse_json",
    "to_ascii_digits",
]
