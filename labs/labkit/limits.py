"""What a lab may not do, and the name under which a learner's code runs."""

FILENAME = "main.py"
MAX_CODE_CHARACTERS = 200_000


class LabLimit(Exception):
    """Something that a lab cannot do. Its text is Arabic, and is shown as the explanation."""
