from labkit.checks import Words, Work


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
        reads(f" \u200f{written}\u200e ", number, "احذف المسافات وعلامتي الاتجاه الخفيتين.")
    for text, message in (
        ("1,500", "الفاصلة `,` تحتمل معنيين، فلا تخمّن."),
        ("nan", "تقبل `float` نصوصًا ليست مبالغ. افحص النص قبلها."),
        ("1e9", "تقبل `float` نصوصًا ليست مبالغ. افحص النص قبلها."),
        ("٣ آلاف", "في النص كلمة تغيّر معناه، فارفضه كله."),
        ("-٥", "المبالغ هنا بلا إشارة."),
        ("", "النص الفارغ ليس مبلغًا."),
    ):
        error = work.attempt("read_amount", text).error
        work.require(isinstance(error, ValueError), message, expected=Words("ValueError"))
