from labkit.workbench import examples, report

tools = {
    # الفنادق
    "book_hotel": "ينفّذ الحجوزات.",
    # سيارات الأجرة
    "order_taxi": "يرسل طلبًا إلى الخدمة.",
    # المطاعم
    "find_restaurant": "يجلب النتائج.",
    # العيادات
    "book_doctor": "يضيف سجلًا جديدًا.",
}
report(tools, examples(tools))
