"""Tests that numeric save fields have bounds, because Qt raises an error for integers over 32 bits."""

import importlib
import pkgutil

import msgspec
from msgspec import inspect

from ghosthouse import storage

# Their bounds are the numbers of cards in the house, which `questions.fits` checks at item load.
CARD_INDEX_FIELDS = {"Question.asked", "Question.cards", "Entry.crossed"}


def iter_unbounded_fields(type_info, field_path):
    if isinstance(type_info, inspect.IntType | inspect.FloatType):
        if (type_info.ge is None and type_info.gt is None) or (type_info.le is None and type_info.lt is None):
            yield field_path
    elif isinstance(type_info, inspect.Field):
        yield from iter_unbounded_fields(type_info.type, f"{field_path}.{type_info.name}")
    elif isinstance(type_info, inspect.Type | tuple):
        field_path = type_info.cls.__name__ if hasattr(type_info, "fields") else field_path
        for part in type_info if isinstance(type_info, tuple) else msgspec.structs.astuple(type_info):
            yield from iter_unbounded_fields(part, field_path)


def test_numeric_fields_of_save_formats_have_bounds():
    modules = [
        importlib.import_module(item.name) for item in pkgutil.walk_packages(storage.__path__, "ghosthouse.storage.")
    ]
    classes = {item for module in modules for item in vars(module).values() if isinstance(item, type)}
    struct_types = [item for item in classes if issubclass(item, msgspec.Struct)]
    assert len(struct_types) > 10
    assert {
        field_path for item in struct_types for field_path in iter_unbounded_fields(inspect.type_info(item), "")
    } <= CARD_INDEX_FIELDS


def test_iter_unbounded_fields_finds_nested_field():
    class Scores(msgspec.Struct):
        best: dict[str, tuple[int | None, ...]]

    assert list(iter_unbounded_fields(inspect.type_info(list[Scores]), "")) == ["Scores.best"]
