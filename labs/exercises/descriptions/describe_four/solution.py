from labkit.workbench import examples, report

tools = {
    # الفنادق
    "book_hotel": "يحجز غرفة في فندق للإقامة ليلة أو أكثر.",
    # سيارات الأجرة
    "order_taxi": "يطلب سيارة أجرة بسائق لتوصيل الراكب.",
    # المطاعم
    "find_restaurant": "يقترح مطعمًا قريبًا للغداء أو العشاء.",
    # العيادات
    "book_doctor": "يحجز موعدًا عند طبيب في عيادة.",
}
report(tools, examples(tools))
