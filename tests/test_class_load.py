"""The load benchmark, with a class of three."""

import json
import subprocess
import sys


def test_no_acknowledged_answer_is_lost_when_the_server_is_killed(request, tmp_path):
    script = request.config.rootpath / "benchmarks/class_load.py"
    command = [sys.executable, script, "--pupils", "3", "--think", "0", "--json"]
    ran = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True)
    figures = json.loads(ran.stdout)
    assert figures["accepted"] == figures["stored"] == 3 * 4
    assert figures["enrolled"] == 3 and figures["p95_ms"] > 0
    assert figures["changed"] == figures["taps_repeated"] == figures["pages_nudged"] == 0
