"""How people say the values that enums often hold. `language.vocabulary` has the plainer pairs."""

from toolcall.model.language.text import fold

ON = "شغل تشغيل فعل تفعيل افتح ولع أشعل شعل علق خدم ضوي نور enable"
OFF = (
    "عطل تعطيل أوقف وقف إيقاف أطفئ إطفاء طفي اطفي طف أغلق سكر صك سد اقفل بند بطل حبس شيل ألغ الغي "
    "إلغاء افصل اقطع كفاية بلاش disable"
)
_GROUPS = f"""
on enable enabled activate: {ON}, off disable disabled deactivate: {OFF},
start begin play resume: ابدأ ابدا بلش شغل كمل استأنف تابع, stop end pause: {OFF} أنه خلص,
open unlock: افتح حل فك, close closed lock: سكر صك سد اقفل أغلق,
up increase raise: ارفع علي زود زيد كبر فوق أعلى طلع,
down decrease lower: اخفض وطي قلل نقص صغر تحت نزل,
left: يسار شمال أيسر ليسر, right: يمين أيمن ليمن, forward front: أمام قدام جدام لقدام,
back backward rear: خلف وراء ورا لورا, next: تالي اللي_بعده, previous prev: سابق اللي_قبله,
north: شمال, south: جنوب, east: شرق, west: غرب,
asc ascending: من_الأصغر من_الأقل من_الأقدم من_الأرخص أبجدي من_الصغير,
desc descending: من_الأكبر من_الأعلى من_الأكثر من_الأحدث من_الأغلى من_الكبير,
high urgent critical: عاجل مستعجل ضروري طارئ حرج قصوى عالي, low: واطي بسيط خفيف,
small s: صغير زغير سمول, medium m: وسط متوسط ميديم, large l: كبير لارج, xl: إكس_لارج,
beginner basic: مبتدئ من_الصفر أساسيات, intermediate: متوسط, advanced expert: متقدم محترف,
day daily: يومي كل_يوم, week weekly: أسبوعي كل_أسبوع, month monthly: شهري كل_شهر,
year yearly annual: سنوي كل_سنة, once: مرة_واحدة, morning: صباح صبح صباحي, afternoon: ظهر عصر,
evening: مساء مسا مسائي عشية, night: ليل ليلي,
breakfast: فطرت أفطرت ريوق ترويقة فطار, lunch: غدا تغديت اتغديت, dinner: عشا تعشيت اتعشيت,
view read viewer readonly: عرض قراءة مشاهدة اطلاع يشوف, edit write editor: تعديل تحرير يعدل,
admin: مدير مشرف أدمن, public: للجميع للكل علني, private: سري لي_وحدي,
lost: ضاع ضاعت ضيعت أضعت ضايع فقدت مفقود فاقد خسرنا خسارة, won: كسبنا ربحنا فزنا,
stolen: سرق انسرق انسرقت اتسرقت مسروق سرقة,
damaged broken defective: تالف تلف مكسور انكسر انكسرت اتكسرت خربان بايظ معطل خاسر عيب,
late overdue delayed: متأخر تأخير, returned: معاد مرجع مرتجع أعيدت مسترجع,
approved accepted approve accept: وافق اقبل مقبول معتمد اعتمد, rejected reject declined: ارفض مرفوض,
paid: مدفوع مسدد, unpaid: غير_مدفوع غير_مسدد, shipped: مشحون, delivered: مسلم وصلت,
done complete completed finished: خلصت خلصان أنجزت انتهيت, progress: قيد_التنفيذ جاري,
happy: سعيد مبسوط فرحان مستانس, sad: حزين زعلان متضايق, angry: غاضب معصب متعصب,
anxious: قلقان متوتر قلق, positive: إيجابي ممتاز رائع, negative: سلبي سيئ, neutral: محايد,
cash: كاش نقدي, card credit: كارت فيزا كرت شبكة, window: شباك نافذة دريشة, aisle: ممر,
pie: دائري, bar: أعمدة, line: خطي, sick: مرضي مريض, annual: اعتيادي,
cool cold: برد سقع, heat warm: دفي سخن, auto automatic: تلقائي أوتوماتيك, manual: يدوي,
online remote: أونلاين عن_بعد, home: دار بيت, bedroom: غرفة_النوم أوضة_النوم, bathroom: حمام,
male: ولد رجالي, female: بنت نسائي, rent: إيجار كراء أستأجر, sale: بيع تمليك,
dentist dental dentistry: أسنان سنان ضرس, dermatology dermatologist skin: جلدية جلد,
cardiology cardiologist: قلب قلبية, pediatrics pediatrician: أطفال, eye ophthalmology: عيون رمد,
orthopedics: عظام, surgery: جراحة, icu: عناية, emergency: طوارئ إسعاف, internal: باطنية باطنة,
fuel gas petrol: بنزين بانزين وقود, atm: صراف, pharmacy: صيدلية, mosque: مسجد جامع,
brakes: فرامل بريك فران, tyres tires: إطارات كفرات كاوتش دواليب, solar: شمسي,
transport transportation مواصلات: مواصلات تاكسي بنزين باص مترو أوبر,
food طعام: أكل مطعم غدا عشا فطور بقالة, bills utilities فواتير: فاتورة كهرباء إنترنت,
entertainment ترفيه: سينما ألعاب, shorten: قصر, lengthen extend: طول,
savings: توفير ادخار, checking current: جاري, deposit: إيداع أودع, withdraw withdrawal: سحب اسحب,
dark: داكن غامق ليلي, light: فاتح نهاري, portrait: طولي عمودي, landscape: عرضي أفقي,
oneway: ذهاب_فقط, round roundtrip: ذهاب_وعودة ذهاب_وإياب رايح_جاي, apartment flat: شقة,
billing: فاتورة فوترة دفع, technical: تقني فني, refund: استرداد استرجاع, shipping: شحن
"""
SAYINGS: dict[str, list[str]] = {}
for _group in fold(_GROUPS).split(","):
    _values, _words = _group.split(":")
    for _value in _values.split():
        SAYINGS.setdefault(_value, []).extend(_words.split())
