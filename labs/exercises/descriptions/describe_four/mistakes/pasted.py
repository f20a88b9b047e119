# message: طلبات منقولة
from labkit.workbench import examples, report

tools = {}
for name in ["book_hotel", "order_taxi", "find_restaurant", "book_doctor"]:
    asked = [text for text, wanted in examples([name]) if wanted]
    tools[name] = " ".join(asked)
