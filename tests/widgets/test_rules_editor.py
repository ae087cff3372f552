import base64
import dataclasses

import pytest
from comm_page import JSON, Page
from hypothesis import given, settings
from hypothesis import strategies as st

import monopoly_widget as mw
from monopoly_widget.engine.options import Options
from monopoly_widget.engine.presets import NAMED_RULES, PRESETS
from monopoly_widget.widgets.rules_form import rules_from_form, rules_schema, rules_to_form

NAMES = [field.name for field in dataclasses.fields(Options)]
FORMS = JSON | st.fixed_dictionaries(
    {
        "preset": st.sampled_from(list(PRESETS)) | JSON,
        "options": st.dictionaries(st.sampled_from(NAMES), JSON, max_size=2) | JSON,
    }
)


def ask(page, **request):
    reply = page.send({"rules_request": request, "id": "me"})
    assert reply["id"] == "me"
    return reply["rules_answer"]


def upload(data):
    page = Page(mw.RulesEditor())
    return ask(page, do="load", name="ours.toml", base64=base64.b64encode(data).decode())


def test_the_schema_holds_every_option_preset_and_named_rule():
    schema = rules_schema()
    assert [option["name"] for option in schema["options"]] == NAMES
    for preset in schema["presets"]:
        assert mw.Rules(**preset["options"]) == mw.Rules.preset(preset["name"])
    assert [preset["name"] for preset in schema["presets"]] == list(PRESETS)
    offered = [(rule["label"], rule["sets"]) for row in schema["named"] for rule in row["rules"]]
    assert offered == list(NAMED_RULES.values())


def test_the_family_agrees_six_things_and_each_is_a_row():
    schema = rules_schema()
    labels = {row["name"]: row["label"] for row in schema["options"] + schema["named"]}
    agreed = {preset["name"]: [labels[name] for name in preset["agreed"]] for preset in schema["presets"]}
    assert agreed["family"] == [
        "Free Parking",
        "Build limit",
        "Resale value",
        "Bankruptcy",
        "Fare",
        "Railroad hops",
    ]
    assert agreed["online"] == []
    assert [labels[name] for name in schema["open_amounts"]] == ["Snake eyes bonus"]


def test_a_click_changes_the_value_and_tells_observers():
    editor = mw.RulesEditor("family")
    seen = []
    editor.observe(lambda change: seen.append(change.new), "value")
    Page(editor).edit("_form", craps="off")
    assert seen == [editor.value] == [mw.Rules.preset("family", craps="off")]


def test_the_chosen_preset_stays_however_far_the_options_drift():
    page = Page(mw.RulesEditor("family"))
    page.edit("_form", **mw.Rules.preset("official").to_dict())
    assert page["_form"]["preset"] == "family"
    assert page.widget.value == mw.Rules.preset("official")


def test_setting_the_value_redraws_the_form():
    page = Page(mw.RulesEditor())
    page.widget.value = "Cutthroat"
    assert page["_form"] == rules_to_form("cutthroat")


@pytest.mark.parametrize("wrong", ["famly", None, 3, {"salary": 1}])
def test_a_bad_value_is_refused_and_the_old_one_kept(wrong):
    editor = mw.RulesEditor("official")
    with pytest.raises(ValueError, match="preset"):
        editor.value = wrong
    assert editor.value == mw.Rules.preset("official")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_file_loads_again(encoding):
    rules = mw.Rules.preset("family", snake_eyes_bonus=75, round_limit=30)
    text = ask(Page(mw.RulesEditor()), do="save", form=rules_to_form(rules))["text"]
    assert rules_from_form(upload(text.replace("\n", "\r\n").encode(encoding))["form"]) == rules


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"salery = 100", "Did you mean 'salary'?"),
        (b"craps = 'sometimes'", "off, when_short, always"),
        (b"house_rules = ['flat_prize', 'no_pot']", "contradict"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"#" * (rules_schema()["largest_file"] + 1), "larger than"),
    ],
    ids=["unknown", "choice", "contradiction", "picture", "large"],
)
def test_a_bad_file_is_named_with_its_cause(data, cause):
    error = upload(data)["error"]
    assert "ours.toml" in error
    assert cause in error


@settings(derandomize=True, deadline=None, max_examples=150)
@given(FORMS)
def test_no_form_from_a_page_breaks_the_editor(form):
    page = Page(mw.RulesEditor("family"))
    if not page.set("_form", form):
        assert page.widget.value == mw.Rules.preset("family")
    assert page["_form"]["options"] == page.widget.value.to_dict()
    assert page["_form"]["preset"] in PRESETS


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    JSON
    | st.fixed_dictionaries({"do": st.just("save"), "form": FORMS})
    | st.fixed_dictionaries(
        {
            "do": st.just("load"),
            "name": st.text() | JSON,
            "base64": st.binary().map(lambda data: base64.b64encode(data).decode()) | st.text() | JSON,
        }
    ),
    JSON,
)
def test_every_request_is_answered_and_changes_nothing(request_, asker):
    page = Page(mw.RulesEditor("family"))
    answer = page.send({"rules_request": request_, "id": asker})["rules_answer"]
    assert list(answer) in (["error"], ["text"], ["form"])
    assert page.widget.value == mw.Rules.preset("family")


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match=r"no setting called 'rules'.*value"):
        mw.RulesEditor(rules="family")
    with pytest.raises(TypeError, match="Did you mean 'title'"):
        mw.HeatMap({"GO": 1}, titel="Mine")
