// Runs `packing.py` in Pyodide, on the folder that `building.py` names.

import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/mounted", process.argv[2]);
try {
  python.runPython('exec(open("/mounted/packing.py").read())');
} catch (error) {
  // Node would print the line that threw, which is all of Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}
