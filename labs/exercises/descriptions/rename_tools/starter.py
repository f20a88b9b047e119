from labkit.workbench import pick

# يبحث عن رحلات الطيران
flights = "srch_fl"
# يحجز موعدًا عند طبيب
doctor = "hajz_tabib"
# يترجم نصًا
translation = "proc_txt"
# يبحث عن الكتب
books = "tool_4"
# جرّب الأسماء
tools = dict.fromkeys([flights, doctor, translation, books], "")
for request in [
    "فيه طيارة لأسوان بكرة الصبح؟",
    "أريد موعدًا عند طبيب أسنان",
    "ترجملي هالرسالة عالألماني",
    "أدور كتاب عن تاريخ عُمان",
]:
    print(request, pick(request, tools, required=True), sep="\n")
