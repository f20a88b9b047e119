# message: اذكر `end` في رسالتك
from datetime import date

from pydantic import BaseModel, ValidationError, model_validator


class Period(BaseModel):
    start: date
    end: date

    @model_validator(mode="after")
    def within_a_month(self) -> "Period":
        days = (self.end - self.start).days
        if days < 0:
            raise ValueError("مدة غير صالحة")
        if days > 31:
            raise ValueError(f"أبعد end مسموح به بعد 31 يومًا، ووصل {days}")
        return self
