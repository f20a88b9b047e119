from labkit.workbench import report

tools = {
    "track_order": (
        "يتتبع شحنة الطلب: أين وصل الطرد ومتى يُسلَّم."
        " لا تستعمله للإلغاء أو لتغيير العنوان؛"
        " استعمل contact_support."
    ),
    "contact_support": "يفتح تذكرة عند موظف خدمة الزبائن.",
}
cases = [
    ("أين وصلت شحنتي؟", "track_order"),
    ("فيني ألغي الطلبية اللي عملتها الصبح؟", "contact_support"),
    ("Please cancel order 8821", "contact_support"),
    ("غيّر عنوان التوصيل إلى حي النزهة", "contact_support"),
]
report(tools, cases)
