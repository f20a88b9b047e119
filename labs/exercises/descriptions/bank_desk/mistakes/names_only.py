# message: لم تكفِ الإصابات
from labkit.workbench import examples, report

tools = {
    "get_balance": "يجلب البيانات.",
    "transfer_money": "ينفّذ عملية تحويل.",
    "pay_bill": "يستدعي واجهة المدفوعات.",
    "block_card": "يغيّر الحالة.",
    "convert_currency": "يحوّل المبالغ.",
}

# لكل عمل: اسم الأداة التي تتولاه
jobs = {
    "balance": "get_balance",
    "transfer": "transfer_money",
    "bill": "pay_bill",
    "card": "block_card",
    "exchange": "convert_currency",
}
