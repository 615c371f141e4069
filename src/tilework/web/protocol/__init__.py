"""What the page and the server say to each other. ``static/protocol.d.ts`` is generated from it.

Requests are Pydantic models. What is sent back is a `TypedDict` that is filled in field by field,
from one seat's view and from values that hold nothing secret.
"""
