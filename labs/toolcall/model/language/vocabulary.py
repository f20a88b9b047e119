"""Words that mean the same in Arabic and English: a group between commas, `_` inside a phrase."""

CURRENCIES = """
usd dollar دولار دولار_أمريكي, eur euro يورو أورو, gbp sterling إسترليني جنيه_إسترليني باوند,
sar riyal ريال ريال_سعودي, qar ريال_قطري ريال, omr ريال_عماني ريال, yer ريال_يمني ريال,
aed dirham درهم درهم_إماراتي دراهم, mad درهم_مغربي درهم دراهم, egp جنيه جنيه_مصري,
sdg جنيه_سوداني جنيه, jod dinar دينار دينار_أردني دنانير, kwd دينار_كويتي دينار دنانير,
bhd دينار_بحريني دينار, iqd دينار_عراقي دينار, tnd دينار_تونسي دينار, dzd دينار_جزائري دينار,
lyd دينار_ليبي دينار, lbp ليرة_لبنانية ليرة, syp ليرة_سورية ليرة, try lira ليرة_تركية ليرة,
jpy yen ين ين_ياباني, cny yuan يوان, inr rupee روبية, chf franc فرنك, rub ruble روبل,
cad دولار_كندي canadian_dollar, aud دولار_أسترالي australian_dollar, btc bitcoin بيتكوين بتكوين
"""

LANGUAGES = """
ar arabic عربي, en english إنجليزي إنكليزي إنقليزي, fr french فرنسي فرنساوي, es spanish إسباني,
de german ألماني, it italian إيطالي, tr turkish تركي, ru russian روسي, zh chinese صيني,
ja japanese ياباني, fa persian فارسي, ur urdu أردية أوردو, hi hindi هندي, pt portuguese برتغالي,
ko korean كوري
"""

UNITS = """
second sec ثانية ثواني ثوان, minute min دقيقة دقائق, hour hr hourly ساعة, day daily يوم أيام,
week weekly أسبوع أسابيع, month monthly شهر أشهر شهور, night ليلة ليال ليالي,
year yearly annual annually سنة سنوات سنين عام أعوام سنوي,
meter metre m متر أمتار م, kilometer kilometre km كيلومتر كم كلم كيلو_متر,
centimeter cm سنتيمتر سنتمتر سم, millimeter mm مليمتر ملم, mile mi ميل أميال,
foot feet ft قدم أقدام, inch بوصة إنش, kilogram kg كيلوغرام كيلوجرام كغ كجم كغم كيلو_غرام كيلو,
gram g غرام جرام غ جم, pound lb lbs رطل أرطال باوند, ounce oz أونصة أوقية, ton طن أطنان,
liter litre l لتر, milliliter ml مليلتر مل, gallon جالون غالون, cup كوب أكواب,
celsius c metric مئوي سيلزيوس سلسيوس, fahrenheit f imperial فهرنهايت فهرنهيت,
kelvin كلفن, degree درجة, volt voltage فولت جهد, ampere amp أمبير, watt واط وات, ohm أوم,
calorie سعرة سعرات, percent percentage مئوية بالمئة بالمائة
"""

COMMON = """
high عالي مرتفع قصوى, low منخفض, medium متوسط وسط, urgent عاجل مستعجل طارئ, normal عادي,
small صغير, large big كبير, short قصير, long طويل, fast quick express سريع, slow بطيء,
standard قياسي عادي, full كامل, summary summarize brief ملخص لخص تلخيص مختصر موجز اختصر,
detail detailed تفصيل تفاصيل مفصل, open opened مفتوح افتح, closed close مغلق أغلق سكر,
on شغل تشغيل ولع أشعل, off أطفئ إطفاء طفي اطفي, lock اقفل قفل, start ابدأ بداية بدء,
stop أوقف إيقاف وقف, end نهاية انتهاء, pending معلق انتظار, done completed مكتمل منجز منتهي,
cancelled canceled cancel ملغى إلغاء ألغ, active نشط, all كل جميع, new جديد,
asc ascending تصاعدي, desc descending تنازلي, newest latest recent أحدث, oldest أقدم,
add addition sum plus اجمع جمع مجموع زائد أضف, subtract minus اطرح طرح ناقص,
multiply times اضرب ضرب, divide اقسم قسمة, delete remove احذف حذف امسح, create أنشئ إنشاء,
update حدث تحديث عدل, read اقرأ قراءة, write اكتب كتابة, search ابحث بحث, send أرسل إرسال ابعث,
save note record احفظ حفظ دون سجل تدوين ملاحظة, buy اشتر شراء, sell بع بيع,
economy اقتصادي سياحي اقتصاد, business أعمال, first أول أولى, second ثاني, third ثالث, last أخير,
cash نقد نقدا كاش, card بطاقة, transfer تحويل حوالة, delivery توصيل, pickup استلام,
car driving سيارة قيادة, walking walk مشي سيرا, bus حافلة باص, train قطار, bike cycling دراجة,
flight plane طائرة رحلة طيران, red أحمر حمراء, green أخضر خضراء, blue أزرق زرقاء,
yellow أصفر صفراء, white أبيض بيضاء, black أسود سوداء, male ذكر رجل, female أنثى امرأة,
sport رياضة رياضي, politics سياسة, technology tech تقنية تكنولوجيا, health صحة, science علوم علم,
history تاريخ, culture ثقافة, art فن فنون, music موسيقى, poetry شعر, novel رواية,
food طعام أكل, travel سفر, work عمل شغل, personal شخصي, home منزل بيت, family عائلة عائلي,
email mail بريد إيميل, sms نصية, phone هاتف جوال, image photo صورة صور, video فيديو,
text نص, file ملف, page صفحة, link url رابط روابط, book كتاب كتب, author مؤلف كاتب,
title عنوان,
subject topic موضوع مجال, birthplace born ولد مولود ميلاد, died death توفي وفاة وفاته مات,
name اسم أسماء, id معرف رقم, city مدينة مدن, country دولة بلد دول بلدان,
customer client عميل عملاء زبون زبائن, order طلب طلبية, product item منتج سلعة صنف,
employee موظف, user مستخدم, student طالب طلاب, member عضو أعضاء, loan قرض إعارة قروض,
salary راتب رواتب, department قسم أقسام, category genre فئة تصنيف, status حالة, stock مخزون,
sale مبيعات, invoice فاتورة فواتير, article مقال, library مكتبة, population سكان,
person people guest passenger شخص أشخاص أفراد ضيف ضيوف راكب ركاب مسافر نفر أنفار,
adult بالغ كبار, child children kid طفل أطفال, room غرفة غرف, seat مقعد مقاعد,
ticket تذكرة تذاكر, star نجمة نجوم, rating تقييم, result نتيجة نتائج, copy copies نسخة نسخ,
price cost سعر أسعار ثمن تكلفة, amount مبلغ, quantity qty كمية, count number num عدد,
total إجمالي مجموع, budget ميزانية, discount خصم, tax vat ضريبة, tip إكرامية بقشيش,
rate معدل نسبة, interest فائدة, bill فاتورة, balance رصيد, age عمر, weight وزن, mass كتلة,
height ارتفاع طول, length طول, width عرض, depth عمق, radius قطر, base قاعدة أساس, side ضلع,
exponent power أس قوة, area مساحة, volume حجم صوت, size حجم مقاس, distance مسافة,
speed velocity سرعة, acceleration تسارع, time وقت زمن, duration period مدة فترة,
temperature temp حرارة, humidity رطوبة, wind رياح, pressure ضغط, brightness سطوع إضاءة,
weather condition طقس جو, initial ابتدائي أولي, final نهائي, level مستوى, floor طابق,
min minimum أدنى least, max maximum أقصى most, latitude lat خط_العرض, longitude lon lng خط_الطول,
coordinates إحداثيات, vegetarian vegan نباتي, spicy حار, hot ساخن حار, cold cool بارد تبريد,
heat تدفئة, breakfast فطور إفطار, lunch غداء, dinner عشاء, single مفرد فردي, double مزدوج,
suite جناح, direct مباشر, private خاص, public عام, formal رسمي, available متاح متوفر,
gift هدية, insurance تأمين, notify notification إشعار تنبيه, repeat recurring تكرار متكرر,
unread مقروء, cheese جبن, sugar سكر, milk حليب, coffee قهوة, tea شاي, bug خلل عطل,
light lamp نور ضوء إضاءة مصباح لمبة, match game مباراة, team فريق, recipe وصفة طريقة,
stock share سهم أسهم, news أخبار خبر, meeting اجتماع, event appointment موعد حدث, hotel فندق,
fajr فجر, dhuhr ظهر, asr عصر, maghrib مغرب, isha عشاء, gold ذهب, silver فضة,
hijri هجري, gregorian ميلادي, kitchen مطبخ, bedroom نوم, living معيشة صالة,
easy سهل, hard صعب
"""

# Words that carry no topic.
FILLER = """
في من إلى الى على عن مع عند أو أم ثم و ب ل ك ف ما ماذا هل كم كيف أين متى لماذا هو هي هم أنا نحن أنت
هذا هذه ذلك تلك هناك هنا الذي التي أن إن إذا لو كان كانت يكون تكون يتم سيتم تم قد لقد لا لم لن
لي لنا
له لها به بها فيه فيها عنه عنها منه منها أي بين حتى خلال بعد قبل لدي عندي يا فضلك سمحت رجاء أرجو
ممكن يمكن يمكنك أريد أود أحتاج أبغى أبي ابغا بدي عايز عاوز بغيت ودي شو ايش وش شنو إيه كام قديش شلون
عندكم عندك لديكم لديك يوجد توجد معرفة أعرف
وين فين الآن حاليا جدا أيضا كمان فقط شكرا يبلغ تبلغ قدره قدرها مقداره يساوي تساوي
the a an of in on at to for from by with and or is are was were be it its this that these those
i me my we our you your what which who how when where please can could would will do does if as
about want need there now then some
"""

# Verbs that open a request, and so a new part of one.
COMMANDS = """
ابحث دور فتش جد أوجد اقرأ اقرا افتح اجلب هات جيب اعرض أظهر أرني وريني أعطني اعطيني عطني أخبرني خبرني
قل قول قولي احسب حول ترجم لخص أرسل ابعث ابعت راسل اكتب دون سجل احفظ خزن أضف ضيف ضع حط احذف امسح
ألغ ألغي احجز اطلب ذكرني نبهني اضبط شغل أطفئ طفي أوقف أغلق أنشئ اعمل سوي حدث عدل غير تحقق تأكد
افحص شوف
استعلم نفذ استخرج قارن رتب اجمع اطرح اضرب اقسم
اتصل ادفع اشتر انشر شارك حمل نزل اذكر اسرد صحيني أيقظني
بلغ أبلغ أخبر اقترح تتبع انسخ انقل قم استخدم استدع حدد عرف اشرح
search find look read open fetch get show list give tell calculate compute convert translate
summarize summarise send email mail forward write note save record store add put delete remove drop
cancel book order remind set play turn stop create make update check run execute query call post use
"""

QUESTIONS = (
    "ما ماذا كم كيف أين متى هل شو ايش وش شنو إيه كام قديش شلون وين فين what how when where who"
)
