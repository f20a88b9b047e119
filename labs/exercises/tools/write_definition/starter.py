from toolcall import validate

schema = {
    "type": "object",
    "properties": {
        "people": {"type": "integer", "description": "عدد الحاضرين"},
    },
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
