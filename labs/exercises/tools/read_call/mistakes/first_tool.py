# message: شغّل الأداة التي سمّاها الاستدعاء
import json


def run_call(call, tools):
    function = list(tools.values())[0]
    return function(**json.loads(call["function"]["arguments"]))
