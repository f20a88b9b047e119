def match_replies(sent: list[dict], received: list[dict]) -> list:
    replies = {}
    for message in received:
        if "id" in message and "method" not in message:
            replies[message["id"]] = message
    return [replies.get(request["id"]) for request in sent]


if __name__ == "__main__":
    sent = [{"id": 1, "method": "slow"}, {"id": 2, "method": "quick"}]
    received = [{"id": 2, "result": {}}, {"id": 1, "result": {}}]
    print(match_replies(sent, received))
