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
    "required": ["people", "period"],
}
definition = {
    "type": "function",
    "function": {
        "name": "book_room",
        "description": "يحجز قاعة مطالعة في المكتبة.",
        "parameters": schema,
    },
}

# وسائط خاطئة: يجب أن يرفضها مخططك
for problem in validate(schema, {"people": "أربعة"}):
    print(problem.message)
