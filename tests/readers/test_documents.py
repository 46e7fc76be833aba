"""JSON, Word documents and web pages, as sheets."""

import json

import pytest

import cardsmith
from cardsmith.ingest.cells import Merge
from tests.readers.files import emphasised, read, texts, zipped
from tests.readers.test_faults import refusal
from tests.readers.test_lines import ONE, TWO, records

OAK, IRON = {"question": ONE, "answer": "Oak"}, {"question": TWO, "answer": "Iron"}


def from_json(folder, value):
    return records(read(folder, value if isinstance(value, str) else json.dumps(value)).sheets[0])


@pytest.mark.parametrize(
    "value",
    [
        [OAK, IRON],
        {"title": "What do you know?", "teams": ["red", "blue"], "data": {"items": [OAK, IRON]}},
        {"q1": OAK, "q2": IRON},
        {ONE: "Oak", TWO: "Iron"},
        {"questions": {ONE: {"answer": "Oak"}, TWO: {"answer": "Iron"}}},
        f"{json.dumps(OAK)}\n{json.dumps(IRON)}\n",
        f"// mine\nconst all = [{json.dumps(OAK)}, {json.dumps(IRON)},];\nexport default all;",
    ],
)
def test_records_are_found_wherever_they_lie(tmp_path, value):
    assert from_json(tmp_path, value) == ["question|answer", f"{ONE}|Oak", f"{TWO}|Iron"]


@pytest.mark.parametrize(
    "value",
    [
        {"Trees": [OAK], "Metals": [IRON]},
        {"Trees": {"questions": {"1": OAK}}, "Metals": {"questions": {"1": IRON}}},
        {"rounds": [{"name": "Trees", "clues": [OAK]}, {"name": "Metals", "clues": [IRON]}]},
    ],
)
def test_the_parent_is_the_category(tmp_path, value):
    assert from_json(tmp_path, value)[1:] == [f"Trees|{ONE}|Oak", f"Metals|{TWO}|Iron"]


def test_families_of_columns_stay_together(tmp_path):
    ash, oak = {"text": "Ash", "correct": False}, {"text": "Who, me?", "correct": True}
    value = [{"q": "Tree", "answers": [oak], "by": {"a": None}}, {"q": "B", "answers": [ash, oak]}]
    assert from_json(tmp_path, value) == [
        "q|answers text 1|answers text 2|answers correct 1|answers correct 2",
        "Tree|Who, me?||TRUE|",
        "B|Ash|Who, me?|FALSE|TRUE",
    ]


def test_lists_of_lists_and_numbers_as_written(tmp_path):
    sheet = read(tmp_path, '[["Price?", [1.50, 1e3], 0]]').sheets[0]
    assert (records(sheet), sheet.locate(1, 2).cell) == (["|||", "Price?|1.50|1e3|0"], "record 1")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('var x =\n[{"q": "A"},\n{"q" "B"}]', "line 3"),
        ("[" * 100_000, "50 levels"),
        ('{"q": "A", "b": [' + "1," * 20_000 + "1]}", "columns"),
        ("[" + "1," * 4_100_000, "4,000,000 values"),
        ('{"format": 1, "questions": []}', "a deck file"),
    ],
    ids=range(5),
)
def test_json_that_is_refused(tmp_path, text, words):
    assert words in refusal(tmp_path, text, "q.json")


def test_a_web_page(tmp_path):
    page = (
        '<html><meta charset="windows-1251"><!-- <table> --><table><tr><th colspan=2>Тест<tr>'
        '<td rowspan="2">Trees<td>Who\n wrote<br><i>Emma</i>?<td bgcolor=yellow>A &amp; B</td>'
        "<tr><td>Why?<td>So</table><table><tr><td>a<tr><td>b</table>"
    )
    book = read(tmp_path, page.encode("cp1251"), "q.xls")
    assert texts(book) == [["Тест"], ["Trees", "Who wrote\nEmma?", "A & B"], ["", "Why?", "So"]]
    sheet, _ = book.sheets
    assert (sheet.merges, sheet.escaped) == ((Merge(1, 1, 0, 1), Merge(2, 3, 0, 0)), False)
    assert sheet.rows[1].cells[2].fill == "#ffff00"


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, level=None, style=""):
    listed = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="5"/></w:numPr>'
    settings = f'<w:pStyle w:val="{style}"/>{"" if level is None else listed}'
    return f"<w:p><w:pPr>{settings}</w:pPr>{content if '<' in content else run(content)}</w:p>"


def docx(*body):
    levels = "".join(f'<w:lvl><w:numFmt w:val="{x}"/></w:lvl>' for x in ("decimal", "lowerLetter"))
    parts = {
        "document": f"<w:body>{''.join(body)}</w:body>",
        "styles": '<w:style w:styleId="H"><w:name w:val="heading 1"/></w:style>',
        "numbering": f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="5"><w:abstractNumId w:val="0"/></w:num>',
    }
    return zipped({f"word/{k}.xml": f'<w:a xmlns:w="urn:w">{v}</w:a>' for k, v in parts.items()})


def test_a_word_document_with_automatic_numbers(tmp_path):
    marked = run("Oak", '<w:b/><w:highlight w:val="yellow"/>') + f"<w:del>{run('s')}</w:del>"
    book = read(
        tmp_path,
        docx(
            *(paragraph("Trees", style="H"), paragraph(ONE, 0)),
            *(paragraph(run("Ash", '<w:b w:val="0"/>'), 1), paragraph(marked, 1)),
            *(paragraph("Metals", style="H"), paragraph(run(TWO) + "<w:drawing/>", 0)),
            paragraph(run("Answers") + "<w:r><w:br/></w:r>" + run("1. b")),
            paragraph("2. Iron"),
        ),
    )
    (sheet,) = book.sheets
    assert records(sheet)[1:] == [f"{ONE}|b|Ash|Oak|Trees", f"{TWO}|Iron|||Metals"]
    ash, oak = sheet.rows[0].cells[2], sheet.rows[0].cells[3]
    assert (ash.emphasis, emphasised(oak), oak.fill) == ((), [("Oak", "b")], "#ffff00")
    assert sheet.locate(6, 1).cell == "paragraph 8"
    assert [(f.kind, *f.cells) for f in book.findings] == [("picture", "paragraph 6")]


def test_a_table_in_a_word_document(tmp_path):
    row = "".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in (ONE, "Oak"))
    book = read(tmp_path, docx(paragraph("My quiz"), f"<w:tbl><w:tr>{row}</w:tr></w:tbl>"))
    assert (texts(book), book.findings[0].cells) == ([[ONE, "Oak"]], ("paragraph 1",))


def test_a_word_document_with_no_questions(tmp_path):
    assert '"Q:"' in refusal(tmp_path, docx(paragraph("Dear all, thank you.")), "q.docx")


def test_a_parent_that_is_a_difficulty(tmp_path):
    found = from_json(tmp_path, {"Trees": {"easy": [OAK], "hard": [OAK]}, "Metals": [IRON]})
    assert found[2] == f"Trees|hard|{ONE}|Oak"


STYLE = "urn:oasis:names:tc:opendocument:xmlns:style:1.0"


def odt(body):
    levels = "".join(f'<t:list-level-style-number t:num-format="{x}"/>' for x in "1a")
    red = '<t:text-properties t:color="#ff0000"/>'
    styles = f'<t:list-style t:name="L">{levels}</t:list-style>'
    styles += f'<t:style t:name="Red" t:family="text">{red}</t:style>'
    content = f"<t:automatic-styles>{styles}</t:automatic-styles><t:body><t:text>{body}</t:text>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f'<t:a xmlns:t="{STYLE}">{content}</t:body></t:a>',
        }
    )


def test_an_odt_document_with_a_choice_in_red(tmp_path):
    def listed(*items):
        inner = "".join(f"<t:list-item>{item}</t:list-item>" for item in items)
        return f'<t:list t:style-name="L">{inner}</t:list>'

    right = '<t:p><t:span t:style-name="Red">{}</t:span></t:p>'.format
    body = listed(
        f"<t:p>{ONE}</t:p>" + listed("<t:p>Ash</t:p>", right("Oak")),
        f"<t:p>{TWO}</t:p>" + listed(right("Iron"), "<t:p>Gold</t:p>"),
    )
    (sheet,) = read(tmp_path, odt(body), "q.odt").sheets
    assert records(sheet)[1:] == [f"{ONE}|Ash|Oak", f"{TWO}|Iron|Gold"]
    assert [c.text for row in sheet.rows for c in row.cells.values() if c.fill] == ["Oak", "Iron"]


def test_a_web_page_with_lists_and_no_table(tmp_path):
    page = f"<html><ol><li>{ONE}<p>Answer: Oak</li><li>{TWO}<p>Answer: Iron</ol>"
    assert records(read(tmp_path, page, "q.html").sheets[0])[1:] == [f"{ONE}|Oak", f"{TWO}|Iron"]


def test_a_table_of_text_that_is_only_named_like_a_web_page(tmp_path):
    assert texts(read(tmp_path, "What is <p> for?,Prose", "q.html")) == [
        ["What is <p> for?", "Prose"]
    ]


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


@pytest.mark.parametrize(
    "choices",
    [
        table(["a.", "Ash", "c.", "Elm"], ["b.", "Oak", "d.", "Yew"]),
        table(["A) Ash", "B) Oak"], ["C) Elm", "D) Yew"]),
    ],
)
def test_tables_that_line_up_choices_and_keys_are_part_of_the_text(tmp_path, choices):
    asked = (paragraph(text, 0) + choices for text in (ONE, TWO))
    keys = table(["No", "Answer"], ["1", "B"], ["2", "D"])
    (sheet,) = read(tmp_path, docx(*asked, keys)).sheets
    assert records(sheet)[1:] == [f"{ONE}|B|Ash|Oak|Elm|Yew", f"{TWO}|D|Ash|Oak|Elm|Yew"]


RED, BREAK = '<w:color w:val="FF0000"/>', "<w:r><w:br/></w:r>"


@pytest.mark.parametrize(
    "choices",
    [
        paragraph(run("a) Ash") + BREAK + run("b) Oak", RED) + BREAK + run("c) Elm")),
        paragraph(run("a) Ash b) ") + run("Oak", RED) + run(" c) Elm")),
        paragraph("a) Ash") + paragraph(run("b)", "<w:u/>") + run(" Oak")) + paragraph("c) Elm"),
    ],
)
def test_a_choice_that_is_marked_in_a_part_of_a_paragraph(tmp_path, choices):
    path = tmp_path / "quiz.docx"
    path.write_bytes(docx(paragraph(ONE, 0), choices, paragraph("And of the druids?", 0), choices))
    assert [q.answer for q in cardsmith.load_deck(path).questions] == ["Oak", "Oak"]


def test_lettered_questions_under_numbered_rounds(tmp_path):
    asked = f"<ol><li>{ONE}<ol><li>Oak</ol><li>{TWO}<ol><li>Iron</ol></ol>"
    (sheet,) = read(tmp_path, f"<html><ol><li>Easy{asked}<li>Again{asked}</ol>", "q.html").sheets
    assert records(sheet)[2:4] == [f"{TWO}|Iron|Easy", f"{ONE}|Oak|Again"]


@pytest.mark.parametrize("answer", ["<w:r><w:tab/><w:t>{}</w:t></w:r>", run(" {}", RED)])
def test_an_answer_after_a_tab_or_in_colour(tmp_path, answer):
    quiz = {ONE: "Oak", TWO: "Iron", "The largest planet is": "Jupiter"}
    body = (paragraph(run(text) + answer.format(quiz[text]), 0) for text in quiz)
    assert records(read(tmp_path, docx(*body)).sheets[0])[1:] == [*map("|".join, quiz.items())]
