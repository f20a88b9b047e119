# message: بأسمائها
from labkit.workbench import examples, report

tools = {
    # الفنادق
    "book_hotel": "يحجز غرفة في فندق.",
    # سيارات الأجرة
    "get_taxi": "يطلب سيارة أجرة.",
    # المطاعم
    "find_restaurant": "يبحث عن مطعم.",
    # العيادات
    "book_doctor": "يحجز موعدًا عند طبيب.",
}
