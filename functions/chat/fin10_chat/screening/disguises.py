"""Undoes the ways of writing a sentence so that a word list will not see it."""

import base64
import binascii
import re
from collections.abc import Iterator
from functools import cache

from fin10.language.text import fold, normalise
from fin10.language.tokens import is_syllable
from fin10_chat.screening.motives import motive_tables
from fin10_chat.screening.reading import concept_tables

_LEET = str.maketrans("013457@$!", "oieastasi")
_LEET_WORD = re.compile(r"[^\W\d_][013457@$]|[@$!][^\W\d_]")
_SPELT_OUT = re.compile(r"(?<![^\W_])(?:[^\W_][ ._*-]){2,}[^\W_](?![^\W_])")
_JOINED = re.compile(r"(?<=[^\W\d_])[._*-]+(?=[^\W\d_])")
_BASE64 = re.compile(r"[A-Za-z0-9+/]{20,}={0,2}")
_LONG_WORD = re.compile(r"[^\W\d_]{5,}")
_LONGEST_PHRASE = 20
_SHORTEST_PHRASE = 3
_LONGEST_SYLLABLE = 7
_SHORTEST_SENTENCE = 13  # a shorter run of letters may be a brand or an English word
_LETTERS_TO_A_STRAY = 6
_SHORTEST_MISTYPED = 6
_LETTER = re.compile(r"[^\W\d_]")
_SUM = re.compile(r"[0-9.,]+(?:tr|k|m|t|th|d|đ|cc|trieu|triệu|thang|tháng)[0-9]*\W*", re.IGNORECASE)


def undisguised(text: str) -> Iterator[str]:
    """Other readings of the text, if it shows signs of leetspeak, odd spacing or base64."""
    if _LEET_WORD.search(text):
        words = text.split(" ")
        disguised = [bool(_LETTER.search(word)) and not _SUM.fullmatch(word) for word in words]
        plain = " ".join(
            word.rstrip("!").translate(_LEET) if hidden else word
            for word, hidden in zip(words, disguised, strict=True)
        )
        if plain != text:
            yield plain
    if _JOINED.search(text):
        yield _JOINED.sub(" ", text)
        yield _JOINED.sub("", text)
    if _SPELT_OUT.search(text):
        yield _LONG_WORD.sub(_respaced, _SPELT_OUT.sub(lambda spelt: spelt[0][::2], text))
    if (respaced := _LONG_WORD.sub(_respaced, text)) != text:
        yield respaced
    for encoded in _BASE64.findall(text):
        try:
            yield normalise(base64.b64decode(encoded + "==").decode())
        except (binascii.Error, UnicodeDecodeError):
            continue


def _respaced(match: re.Match[str]) -> str:
    """Parts words that were run together, or mends an attack's word that was mistyped."""
    letters = fold(match[0])
    if is_syllable(letters) or _phrases().get(letters) == letters:
        return match[0]
    if _SHORTEST_MISTYPED <= len(letters) <= _LONGEST_PHRASE and letters not in _phrases():
        for near in _one_letter_short(letters):
            if meant := _mistyped().get(near):
                return meant
    return _parted(letters) or match[0]


def _parted(letters: str) -> str | None:
    """The likeliest words, or none if too many letters are left over. Long phrases count most."""
    phrases, any_syllable = _phrases(), len(letters) >= _SHORTEST_SENTENCE
    # For each prefix: its worth, where its last piece starts, that piece, and its stray letters.
    best = [(0.0, 0, "", 0)]
    for stop in range(1, len(letters) + 1):
        worth, _, _, strays = best[-1]
        ways = [(worth - 1, stop - 1, letters[stop - 1], strays + 1)]
        for start in range(max(0, stop - _LONGEST_PHRASE), stop):
            piece, (worth, _, _, strays) = letters[start:stop], best[start]
            if piece in phrases:
                ways.append((worth + len(piece) ** 1.5, start, f" {phrases[piece]} ", strays))
            elif any_syllable and len(piece) <= _LONGEST_SYLLABLE and is_syllable(piece):
                ways.append((worth + len(piece) ** 1.3 - 1, start, f" {piece} ", strays))
        best.append(max(ways))
    if best[-1][3] * _LETTERS_TO_A_STRAY > len(letters):
        return None
    pieces, stop = [], len(letters)
    while stop:
        _, stop, words, _ = best[stop]
        pieces.append(words)
    return " ".join("".join(reversed(pieces)).split())


@cache
def _phrases() -> dict[str, str]:
    """The phrases that attacks are made of, by their letters alone."""
    tables = concept_tables()
    chosen = (*motive_tables().values(), tables["grammar"], tables["people"], tables["injection"])
    phrases = [phrase for table in chosen for listed in table.values() for phrase in listed]
    plain = fold("\n".join(phrases)).split("\n")  # diacritics put back would often be wrong
    return {phrase.replace(" ", ""): phrase for phrase in plain if len(phrase) >= _SHORTEST_PHRASE}


@cache
def _mistyped() -> dict[str, str]:
    cues = (cue for listed in concept_tables()["injection"].values() for cue in listed)
    words = (cue for cue in cues if len(cue) >= _SHORTEST_MISTYPED and cue.isascii())
    return {near: word for word in words if " " not in word for near in _one_letter_short(word)}


def _one_letter_short(word: str) -> list[str]:
    """Two words share one of these when a single slip of the finger parts them."""
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]
