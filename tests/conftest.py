import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(50_000, 20, 20)  # Textual makes many small objects, and collecting them often slows the suite
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the many processes that tests start compiles the app anew


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data directory of its own."""
    path = tmp_path / "home"
    monkeypatch.setenv("PAYTABLE_HOME", str(path))
    return path
