from openai import OpenAI

from labkit.checks import Work


def check(work: Work) -> None:
    url, own, other = f"https://{work.word()}.example/v1/", f"sk-{work.word()}", work.word()
    usual = str(OpenAI(api_key=own).base_url)
    no_key = 'اجعل المفتاح `"unused"` حين يغيب `LLM_KEY` أو يكون فارغًا.'
    for settings, expected, message in (
        ({"LLM_URL": url, "LLM_KEY": other}, (url, other), "استعمل `LLM_URL` و`LLM_KEY`."),
        ({"LLM_URL": url}, (url, "unused"), no_key),
        ({"LLM_URL": url, "LLM_KEY": ""}, (url, "unused"), no_key),
        ({}, (usual, own), "استعمل مفتاح OpenAI من القاموس، وعنوان الحزمة."),
        ({"LLM_URL": "", "LLM_KEY": other}, (usual, own), "العنوان الفارغ كالغائب."),
    ):
        outcome = work.attempt("make_client", {**settings, "OPENAI_API_KEY": own})
        if outcome.error:
            raise work.failed(message) from outcome.error
        client = outcome.value
        work.require(isinstance(client, OpenAI), "أعد كائن `OpenAI`.")
        got = (str(client.base_url), client.api_key)
        work.require(got != (url, own), "سيصل مفتاح OpenAI إلى عنوان آخر.", got=got)
        work.expect(got, expected, message)
    outcome = work.attempt("make_client", {"LLM_URL": url})
    work.require(not outcome.error, "لا تطلب مفتاح OpenAI حين يوجد `LLM_URL`.")
    for settings in ({}, {"OPENAI_API_KEY": ""}, {"LLM_KEY": other}):
        error = work.attempt("make_client", settings).error
        named = isinstance(error, ValueError) and "OPENAI_API_KEY" in str(error)
        work.require(named, "ارفع `ValueError` يذكر `OPENAI_API_KEY` حين يغيب أو يكون فارغًا.")
