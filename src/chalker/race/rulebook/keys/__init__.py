"""The rule keys. Each is declared in `table`, from which the reader, the schema and the checks are made."""
