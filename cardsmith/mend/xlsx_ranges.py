"""The ranges of an xlsx workbook that must grow with a table: sizes, filters, rules and tables."""

from collections.abc import Callable

from cardsmith.mend.grid import Area, SheetPlan, area_of, ending_at
from cardsmith.mend.hunks import Hunk, spliced
from cardsmith.mend.markup import escaped, first, nodes, tag_text, unescaped
from cardsmith.mend.xlsx_text import decoded, encoded
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence


def with_grown_ranges(head: str, tail: str, plan: SheetPlan) -> tuple[str, str]:
    """A sheet's XML before its cells and after them."""

    def size(reference: str) -> str:
        if not (old := area_of(reference)):
            return reference
        bottom, right = max(old.bottom, *plan.rows), max(old.right, plan.last_column)
        new = Area(old.top, bottom, old.left, right)
        return reference if new == old else ending_at(reference, new)

    def longer(references: str) -> str:
        return " ".join(plan.grown(r, across=False) if ":" in r else r for r in references.split())

    head = _changed(head, "dimension", "ref", size)
    tail = _changed(tail, "autoFilter", "ref", plan.grown)
    return head, _changed(tail, "dataValidation|conditionalFormatting", "sqref", longer)


def with_grown_filter(workbook: str, sheet: int, plan: SheetPlan) -> str:
    """The workbook repeats the range of each sheet's filter."""
    hunks = []
    for name in nodes(workbook, "definedName"):
        if (name.get("name"), name.get("localSheetId")) == ("_xlnm._FilterDatabase", str(sheet)):
            title, mark, old = unescaped(name.body).rpartition("!")
            if (new := plan.grown(old)) != old:
                hunks.append(name.becomes(name.text_with(body=escaped(title + mark + new))))
    return spliced(workbook, hunks)


def grown_table(xml: str, plan: SheetPlan) -> str:
    """Excel asks to repair a file unless a table names each column once, as its header does."""
    table, listing = first(xml, "table"), first(xml, "tableColumns")
    if not (table and listing and (area := area_of(table.get("ref")))):
        return xml
    headed, totalled = table.get("headerRowCount") != "0", table.get("totalsRowCount", "0") != "0"
    titles = {c: w.text for c, w in plan.rows.get(area.top, {}).items()} if headed else {}
    columns = dict(enumerate(nodes(listing.body, "tableColumn"), area.left))
    wider = area_of(plan.grown(table.get("ref"), across=headed)) or area
    names = {
        column: titles[column] if column in titles else decoded(columns[column].get("name"))
        for column in range(wider.left, wider.right + 1)
    }
    if len({name.casefold() for name in names.values() if name}) < len(names):
        raise CardsmithError(sentence("mend.table_names", table=table.get("displayName")))
    last_id = max(int(each.get("id", "0")) for each in columns.values())
    hunks, end = [], len(listing.body)
    for column in sorted(names.keys() & titles.keys()):
        name = {"name": encoded(names[column]).replace("\n", "_x000a_")}
        if column in columns:
            hunks.append(columns[column].becomes(columns[column].text_with(name)))
        else:
            own = {"id": last_id + column - area.right, **name}
            hunks.append(Hunk(end, end, tag_text(f"{listing.prefix}tableColumn", own)))
    if hunks:
        body = spliced(listing.body, hunks)
        xml = spliced(xml, [listing.becomes(listing.text_with({"count": len(names)}, body))])
    for element in ("table", "autoFilter"):
        xml = _changed(xml, element, "ref", lambda ref: plan.grown(ref, headed, not totalled))
    return xml


def _changed(xml: str, names: str, attribute: str, change: Callable[[str], str]) -> str:
    found = ((node, change(node.get(attribute))) for node in nodes(xml, names))
    changed = ((node, new) for node, new in found if new != node.get(attribute))
    return spliced(xml, (node.becomes(node.text_with({attribute: new})) for node, new in changed))
