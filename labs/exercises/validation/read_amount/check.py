from labkit.checks import Words, Work

WITHOUT = ["toolcall"]
NOT_AMOUNTS = "تقبل `float` نصوصًا ليست مبالغ. افحص النص قبلها بنمط يصف المسموح."


def check(work: Work) -> None:
    def reads(text: str, amount: float, message: str) -> None:
        work.require(work.attempt("read_amount", text).value == amount, message, expected=amount)

    for digits in ("0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"):
        table = str.maketrans("0123456789", digits)
        number = work.random.randint(100, 999)
        written = str(number).translate(table)
        reads(written, number, "اقرأ الأرقام بصورها الثلاث.")
        for point in ".٫":
            reads(f"{written}{point}{digits[5]}", number + 0.5, "الفاصلة العشرية `.` أو `٫`.")
        reads(f"{digits[2]}٬{written}", 2000 + number, "احذف فاصل الآلاف `٬`.")
        for around in (f" \u200f{written}\u200e ", f"\u200e {written} \u200f"):
            reads(around, number, "احذف المسافات وعلامتي الاتجاه الخفيتين، بأي ترتيب جاءت.")
        reads(digits[0], 0, "الصفر مبلغ صحيح.")
        reads("1٬234٬567٫890".translate(table), 1234567.89, "قد يتكرر فاصل الآلاف، ويتبعه كسر.")
        reads("0٫125".translate(table), 0.125, "أعد الكسر كما كُتب، بلا تقريب.")
    for text, message in (
        ("1,500", "الفاصلة `,` تحتمل معنيين، فلا تخمّن."),
        ("١،٥٠٠", "الفاصلة `،` ليست فاصل الآلاف `٬`، فارفضها."),
        *((text, NOT_AMOUNTS) for text in ("nan", "1e9", "Infinity", f"{number}E2", "1_000")),
        ("४२", "هذه أرقام من كتابة أخرى، و`\\d` تقبلها. اكتب `[0-9]`."),
        ("12 50", "المسافة داخل العدد تجعله عددين، فارفضه."),
        ("1.2.3", "في العدد فاصلة عشرية واحدة على الأكثر."),
        ("+5", "المبالغ هنا بلا إشارة."),
        ("٣ آلاف", "في النص كلمة تغيّر معناه، فارفضه كله."),
        ("-٥", "المبالغ هنا بلا إشارة."),
        ("", "النص الفارغ ليس مبلغًا."),
        *((text, "النص الذي لا رقم فيه ليس مبلغًا.") for text in (" ", "٬", "٫", "\u200f")),
    ):
        error = work.attempt("read_amount", text).error
        work.require(isinstance(error, ValueError), message, expected=Words("ValueError"))
