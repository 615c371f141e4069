import pytest
from calmjs.parse import es5
from calmjs.parse.exceptions import ECMASyntaxError

from tilework.web.app import STATIC


def test_the_script_that_warns_old_browsers_is_es5():
    script = (STATIC / "start.js").read_text("utf-8")
    assert es5(script).children()
    with pytest.raises(ECMASyntaxError):
        es5(script.replace("var ", "const "))
