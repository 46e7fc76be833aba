"""What a document must declare to be PDF/X-1a:2003."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDate, PDFDictionary, PDFInfo, PDFString

PDF_VERSION = (1, 4)
_STANDARD = "PDF/X-1a:2003"
# A registered printing condition needs no embedded profile.
_CONDITION = {
    "OutputConditionIdentifier": "CGATS TR 001",
    "OutputCondition": "SWOP, on coated paper",
    "Info": "U.S. Web Coated (SWOP)",
    "RegistryName": "http://www.color.org",
}


class _Info(PDFInfo):
    """ReportLab's own leaves out the keys that it does not know."""

    def format(self, document: Any) -> Any:
        texts = {"Title": self.title, "Creator": self.creator, "Producer": self.producer}
        texts |= dict.fromkeys(("GTS_PDFXVersion", "GTS_PDFXConformance"), _STANDARD)
        dates = dict.fromkeys(("CreationDate", "ModDate"), PDFDate(document._timeStamp))
        return PDFDictionary({**_strings(texts), **dates, "Trapped": "/False"}).format(document)


def declare_pdfx(document: Any) -> None:
    intent = PDFDictionary({"Type": "/OutputIntent", "S": "/GTS_PDFX", **_strings(_CONDITION)})
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # or it is left out
    catalog.OutputIntents = PDFArray([intent])
    document.info = _Info()


def _strings(texts: dict[str, str]) -> dict[str, PDFString]:
    return {key: PDFString(text) for key, text in texts.items()}
