# message: طلبات تغيير العنوان لا تصل
from labkit.workbench import report

tools = {
    "track_order": (
        "يتتبع شحنة الطلب: أين وصل الطرد ومتى يُسلَّم."
        " لا تستعمله للإلغاء؛ استعمل contact_support."
    ),
    "contact_support": "يفتح تذكرة عند موظف خدمة الزبائن.",
}
