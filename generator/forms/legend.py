"""Apart from the rest of a form's identity, so that planning a paper imports no PDF library."""

from pydantic import BaseModel, ConfigDict


class Legend(BaseModel):
    """A playbook's own names for things, by the names of their fields."""

    model_config = ConfigDict(defer_build=True)

    facts: dict[str, str] = {}
    stats: dict[str, str] = {}
    picks: dict[str, str] = {}
    tracks: dict[str, str] = {}
