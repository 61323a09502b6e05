records-newer = The class records ({ $file }) were made by a newer Tasher Pathshala, and have been left as they are. Update this one to open them. The lessons still work.
