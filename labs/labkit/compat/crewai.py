"""CrewAI."""


def reset() -> None:
    from crewai.hooks import clear_all_global_hooks

    clear_all_global_hooks()
