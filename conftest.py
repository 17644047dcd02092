import gc
import os
import tempfile

import nbval.kernel
import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
# nbval pretty-prints every message from a kernel for a debug log that is off, and widgets send thousands.
nbval.kernel.pformat = lambda message: message


def pytest_configure(config):
    """Notebooks' kernels inherit this, so no test reads or writes anyone's saved games."""
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["TABLETOP_SAVES"] = folder.name


def pytest_collection_finish():
    """Spares the garbage collector from walking every imported library again and again."""
    gc.freeze()


@pytest.fixture
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"
