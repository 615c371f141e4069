"""Parsing what a client sends: strict types, bounded sizes, and a one-sentence error."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from tilework.board_spec import SIZE
from tilework.errors import BadInput
from tilework.text import quoted

_T = TypeVar("_T")

Text = Annotated[str, StringConstraints(max_length=400)]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
TileText = Annotated[str, StringConstraints(min_length=1, max_length=8)]
_Coordinate = Annotated[int, Field(ge=0, lt=SIZE)]
PlacedTiles = Annotated[
    tuple[tuple[_Coordinate, _Coordinate, TileText], ...], Field(max_length=SIZE)
]


class StrictModel(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def parse(adapter: TypeAdapter[_T], text: str | bytes) -> _T:
    """Unlike `json.loads`, this refuses deep nesting, huge numbers and lone surrogates."""
    try:
        return adapter.validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = quoted(".".join(map(str, first["loc"])))
        match first["type"]:
            case "json_invalid":
                problem = "is not valid JSON"
            case "union_tag_invalid" | "union_tag_not_found":
                problem = "names no known request or action"
            case "missing":
                problem = f"lacks {where}"
            case "extra_forbidden":
                problem = f"has an unknown field, {where}"
            case _:
                problem = f"has a bad value for {where}" if first["loc"] else "is not an object"
        raise BadInput(f"The message {problem}.") from None
