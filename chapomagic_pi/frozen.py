"""Frozen dataclasses that are quick to define.

`dataclass` compiles each method anew for each class, and with a hundred classes that was a quarter
of the start-up. These share the methods that can be shared.
"""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


def _equal(self: object, other: object) -> bool:
    return self.__class__ is other.__class__ and self.__dict__ == other.__dict__


def _hash(self: object) -> int:
    return hash(tuple(self.__dict__.values()))


def _repr(self: object) -> str:
    values = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
    return f"{type(self).__name__}({values})"


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, slowly
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _repr)):
        setattr(cls, name, method)
    return dataclass(frozen=True, eq=False, repr=False)(cls)
