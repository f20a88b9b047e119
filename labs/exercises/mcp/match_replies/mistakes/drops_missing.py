# message: ضع `None`
def match_replies(sent: list[dict], received: list[dict]) -> list:
    replies = {}
    for message in received:
        if "method" not in message:
            replies[message["id"]] = message
    return [replies.get(request["id"]) for request in sent if request["id"] in replies]
