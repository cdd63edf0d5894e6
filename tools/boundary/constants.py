"""Python's values that the page needs at once, and that are the same in every language."""

from reductlab.core import limits
from reductlab.subjects import subjects
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.marks import PAIRS, SPELLINGS, TICKS
from reductlab.tables.naming import DECISION_HEADINGS
from reductlab.tables.options import CHOICES
from reductlab.tables.scaling import SCALES

CONSTANTS = {
    "SPELLINGS": {mark: sorted(words) for mark, words in SPELLINGS.items()},
    "TICKS": sorted(TICKS),
    "PAIRS": PAIRS,
    "DECISION_HEADINGS": sorted(DECISION_HEADINGS),
    "READING_CHOICES": {name.replace("_", "-"): values for name, values in CHOICES.items()},
    "SCALES": SCALES,
    "FORMATS": list(MEDIA_TYPES),
    "CONTEXT_SUBJECTS": [subject.name for subject in subjects() if subject.context],
    "LIMITS": {
        "bytes": limits.FILE_BYTES,
        "objects": limits.OBJECTS,
        "attributes": limits.ATTRIBUTES,
    },
}
