# message: في القائمة `required`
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
            "type": "boolean",
            "description": "هل يلزم جهاز عرض؟",
        },
    },
}
