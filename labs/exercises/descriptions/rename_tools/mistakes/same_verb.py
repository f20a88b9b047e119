# message: تشترك أداتان
from labkit.workbench import pick

# يبحث عن رحلات الطيران
flights = "search"
# يحجز موعدًا عند طبيب
doctor = "book"
# يترجم نصًا
translation = "translate"
# يبحث عن الكتب
books = "search"
