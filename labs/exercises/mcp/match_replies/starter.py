def match_replies(sent: list[dict], received: list[dict]) -> list:
    return received[: len(sent)]


if __name__ == "__main__":
    sent = [{"id": 1, "method": "slow"}, {"id": 2, "method": "quick"}]
    received = [{"id": 2, "result": {}}, {"id": 1, "result": {}}]
    print(match_replies(sent, received))
