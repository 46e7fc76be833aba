"""Reading and writing files: decks, TOML tables, workbooks, and the safe way to replace one."""
