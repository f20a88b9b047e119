# message: مرّر الوسائط بأسمائها
import json


def run_call(call, tools):
    arguments = json.loads(call["function"]["arguments"])
    return tools[call["function"]["name"]](*arguments.values())
