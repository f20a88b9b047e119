# message: قائمة `required` تخصه
from toolcall import validate

book = {
    "type": "object",
    "properties": {"title": {"type": "string", "minLength": 1}},
}
schema = {
    "type": "object",
    "properties": {
        "card": {"type": "string", "pattern": "^M-[0-9]{4}$"},
        "books": {"type": "array", "items": book, "minItems": 1, "maxItems": 3},
        "days": {"type": "integer", "minimum": 1, "maximum": 30},
    },
    "required": ["card", "books"],
}
