"""Tables as people save them: rosters, extensions, marks and an LMS's own sheets."""
