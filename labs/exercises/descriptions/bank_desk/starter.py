from labkit.workbench import examples, report

tools = {
    "الرصيد": "يجلب البيانات.",
    "bank.send": "ينفّذ عملية تحويل.",
    "bank.send_v2": "ينفّذ عملية تحويل، وهو أحدث.",
    "do_pmt": "يستدعي واجهة المدفوعات.",
    "card ops": "يغيّر الحالة.",
    "fx": "يحوّل المبالغ.",
}

# لكل عمل: اسم الأداة التي تتولاه
jobs = {
    "balance": "الرصيد",
    "transfer": "bank.send",
    "bill": "do_pmt",
    "card": "card ops",
    "exchange": "fx",
}
# طلبات تراها، للتجربة
labels = {
    "get_balance": jobs["balance"],
    "transfer_money": jobs["transfer"],
    "pay_bill": jobs["bill"],
    "block_card": jobs["card"],
    "convert_currency": jobs["exchange"],
}
cases = [(text, key and labels[key]) for text, key in examples(labels)]
report(tools, cases)
