"""The one error of this package."""


class CaseError(ValueError):
    """Why a file, a case or a setting cannot be used, in Arabic."""
