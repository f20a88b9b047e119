from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError


class Payment(BaseModel):
    amount: int
    currency: str


try:
    print(Payment.model_validate_json('{"amount": true, "currency": "دينار"}'))
except ValidationError as error:
    print(error)
