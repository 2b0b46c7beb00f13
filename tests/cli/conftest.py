import os

import pytest

pytest.register_assert_rewrite("harness")

if os.environ["JUMPWIRE"] == os.environ.get("JUMPWIRE_SANITISED"):
    collect_ignore = ["test_large.py"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
