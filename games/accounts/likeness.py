"""When two names look alike."""

import unicodedata

import regex

# Greek, Cyrillic and stylised letters that pass for Latin ones. Case matters: Ν is N, but ν is v.
# Libraries of Unicode's confusables part Борис from борис, or miss small capitals; login uses this.
_TWINS = {
    "a": "ΑαАаɑᴀ",
    "b": "ΒВвЬьʙ",
    "c": "СсϹϲᴄ",
    "d": "ԁᴅ",
    "e": "ΕЕеᴇ",
    "f": "Ϝꜰ",
    "g": "ɡɢԌ",
    "h": "ΗНнҺһʜ",
    "i": "ΙιІіӀӏıɩɪ",
    "j": "Јјϳȷᴊ",
    "k": "ΚκКкᴋ",
    "l": "ǀʟ",
    "m": "ΜМмᴍ",
    "n": "Νոɴ",
    "o": "ΟοОоՕօᴏ",
    "p": "ΡρРрᴘ",
    "q": "Ԛԛ",
    "r": "ʀ",
    "s": "Ѕѕꜱ",
    "t": "ΤТтᴛ",
    "u": "υսᴜ",
    "v": "νѴѵᴠ",
    "w": "Ԝԝᴡ",
    "x": "ΧχХх",
    "y": "ΥУуҮүʏ",
    "z": "Ζᴢ",
}
_TO_LATIN = str.maketrans({twin: latin for latin, twins in _TWINS.items() for twin in twins})
_SAME_SHAPE = str.maketrans("i1|0", "lllo")
# Accents only: in many scripts the other marks are vowels, and tell names apart.
_IGNORED = regex.compile(r"[\u0300-\u036f\p{Default_Ignorable_Code_Point}]|[^\p{L}\p{M}\p{N}]")


def likeness(name: str) -> str:
    """The same for names that differ only in case, accents, punctuation or look-alike letters."""
    plain = unicodedata.normalize("NFKD", name).translate(_TO_LATIN).casefold()
    return _IGNORED.sub("", plain.translate(_SAME_SHAPE))
