# The static site.

help-site = write the learner's app as a static site, which works offline
site-needs-node = Building the site needs Node.js and Pyodide. In a copy of the project, run “npm ci” first.
site-folder-in-use = { $folder } has other files in it. Name a new or an empty folder.
site-written = The site is in { $folder }. A first visit downloads { $whole }.{ $tenths } MB.
site-needs-server = This page needs the teacher's own server, which this address does not have. Install Tasher Pathshala on a computer to use it. Lessons, puzzles, games and the projector all work here.
site-arriving = Downloading
site-too-old = This browser is too old for Tasher Pathshala. Update Chrome, Firefox or Safari, and come back.
site-stopped = The download has stopped. What has come is kept, and it goes on when the connection is back, or when you tap here.
site-failed = Tasher Pathshala could not start. Your progress is safe. Close other tabs, and open this page again.
