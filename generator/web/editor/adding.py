"""What a list's Add button offers."""

from typing import Any

from generator.model.campaign import Character
from generator.model.handout import PROP_STYLES, Handout
from generator.shapes import Keyed, ListOf, Shape, keys_of
from generator.web.editor.designs import design_of
from generator.web.editor.fields import Add, Field
from generator.web.editor.names import Names


def adds_for(field: Field, names: Names) -> list[Add]:
    assert isinstance(field.place.shape, ListOf)
    shape = field.place.shape.item
    model = shape.model if isinstance(shape, Keyed) else None
    design = design_of(model)
    if model and issubclass(model, Handout):
        word = keys_of(model)["title"].word
        props = ({word: style.capitalize(), "style": style} for style in PROP_STYLES)
        return [Add(prop[word], prop, f"style-{prop['style']}") for prop in props]
    if model is Character:
        books = names.of("playbooks", field.place)
        return [Add(book, {"character": book, "playbook": book}) for book in books]
    if design.adds:
        return [Add(label, value) for label, value in design.adds.items()]
    is_picked = bool(field.design.pick) and field.design.widget != "suggest"
    left = (name for name in field.options if is_picked and not field.holds(name))
    adds = [Add(name, name, is_pick=True) for name in left]
    if design.new or not is_picked:
        adds.append(Add(f"A new {field.noun}", new_value(shape)))
    return adds


def new_value(shape: Shape) -> Any:
    if isinstance(shape, Keyed):
        return design_of(shape.model).new or {}
    return [] if isinstance(shape, ListOf) else ""
