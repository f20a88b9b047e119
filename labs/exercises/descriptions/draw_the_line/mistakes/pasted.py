# message: طلبات منقولة
from labkit.workbench import report

tools = {
    "track_order": (
        "يتتبع شحنة الطلب: أين وصل الطرد ومتى يُسلَّم."
        " لا تستعمله في: ألغِ طلبي الأخير قبل أن يُشحن،"
        " غيّر عنوان التوصيل إلى حي النزهة؛ استعمل contact_support."
    ),
    "contact_support": "يفتح تذكرة عند موظف خدمة الزبائن.",
}
