# message: حُوّلت القيمة إلى عدد
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError


class Payment(BaseModel):
    model_config = ConfigDict(extra="forbid")

    amount: int = Field(ge=1, le=500)
    currency: Literal["JOD", "KWD", "TND"]
    receipt: bool = True
