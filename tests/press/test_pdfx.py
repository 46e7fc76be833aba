"""The rules of PDF/X-1a:2003 and the limit on ink, read back from every file of a box."""

from pathlib import Path

import pypdf
import pytest
from pypdf.generic import ContentStream

from cardsmith.press.colour import Inks
from tests.press.pdfs import texts

SAMPLES = Path(__file__).parents[2] / "samples"
FORBIDDEN_KEYS = {"/SMask", "/Group", "/CA", "/ca", "/BM", "/TR", "/TR2", "/JS", "/JavaScript"}
FORBIDDEN_KEYS |= {"/Annots", "/AA", "/OpenAction", "/OCProperties", "/PrintScaling", "/Duplex"}
FORBIDDEN_NAMES = {"/DeviceRGB", "/CalRGB", "/Lab", "/ICCBased"}
FORBIDDEN_NAMES |= {"/LZWDecode", "/JBIG2Decode", "/JPXDecode"}


def objects(value, seen):
    value = value.get_object() if hasattr(value, "get_object") else value
    if id(value) not in seen:
        seen[id(value)] = value
        yield value
        inside = value.values() if isinstance(value, dict) else value
        for each in inside if isinstance(value, dict | list) else ():
            yield from objects(each, seen)


def within(inner, outer):
    corners = zip(inner, outer, (1, 1, -1, -1), strict=True)
    return all(sign * (a - b) >= 0 for a, b, sign in corners)


def check_pdfx(path):
    """Asserts the rules, and gives the most ink that any colour takes."""
    reader = pypdf.PdfReader(path)
    info, root = reader.metadata, reader.trailer["/Root"]
    assert reader.pdf_header <= "%PDF-1.4" and reader.trailer["/ID"] and not reader.is_encrypted
    assert info["/GTS_PDFXVersion"] == info["/GTS_PDFXConformance"] == "PDF/X-1a:2003"
    assert info.title and info.creation_date and info.modification_date
    assert info["/Trapped"] == "/False"
    [intent] = root["/OutputIntents"]
    assert intent["/S"] == "/GTS_PDFX" and intent["/OutputConditionIdentifier"] == "CGATS TR 001"
    assert intent["/RegistryName"] == "http://www.color.org" and intent["/Info"]
    streams = [page.get_contents() for page in reader.pages]
    for each in objects(root, {}):
        if isinstance(each, dict):
            assert not FORBIDDEN_KEYS & each.keys()
            assert each.get("/Type") != "/FontDescriptor" or "/FontFile2" in each
            if each.get("/Subtype") == "/Form":
                streams.append(ContentStream(each, reader))
        elif isinstance(each, str):
            assert each not in FORBIDDEN_NAMES
    for page in reader.pages:
        assert "/TrimBox" in page and "/ArtBox" not in page
        assert within(page.trimbox, page.bleedbox) and within(page.bleedbox, page.mediabox)
    operations = [step for stream in streams for step in stream.operations]
    assert not {b"rg", b"RG", b"cs", b"CS"} & {operator for _, operator in operations}
    return max(sum(inks) for inks, operator in operations if operator in (b"k", b"K"))


@pytest.mark.parametrize("sample", ["moot", "maailmatrivia"])
@pytest.mark.parametrize("style", [(), ("--style", "colour")])
def test_every_file_of_a_box_keeps_the_rules(cli, sample, style):
    ran = cli("print", "all", SAMPLES / f"{sample}.xlsx", "--pdfx", "--cards", "1-4", *style)
    files = list(Path("box").glob("*.pdf"))
    assert ran.status == 0 and len(files) >= 5
    assert 1.5 < max(map(check_pdfx, files)) <= 2.4
    assert "PDF/X-1a" in texts("box/order.pdf")[0]


def test_an_ordinary_pdf_fails_the_check(cli):
    cli("print", "values", "--game", "moot", "--cmyk")
    with pytest.raises(AssertionError):
        check_pdfx("values.pdf")


def test_no_colour_passes_the_limit():
    levels = range(0, 256, 32)
    colours = ["#" + bytes((r, g, b)).hex() for r in levels for g in levels for b in levels]
    assert max(sum(Inks.CMYK.of(colour)) for colour in colours) > 2.8
    assert max(sum(Inks.PDFX.of(colour)) for colour in colours) <= 2.4


def test_drivethrucards_gets_each_back_first_with_an_eighth_of_an_inch(cli):
    Path("q.csv").write_text("Question,Answer\nWhat do bees make?,Honey\nWhat is ice?,Water")
    assert cli("print", "deck", "q.csv", "--preset", "DriveThruCards").status == 0
    assert check_pdfx("deck.pdf") <= 2.4
    for page, word in zip(texts("deck.pdf"), ["Honey", "bees", "Water", "ice"], strict=True):
        assert word in page
    page = pypdf.PdfReader("deck.pdf").pages[0]
    assert [*page.mediabox] == [0, 0, 198, 270] and [*page.trimbox] == [9, 9, 189, 261]


def test_a_shop_gets_its_own_bleed_over_a_saved_one_and_another_is_a_warning(cli):
    Path("q.csv").write_text("Question,Answer\nWhat do bees make?,Honey\nWhat is ice?,Water")
    assert cli("print", "deck", "q.csv", "--bleed", "1", "--save").status == 0
    shop = ("print", "deck", "q.csv", "--preset", "drivethrucards")
    for options in ((), ("--bleed", "0.125in")):
        assert "may refuse" not in cli(*shop, *options).text
        assert [*pypdf.PdfReader("deck.pdf").pages[0].mediabox] == [0, 0, 198, 270]
    assert "--bleed 0.125in" in cli(*shop, "--bleed", "1").text


def test_pdfx_cannot_go_with_a_home_layout(cli):
    ran = cli("print", "deck", SAMPLES / "moot.xlsx", "--pdfx", "--layout", "duplex")
    assert ran.status == 2 and "--pdfx" in ran.text
