# message: حدّث القاموسين
from labkit.workbench import examples, report

tools = {
    "get_balance": "يعيد رصيد الحساب: كم بقي فيه، وآخر عملياته.",
    "transfer_money": "يرسل مالًا حوالةً إلى قريب أو صديق.",
    "pay_bill": "يدفع فاتورة الكهرباء أو الماء أو الهاتف.",
    "block_card": "يوقف بطاقة مصرفية ضائعة أو مسروقة.",
    "convert_currency": (
        "يعيد سعر الصرف بين عملتين، كالدولار واليورو."
        " لا تستعمله لإرسال المال؛ استعمل transfer_money."
    ),
}

# لكل عمل: اسم الأداة التي تتولاه
jobs = {
    "balance": "get_balance",
    "transfer": "transfer_money",
    "bill": "pay_bill",
    "card": "block_card",
    "exchange": "fx",
}
