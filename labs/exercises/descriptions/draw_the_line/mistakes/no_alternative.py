# message: طلبات الإلغاء لا تصل
from labkit.workbench import report

tools = {
    "track_order": (
        "يتتبع شحنة الطلب: أين وصل الطرد ومتى يُسلَّم."
        " لا تستعمله للإلغاء أو لتغيير العنوان."
    ),
    "contact_support": "يفتح تذكرة عند موظف خدمة الزبائن.",
}
