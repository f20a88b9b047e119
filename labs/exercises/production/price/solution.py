from openai.types.completion_usage import CompletionUsage, PromptTokensDetails


def cost_of(usages: list[CompletionUsage], prices: dict) -> float:
    total = 0.0
    for usage in usages:
        details = usage.prompt_tokens_details
        cached = (details.cached_tokens or 0) if details else 0
        total += (usage.prompt_tokens - cached) * prices["input"]
        total += cached * prices["cached"]
        total += usage.completion_tokens * prices["output"]
    return total / 1_000_000


if __name__ == "__main__":
    usage = CompletionUsage(
        prompt_tokens=3000,
        completion_tokens=100,
        total_tokens=3100,
        prompt_tokens_details=PromptTokensDetails(cached_tokens=2000),
    )
    print(cost_of([usage, usage], {"input": 2, "cached": 0.5, "output": 10}))
