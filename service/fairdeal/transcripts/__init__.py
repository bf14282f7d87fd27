"""Reading and writing the files that people keep their games in. Nothing here needs Flask or a database."""
