# message: لم تكفِ الإصابات
from labkit.workbench import pick

# يبحث عن رحلات الطيران
flights = "bahth_rihlat"
# يحجز موعدًا عند طبيب
doctor = "hajz_tabib"
# يترجم نصًا
translation = "tarjama"
# يبحث عن الكتب
books = "bahth_kutub"
