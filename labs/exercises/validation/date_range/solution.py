from datetime import date

from pydantic import BaseModel, ValidationError, model_validator


class Period(BaseModel):
    start: date
    end: date

    @model_validator(mode="after")
    def within_a_month(self) -> "Period":
        days = (self.end - self.start).days
        if days < 0:
            raise ValueError("يجب ألا يسبق end تاريخ start")
        if days > 31:
            raise ValueError(f"أبعد end مسموح به بعد 31 يومًا، ووصل {days}")
        return self


try:
    print(Period.model_validate({"start": "2027-03-10", "end": "2027-03-01"}))
except ValidationError as error:
    print(error.errors()[0]["msg"])
