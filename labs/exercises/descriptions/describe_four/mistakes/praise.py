# message: لم تكفِ الإصابات
from labkit.workbench import examples, report

tools = {
    # الفنادق
    "book_hotel": "أداة قوية وسريعة للحجز.",
    # سيارات الأجرة
    "order_taxi": "أداة قوية وسريعة للطلب.",
    # المطاعم
    "find_restaurant": "أداة قوية وسريعة للبحث.",
    # العيادات
    "book_doctor": "أداة قوية وسريعة للحجز.",
}
