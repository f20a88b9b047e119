# message: والحدّان 1 و500
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError


class Payment(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    amount: int = Field(gt=1, lt=500)
    currency: Literal["JOD", "KWD", "TND"]
    receipt: bool = True
