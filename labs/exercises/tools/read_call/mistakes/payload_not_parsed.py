# message: حوّله أولًا بـ `json.loads`
def run_call(call, tools):
    return tools[call["function"]["name"]](**call["function"]["arguments"])
