# message: يرفض بعض المزوّدين
from labkit.workbench import pick

# يبحث عن رحلات الطيران
flights = "flights.search"
# يحجز موعدًا عند طبيب
doctor = "doctor.book"
# يترجم نصًا
translation = "text.translate"
# يبحث عن الكتب
books = "books.search"
