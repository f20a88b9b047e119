# message: كما كان
from labkit.workbench import report

tools = {
    "track_order": (
        "يتتبع شحنة الطلب: أين وصل الطرد ومتى يُسلَّم."
    ),
    "contact_support": "يلغي الطلب أو يغيّر عنوانه.",
}
