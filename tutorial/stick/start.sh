#!/bin/sh
# Starts Tasher Pathshala on Linux or macOS. Any Python 3 can run start.py, which does the rest.
here=$(dirname "$0")
if python3 -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null; then
  exec python3 -I "$here/pathshala-files/start.py" "$@"
fi
cat "$here/pathshala-files/needs-python.txt"
if [ -t 0 ]; then read -r _; else xdg-open "$here/pathshala-files/needs-python.txt" 2>/dev/null; fi
exit 1
