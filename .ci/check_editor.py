"""Checks that pyright, which many editors use, finds every `paytable` import in a fresh clone with no set-up."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def unresolved(clone, *files):
    """Each `paytable` import that pyright cannot follow. Its python has nothing installed."""
    bare_python = Path(sys.executable).resolve()
    command = [sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", bare_python, *files]
    report = json.loads(subprocess.run(command, cwd=clone, stdout=subprocess.PIPE).stdout)
    return [
        f"{each['file']}: {each['message']}"
        for each in report["generalDiagnostics"]
        if each.get("rule") == "reportMissingImports" and '"paytable' in each["message"]
    ]


with tempfile.TemporaryDirectory() as clone:
    subprocess.run(["git", "clone", "--quiet", ".", clone], check=True)
    if missing := unresolved(clone):
        sys.exit("\n".join(missing))
    shutil.rmtree(Path(clone, "paytable"))
    assert unresolved(clone, "cli/main.py"), "this check passes even without the links in paytable/"
print("pyright finds every paytable import in a fresh clone.")
