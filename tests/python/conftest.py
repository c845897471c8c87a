# SPDX-License-Identifier: MIT
import os
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parents[2]
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def records():
    folder = Path(os.environ.get("AMAZONS_TEST_RECORDS", ROOT.parent / "shared/records"))
    if not folder.is_dir():
        pytest.skip("the real records are not here (AMAZONS_TEST_RECORDS names their folder)")
    return folder
