@echo off
rem Starts Tasher Pathshala on Windows. Any Python 3 can run start.py, which does the rest.
setlocal
set "files=%~dp0pathshala-files"
set "found="
for %%P in (python py) do call %%P -c "import sys; sys.exit(sys.version_info < (3, 7))" >nul 2>&1 && set "found=%%P"
if not defined found goto missing
call %found% -I "%files%\start.py" %*
exit /b %errorlevel%

:missing
rem The console cannot draw Bengali, and Notepad can.
start "" notepad "%files%\needs-python.txt"
exit /b 1
