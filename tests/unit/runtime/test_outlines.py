from istidaa.runtime.outlines import outline

SOURCE = b'''
"""About."""
try:
    from a import b
except ImportError:
    warn()
class Client:
    """About."""
    def __init__(self, key: str = "") -> None:
        check(key)
        self.key = key
    @property
    def chat(self) -> Chat:
        chat = Chat(self)
        return chat
'''


def test_an_outline_keeps_names_and_signatures_alone():
    assert [line.strip() for line in outline(SOURCE).splitlines() if line] == [
        *("try:", "from a import b", "except ImportError:", "pass", "class Client:"),
        *("def __init__(self, key: str='') -> None:", "self.key = key"),
        *("@property", "def chat(self) -> Chat:", "pass"),
    ]
