"""`values.changed` copies a `__dict__`, which is right only for some classes."""

from functools import cached_property
from importlib import import_module

import pytest
from django.conf import settings

from games.tables.flow.state import TableState


def with_subclasses(kind):
    return [kind, *(one for child in kind.__subclasses__() for one in with_subclasses(child))]


@pytest.mark.parametrize("copied", [TableState])
def test_whatever_is_copied_quickly_keeps_its_fields_alone_in_its_dict(copied):
    # Other apps have subclasses.
    import_module(settings.ROOT_URLCONF)
    for kind in with_subclasses(copied):
        assert not getattr(kind, "__slots__", ()), kind
        assert not hasattr(kind, "__post_init__"), kind
        assert not any(isinstance(one, cached_property) for one in vars(kind).values()), kind
