"""The benchmark of tables, with one of each game."""

import json
import subprocess
import sys


def test_no_accepted_move_is_lost_when_the_server_is_killed(request, tmp_path):
    script = request.config.rootpath / "benchmarks/table_load.py"
    command = [sys.executable, script, "--tables", "2", "--seconds", "1", "--json"]
    ran = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True)
    figures = json.loads(ran.stdout)
    assert figures["accepted"] == figures["stored"] > 10
    assert figures["recovery_ms"] > 0 and figures["p95_ms"] > 0
