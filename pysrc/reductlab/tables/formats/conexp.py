"""ConExp's .cex, which is XML. It is read as a stream, since a tree would take far more memory."""

import io
from dataclasses import dataclass, field, replace
from xml.sax import ContentHandler, SAXException, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException, sax

from reductlab.core.errors import InputError
from reductlab.tables.cells import Cleaner, brief
from reductlab.tables.formats.crosses import cross_table
from reductlab.tables.naming import unique
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable, check_size, choose_numbered

_DEEPEST = 100


@dataclass
class _Context:
    objects: list[str] = field(default_factory=list)
    attributes: list[str] = field(default_factory=list)
    identifiers: list[str] = field(default_factory=list)
    extents: dict[str, list[int]] = field(default_factory=dict)


class _Collector(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.contexts: list[_Context] = []
        self._path: list[str] = []
        self._text: list[str] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._path.append(name)
        self._text.clear()
        if len(self._path) > _DEEPEST:
            raise InputError("tables.bad_cex")
        match self._path[1:]:
            case ["Contexts", "Context"]:
                self.contexts.append(_Context())
            case ["Contexts", "Context", "Attributes", "Attribute"]:
                self.contexts[-1].attributes.append("")
                self.contexts[-1].identifiers.append(attrs.get("Identifier", ""))
                check_size(0, len(self.contexts[-1].attributes))
            case ["Contexts", "Context", "Objects", "Object"]:
                self.contexts[-1].objects.append("")
                check_size(len(self.contexts[-1].objects), len(self.contexts[-1].attributes))
            case ["Contexts", "Context", "Objects", "Object", "Intent", "HasAttribute"]:
                context = self.contexts[-1]
                extent = context.extents.setdefault(attrs.get("AttributeIdentifier", ""), [])
                extent.append(len(context.objects) - 1)

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:
        match self._path[1:]:
            case ["Contexts", "Context", "Attributes", "Attribute", "Name"]:
                self.contexts[-1].attributes[-1] = "".join(self._text)
            case ["Contexts", "Context", "Objects", "Object", "Name"]:
                self.contexts[-1].objects[-1] = "".join(self._text)
        self._path.pop()


def read(text: str, options: ReadOptions) -> RawTable:
    context, sheets = choose_numbered(_contexts(text), options.get("sheet"))
    check_size(len(context.objects), len(context.attributes))
    if len(set(context.identifiers)) < len(context.identifiers):
        raise InputError("tables.bad_cex")
    cleaner = Cleaner()
    objects = cleaner.all(context.objects)
    extents = [context.extents.pop(identifier, []) for identifier in context.identifiers]
    for identifier, extent in context.extents.items():
        raise InputError("tables.cex_attribute", object=objects[extent[0]], value=brief(identifier))
    attributes = unique(cleaner.all(context.attributes))
    return replace(cross_table(objects, list(zip(attributes, extents, strict=True))), sheets=sheets)


def _contexts(text: str) -> list[_Context]:
    collector = _Collector()
    try:
        sax.parse(io.StringIO(text.lstrip()), collector)
    except DefusedXmlException as error:
        raise InputError("tables.xml_entities") from error
    except SAXParseException as error:
        raise InputError("tables.bad_xml", line=error.getLineNumber() or 1) from error
    except (SAXException, UnicodeError) as error:
        raise InputError("tables.bad_cex") from error
    if not collector.contexts:
        raise InputError("tables.bad_cex")
    return collector.contexts
