help-bundle = make a folder for a USB stick, which installs and starts the app with no internet
help-bundle-folder = the folder, or the stick itself
help-bundle-system = the computers that it must serve (default: { $usual })
help-bundle-python = the versions of Python that they may have (default: all of these)
bundle-fetching = Fetching for { $system }, Python { $python }…
bundle-built = The bundle is in { $folder } ({ $megabytes } MB). A computer needs Python first, so put Python's installer on the stick too.
bundle-needs-clone = Run this in a copy of the project's source: the folder with pyproject.toml and requirements.txt.
bundle-needs-pip = This needs pip, and this Python has none. With uv, run: uv run --with pip pathshala bundle DIR
bundle-pip-failed = A package could not be fetched or saved; pip's reason is above. Check the internet and the free space, and run the same command again. What was fetched is kept.
bundle-unwritable = The bundle cannot be written to { $folder } ({ $cause }). Name another folder.

system-windows = Windows 10 or newer (64-bit, Intel or AMD)
system-macos = macOS 13 or newer (Apple silicon)
system-linux = Linux from 2020 or later (64-bit, Intel or AMD)
system-linux-arm = Linux from 2020 or later (64-bit ARM)

stick-read-me =
    TASHER PATHSHALA: learn Twenty-Nine and Continental, with no internet

    1. The computer needs 64-bit Python { $pythons-or }. If it has none, run Python's installer first. It may be on this stick; otherwise it comes from python.org.
    2. Double-click the file whose name begins with "start" and names your system. On Linux, if that only shows its text, open a terminal in this folder and type: sh start-linux.sh
    3. The first time, wait a few minutes while it installs. It needs 1 GB of free space.
    4. Press Enter to learn on this computer. Or type 2 and press Enter to serve a class: the phones must be on the same Wi-Fi or hotspot, and if the firewall asks, allow it.
    5. The app opens in the browser. Leave the other window open until you have finished.

    This stick serves: { $systems }.
    To remove the app, delete the folder { $folder } in your home folder. Progress and class records are kept elsewhere, and stay.
stick-needs-python = Tasher Pathshala needs 64-bit Python { $pythons-or }, on { $systems-or }. None was found here. Install one, and start this again. Its installer may be on this stick; otherwise it comes from python.org, or on Linux from the system's own packages.
stick-installing = Installing into { $detail }. This happens once, and takes a few minutes. Leave the stick in.
stick-already-installing = Another window is installing it. Wait for that one.
stick-damaged = The file { $detail } on the stick is missing or damaged. Copy the bundle onto the stick again.
stick-cannot-write = Nothing can be installed in { $detail }. Use an account that may save files, with 1 GB free.
stick-install-failed = Installing into { $detail } did not finish; the reason is above. See that 1 GB is free and that the app is not running, and start this again.
stick-menu =
    Type a number and press Enter. Enter alone is 1.
    { "  " }1  Learn on this computer
    { "  " }2  Serve a class: open it to every phone on this network
    { "  " }3  Open the notebooks
stick-press-enter = Press Enter to close this window.
