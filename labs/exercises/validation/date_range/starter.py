from datetime import date

from pydantic import BaseModel, ValidationError, model_validator


class Period(BaseModel):
    start: str
    end: str


try:
    print(Period.model_validate({"start": "2027-03-10", "end": "2027-03-01"}))
except ValidationError as error:
    print(error.errors()[0]["msg"])
