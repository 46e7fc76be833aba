import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.model.errors import CardsmithError
from tests.readers.files import cells, emphasised, read, texts

TABLE = [["Kysymys", "Vastaus"], ["Mikä on syvin järvi?", "Päijänne"], ["Entä yö?", "Café"]]


def joined(rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(tmp_path, encoding, end):
    book = read(tmp_path, joined(TABLE, ";", end).encode(encoding))
    assert (texts(book), book.findings) == (TABLE, ())
    assert [row.number for row in book.sheets[0].rows] == [1, 2, 3]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_in_another_script(tmp_path, encoding):
    rows = [["一番高い山はどこですか", "富士山"], ["Столица Финляндии", "Хельсинки"]]
    assert texts(read(tmp_path, joined(rows, "\t").encode(encoding))) == rows


@pytest.mark.parametrize("answer", ["“Don’t”—L’École, £5, 20°C, ½ m², Šostakovitš…", "„Gruß“"])
def test_windows_punctuation_raises_no_doubt(tmp_path, answer):
    rows = [["<table> means what?", answer]]
    book = read(tmp_path, joined(rows, "\t").encode("cp1252"))
    assert (texts(book), book.findings) == (rows, ())


@pytest.mark.parametrize(
    "data",
    [
        joined(TABLE).encode("mac_roman"),
        joined(TABLE).encode("cp850"),
        joined(TABLE[:2]).encode() + joined(TABLE[2:]).encode("cp1252"),
    ],
)
def test_a_guessed_encoding_is_a_warning(tmp_path, data):
    book = read(tmp_path, data)
    assert (texts(book), [finding.kind for finding in book.findings]) == (TABLE, ["encoding"])


def test_other_old_encodings_are_not_garbled_in_silence(tmp_path):
    with pytest.raises(CardsmithError, match="CSV UTF-8"):
        read(tmp_path, "Столица Финляндии?;Хельсинки\n".encode("cp1251"))
    assert read(tmp_path, "Kto napisał Lalkę?;Bolesław Prus\n".encode("cp1250")).findings


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Q;A\nRed, white, or blue?;Red, mostly\nHow far?;42,195\n", ";"),
        ("In 1066, who won?;William\nIn 1815, who lost?;Napoleon\n", ";"),
        ("Maraton;42,195\nPii;3,14\n", ";"),
        ("Question,Choices\nPick a metal,wood;iron;glass\nPick a fish,perch;wren;stoat\n", ","),
        ("Which metal?,wood|iron|glass\nWhich fish?,perch|wren|stoat\n", ","),
        ("Quiz night, round 1, final\n\nQ\tA\nWho, then?\tMe, you\n", "\t"),
        ('"Who; what; why?","a;b"\n"When; how?","c;d"\n', ","),
        ("Question, Answer\nWho?, Me\n", ","),
        ("Q|A\nWho?|Me\n", "|"),
        ("sep=;\na,b;c,d,e\n", ";"),
        ('"sep=~"\na~b\n', "~"),
        ("Question\nWho?\n", ""),
    ],
)
def test_the_separator(tmp_path, text, separator):
    book = read(tmp_path, text)
    assert book.sheets[0].separator == separator
    assert "sep=" not in texts(book)[0][0]


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ('How wide is a 7" single?,7"', ['How wide is a 7" single?', '7"']),
        ('Where?, "Paris, France" ', ["Where?", "Paris, France"]),
        ('"Hello" means what?,"Hi"', ['"Hello" means what?', "Hi"]),
        ('"Veni, vidi" ends how?,Vici', ['"Veni, vidi" ends how?', "Vici"]),
        ('"Who wrote "Emma", a novel?",Austen', ['Who wrote "Emma", a novel?', "Austen"]),
        ('"Who wrote \\"Emma\\"?",Austen', ['Who wrote "Emma"?', "Austen"]),
        ('"Is a 7" single big?",No', ['Is a 7" single big?', "No"]),
        ('"Say ""no""",""""', ['Say "no"', '"']),
        ('"Red, he said,\nblue, she said",Both', ["Red, he said,\nblue, she said", "Both"]),
        ('Bond?,="007"', ["Bond?", "007"]),
        ("Sum?,=1+1", ["Sum?", "=1+1"]),
    ],
)
def test_quotation_marks(tmp_path, line, fields):
    book = read(tmp_path, f"Q,A\n{line}\nLast?,Yes\n")
    assert (texts(book), book.findings) == ([["Q", "A"], fields, ["Last?", "Yes"]], ())
    assert not any(cell.problem for cell in cells(book).values())


@pytest.mark.parametrize("later", ["Size?,7", 'Size?,7"', '"Size, then?",7', 'A 7" one?,Yes'])
def test_an_unclosed_quotation_swallows_nothing(tmp_path, later):
    book = read(tmp_path, f'Q,A\nOne?,1\n"Two?,2\nThree?,3\n{later}\nLast?,Yes\n')
    assert len(texts(book)) == 6
    assert [name for name, cell in cells(book).items() if cell.problem] == ["A3"]


def test_a_quotation_that_may_have_swallowed_rows_is_a_warning(tmp_path):
    book = read(tmp_path, 'Q,A\nOne?,"1\nTwo?,2\nSize?,7"\n')
    assert [finding.cells for finding in book.findings] == [("B2",)]


def test_a_short_row_whose_cells_ran_together_is_a_warning(tmp_path):
    rows = 'Q,A,Note\nOne?,1,a\n"Two?"",""2",b\n"Is ""a"",""b"" a list?",No\nFour?,4,d\n'
    assert [finding.cells for finding in read(tmp_path, rows).findings] == [("A3",)]


@pytest.mark.parametrize("error", ["#NAME?", "#DIV/0!", "#N/A", "#ARVO!", "#¡VALOR!", "Err:502"])
def test_an_error_saved_as_text_is_a_problem(tmp_path, error):
    found = cells(read(tmp_path, f"#1 hit?,{error}\n"))
    assert (found["A1"].problem, error in found["B1"].problem) == ("", True)


def test_only_the_error_that_a_lost_picture_leaves_speaks_of_one(tmp_path):
    found = cells(read(tmp_path, "#VALUE!,#DIV/0!\n"))
    assert ["a picture" in found[cell].problem for cell in ("A1", "B1")] == [True, False]


WORD = st.text("abä,;|\"'#7", min_size=1, max_size=6).filter(lambda word: word[0] != "#")
FIELD = st.builds(str.join, st.sampled_from(" \n"), st.lists(WORD, min_size=1, max_size=3))


@given(
    st.lists(st.tuples(FIELD.map("{}?".format), FIELD).map(list), min_size=1, max_size=8),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-16-le", "utf-16"]),
)
def test_whatever_csv_writes_is_read_back(tmp_path, rows, separator, quoting, encoding):
    rows = [["Question", "Answer"], *rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    assert texts(read(tmp_path, text.getvalue().encode(encoding))) == rows


def test_anki_columns_and_html(tmp_path):
    book = read(
        tmp_path,
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n"
        '"#<b>x"\tBasic\tQuiz::Books\tWho wrote <i>Emma <b>II</b></i>?<br>Guess\t'
        "<div>Jane&nbsp;Austen</div><div>x<y &amp; &lt;i&gt; H<sub>2</sub>O R&D</div>\tbooks\n",
    )
    fields = ["guid", "notetype", "deck", "question", "answer", "tags"]
    assert book.sheets[0].fields == dict(enumerate(fields))
    found = cells(book)
    assert (found["A7"].text, found["D7"].text) == ("#<b>x", "Who wrote Emma II?\nGuess")
    assert emphasised(found["D7"]) == [("Emma", "i"), ("II", "bi")]
    assert found["E7"].text == "Jane Austen\nx<y & <i> H₂O R&D"


def test_anki_plain_text_with_named_columns(tmp_path):
    book = read(tmp_path, "#separator:Semicolon\n#html:false\n#columns:Front;Back\n<i>?;&c\n")
    assert (texts(book), book.sheets[0].fields) == ([["Front", "Back"], ["<i>?", "&c"]], {})


def test_anki_clozes_pictures_and_comments(tmp_path):
    book = read(
        tmp_path,
        "#html:true\n#separator:tab\n{{c1::Oslo::city}} is in Norway\t\n# my remark\n"
        'Whose flag? <img src="f.png">\tPeru [sound:p.mp3]\n',
    )
    assert texts(book) == [["_____ is in Norway", "Oslo"], ["Whose flag?", "Peru"]]
    found = [(finding.kind, *finding.cells) for finding in book.findings]
    assert found == [("comment", "A4"), ("picture", "A5"), ("picture", "B5")]


def test_stray_comma_that_pushes_out_only_an_empty_cell(tmp_path):
    book = read(tmp_path, "Q,A,Note\nWho?,Me,\nWhere?,Paris, France,\nWhy?,So,,\n", "q.csv")
    assert [(at.column, at.row) for f in book.findings for at in f.locations] == [("B", 3)]


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("Какой город является столицей Финляндии?;Хельсинки, на берегу моря", "cp1251"),
        ("Ποια είναι η πρωτεύουσα της Φινλανδίας;\tΤο Ελσίνκι, δίπλα στη θάλασσα", "cp1253"),
        ("Objętość sześcianu wynosi?;Dużo więcej", "cp1250"),
        ("Türkiye'nin başkenti hangi şehirdir?;Doğrusu Ankara", "cp1254"),
        ("芬兰的首都是哪一个城市？;赫尔辛基，它在海边", "gbk"),
        ("芬蘭的首都是哪一個城市？;赫爾辛基，它在海邊", "big5"),
        ("フィンランドの首都はどこですか？;海のそばのヘルシンキです", "shift_jis"),
    ],
)
def test_other_alphabets_are_read_with_a_warning(tmp_path, line, encoding):
    book = read(tmp_path, f"{line}\n".encode(encoding) * 6)
    assert line.startswith(book.sheets[0].rows[0].cells[0].text)
    assert [finding.kind for finding in book.findings] == ["encoding"]


def test_an_old_macs_apostrophe_is_enough_to_tell_its_encoding(tmp_path):
    rows = [["Who wrote “Don’t Look Now”?", "Daphne du Maurier"]]
    assert texts(read(tmp_path, joined(rows).encode("mac_roman"))) == rows
