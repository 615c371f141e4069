"""Reading a word list in the forms that people have. `reader.read_list` is the entry point."""
