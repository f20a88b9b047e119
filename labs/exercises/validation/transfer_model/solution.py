from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError


class Payment(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    amount: int = Field(ge=1, le=500)
    currency: Literal["JOD", "KWD", "TND"]
    receipt: bool = True


try:
    print(Payment.model_validate_json('{"amount": true, "currency": "دينار"}'))
except ValidationError as error:
    print(error)
