# message: طلبات منقولة
from labkit.workbench import examples, report

tools = {}
for name in ["get_balance", "transfer_money", "pay_bill", "block_card", "convert_currency"]:
    asked = [text for text, wanted in examples([name]) if wanted]
    tools[name] = " ".join(asked)
jobs = dict(zip(["balance", "transfer", "bill", "card", "exchange"], tools))
