"""The third host: the same visit under Pyodide, in a folder that any web server can serve."""
