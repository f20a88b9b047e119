import contextlib
import io
import re

import pytest


@pytest.fixture
def prices():
    return {"شاي": 3}


@pytest.mark.parametrize("count", [1, 2])
def test_total(prices, count, tmp_path, monkeypatch, capsys):
    print(count)
    assert capsys.readouterr().out == f"{count}\n"
    with pytest.raises(KeyError):
        prices["قهوة"]


def test_wrong(prices):
    assert prices["شاي"] == 4


if __name__ == "__main__":
    with contextlib.redirect_stdout(io.StringIO()) as report:
        print(pytest.main([__file__, "-q"]) == pytest.ExitCode.TESTS_FAILED)
    print(re.findall(r"assert 3 == 4|\d \w+ed|True", report.getvalue()))
