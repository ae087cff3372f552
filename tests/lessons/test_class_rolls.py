import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_widget.lessons import read_rolls
from monopoly_widget.lessons.class_rolls import parse_rolls

ROLLS = [7, 12, 3]
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "200"))
fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=EXAMPLES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "total\n7\n12\n3",
        "7\r12\r3\r",
        "3,4\n6,6\n1,2\n",
        "Our rolls\n\n3;4\n6;6\n1;2\n",
        "Zoë,7\nBo,12\nCy,3\n",
        "Class 9B, Tuesday;;\r\n;;\r\nNAME;DIE 1;Die_2\r\nZoë;3;4\r\n;;\r\nBo;6;6\r\nCy;1;2\r\n\r\n",
        "Dice rolls\nName,Roll\nAda,7\nBo,12\nCy,3\n",
        "Totals,,\nName,Die 1,Die 2\nAda,3,4\nBo,6,6\nCy,1,2\n",
        "sep=;\nsum;note\n7,0;\n12,00;wow\n3;\n",
        'Roll\tRed die\tBlue die\tTotal\n1\t3\t4\t7\n2\t"6"\t6\t\n3\t\t\t3\n',
        '"name","total"\n"Lovelace, Ada",7.0\n"two\nlines", 12 \nname,total\nCy,\'3\n',
        "Total,Frequency\n7,1\n12,1\n2,0\n3,1\n",
        "Name,Die 1,Die 2\nAda,3,4\n#2,6,6\nCy,1,2\n",
    ],
)
def test_what_spreadsheets_save(text, encoding, tmp_path):
    (tmp_path / "rolls.csv").write_bytes(text.encode(encoding))
    assert read_rolls(tmp_path / "rolls.csv") == ROLLS


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "Title\n\ntotal\n7\n\n13\n",
            "Row 6 has '13' for the total, which must be a whole number from 2 to 12",
        ),
        ("7\n13\n", "Row 2 has '13'"),
        ("die 1,die 2\n3,7\n", "Row 2 has '7' for a die"),
        ("die 1,die 2\n3\n", "Row 2 has nothing for a die"),
        ("total\n7.5\n", "Row 2 has '7.5'"),
        ("total\nseven\n", "Row 2 has 'seven'"),
        ("total\n7,8,9\n", "Row 2 has more cells"),
        ("die 1,die 2,total\n3,4,8\n", "Row 2 has dice that add up to 7, and a total of 8"),
        ("Ada,Bo\n3,4\n", "None of its headings"),
        ("die 1,die 2,die 3\n1,2,3\n", "one roll of two dice"),
        ("1,2,3\n", "3 columns of numbers and no headings"),
        ("7\n3,4\n", "Row 2 has a number in a column"),
        ('total,note\n7,"oops\n8,\n', "quotation mark"),
        ("", "no rolls"),
        ("total\n", "no rolls"),
        ("total,count\n7,100000\n8,1\n", "limit of 100,000 rolls"),
        pytest.param("7\n" * 500_001, "limit of 1 MB", id="large"),
        ("PK\x03\x04\x00\x00", "not a text file"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(text, complaint, tmp_path):
    (tmp_path / "rolls.csv").write_bytes(text.encode())
    with pytest.raises(ValueError, match=r"rolls\.csv") as refusal:
        read_rolls(tmp_path / "rolls.csv")
    assert complaint in str(refusal.value)


PIECES = [*",;\t|\n\n\"#' .-", "total", "die 1", "die 2", "count", "roll", "1", "6", "7", "13", "0", "٣"]


@fuzz
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_possible_rolls_or_a_value_error(text):
    try:
        rolls = parse_rolls(text)
    except ValueError as refusal:
        assert str(refusal).startswith(("Row ", "It ", "Its ", "None of", "A quotation"))
    else:
        assert rolls and set(rolls) <= set(range(2, 13))


@fuzz
@given(
    st.lists(st.tuples(st.text(max_size=8), st.integers(1, 6), st.integers(1, 6)), min_size=1),
    st.sampled_from(",;\t"),
)
def test_no_name_changes_the_rolls(rows, delimiter):
    quoted = [('"' + name.replace('"', '""') + '"', red, blue) for name, red, blue in rows]
    text = "\n".join(delimiter.join(map(str, row)) for row in [("Name", "Die 1", "Die 2"), *quoted])
    assert parse_rolls(text) == [red + blue for _, red, blue in rows]
