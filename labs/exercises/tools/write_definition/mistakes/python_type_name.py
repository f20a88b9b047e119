# message: المخطط نفسه غير صالح
from toolcall import validate

schema = {
    "type": "object",
    "properties": {
        "people": {"type": "integer", "description": "عدد الحاضرين"},
        "period": {
            "type": "string",
            "enum": ["morning", "evening"],
            "description": "فترة الحجز: صباحًا أو مساءً",
        },
        "projector": {
            "type": "bool",
            "description": "هل يلزم جهاز عرض؟",
        },
    },
    "required": ["people", "period"],
}
