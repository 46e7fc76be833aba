"""What a document must declare to be PDF/X-1a:2003."""

from cardsmith.press.pdf.objects import strings

PDFX_VERSION = "1.4"
PDFX_INFO = strings(GTS_PDFXVersion="PDF/X-1a:2003", GTS_PDFXConformance="PDF/X-1a:2003")
# A registered printing condition needs no embedded profile.
OUTPUT_INTENT = {"Type": "/OutputIntent", "S": "/GTS_PDFX"} | strings(
    OutputConditionIdentifier="CGATS TR 001",
    OutputCondition="SWOP, on coated paper",
    Info="U.S. Web Coated (SWOP)",
    RegistryName="http://www.color.org",
)
