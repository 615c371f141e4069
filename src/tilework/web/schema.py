# TRANSITIONAL: tilework.web.protocol.parsing (Strict is StrictModel, read is parse)
# ruff: noqa
from tilework.web.protocol.parsing import Id as Id, StrictModel, Text as Text, parse

Strict = StrictModel
read = parse
