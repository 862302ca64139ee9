import sys

import pytest

from panosmith.errors import PanosmithError
from panosmith.extras import require_extra


def test_one_missing_module_names_the_extra(monkeypatch):
    require_extra("video", "Video", "json")
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(PanosmithError, match=r'Video needs an extra.* pip install ".\[video\]"'):
        require_extra("video", "Video", "json", "av")
