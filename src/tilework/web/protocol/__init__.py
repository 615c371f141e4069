"""What the page and the server say to each other. ``static/protocol.d.ts`` is generated from it.

Requests are Pydantic models. Everything sent back is a `TypedDict` that is filled in field by
field, so nothing reaches a page unless it is named here.
"""
