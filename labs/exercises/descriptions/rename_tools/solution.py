from labkit.workbench import pick

# يبحث عن رحلات الطيران
flights = "search_flights"
# يحجز موعدًا عند طبيب
doctor = "book_doctor"
# يترجم نصًا
translation = "translate_text"
# يبحث عن الكتب
books = "search_books"
# جرّب الأسماء
tools = dict.fromkeys([flights, doctor, translation, books], "")
for request in [
    "فيه طيارة لأسوان بكرة الصبح؟",
    "أريد موعدًا عند طبيب أسنان",
    "ترجملي هالرسالة عالألماني",
    "أدور كتاب عن تاريخ عُمان",
]:
    print(request, pick(request, tools, required=True), sep="\n")
