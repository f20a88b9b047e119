# message: طلب من الخادم
def match_replies(sent: list[dict], received: list[dict]) -> list:
    replies = {}
    for message in received:
        if "id" in message:
            replies[message["id"]] = message
    return [replies.get(request["id"]) for request in sent]
