"""One spelling for each character, and the same text without diacritics."""

import codecs
import re
import unicodedata

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff\U000e0000-\U000e007f]"
)
# Full-width and mathematical letters and digits. NFKC on all the text would turn 10² into 102.
_STYLED = re.compile("[\uff01-\uff5e\u24b6-\u24e9\U0001d400-\U0001d7ff]+")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Several spaces, or one unusual one. A pattern that opens with a class is searched faster.
_SPACES = re.compile(r"[^\S\n](?:[^\S\n]+|(?<! ))")
# The Icelandic eth, typographic dashes, and Cyrillic and Greek twins of Latin letters.
_TWINS = dict(zip("Ððƒ−‐‑аеорсухіАЕОРСХВНКМТοΟİ", "Đđf---aeopcyxiAEOPCXBHKMToOI", strict=True))
_TWIN = re.compile(f"[{''.join(_TWINS)}]")


def _fold_table() -> list[str]:
    """Indexed by code point: a list makes `str.translate` about twice as fast as a dict."""
    table = list(map(chr, range(0x1F00)))
    for point in (*range(0xC0, 0x1B1), *range(0x1EA0, 0x1EFA)):
        table[point] = unicodedata.normalize("NFD", table[point])[0]
    table[ord("đ")] = "d"
    return table


_FOLD = _fold_table()
# What nearly all Vietnamese text is made of, in lower case. Such text needs no normalising, and
# has a byte for each character, so it is folded several times faster.
_USUAL = "".join(map(chr, range(128))) + (
    "àáảãạăằắẳẵặâầấẩẫậèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵđ–—“”‘’•…⚠"
)
_AS_BYTES = codecs.charmap_build(_USUAL.ljust(256, "\ufffe"))
_FOLDED_BYTES = _USUAL.translate(_FOLD).encode("ascii", "replace").ljust(256)


def normalise(text: str) -> str:
    """Compose accents, drop what cannot be seen or stored, and tidy white space."""
    text = _INVISIBLE.sub("", text)
    text = _STYLED.sub(lambda styled: unicodedata.normalize("NFKC", styled[0]), text)
    text = unicodedata.normalize("NFC", _TWIN.sub(lambda twin: _TWINS[twin[0]], text))
    return _SPACES.sub(" ", _LINE_BREAK.sub("\n", text)).strip()


def lower(text: str) -> str:
    """Lower case of the same length: the dotted capital I alone would grow."""
    return text.replace("İ", "i").lower()


def fold_to_ascii(text: str) -> bytes:
    """Any text normalised and folded, with "?" for what is left outside ASCII."""
    try:
        return codecs.charmap_encode(text.lower(), "strict", _AS_BYTES)[0].translate(_FOLDED_BYTES)
    except UnicodeEncodeError:
        return fold(normalise(text)).encode("ascii", "replace")


def fold(text: str) -> str:
    """Lower case without diacritics. Offsets into normalised text stay valid."""
    lowered = lower(text)
    return lowered if lowered.isascii() else lowered.translate(_FOLD)
