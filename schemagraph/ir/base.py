"""What all models of the IR share."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """An immutable pydantic model.

    Records that a graph has thousands of are named tuples instead. They are several times cheaper to
    make, and pydantic validates them as parts of the models that hold them.
    """

    # Building validators costs more than reading a model, and trusted readers do not need them.
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"
    )

    @classmethod
    def trusted(cls, **fields: Any) -> Self:
        """A model from values that are already of its fields' types, without validation."""
        return cls.model_construct(**fields)

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed. The other fields' values are shared."""
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        frozen = {name: tuple(value) if isinstance(value, list) else value for name, value in changes.items()}
        return self.model_copy(update=frozen)
