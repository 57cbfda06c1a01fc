"""Finding the fonts: ours come as packages, Chinese comes from the system."""

import warnings
from functools import cache, lru_cache

import fontpkg_inter
import fontpkg_jetbrains_mono
import fontpkg_press_start_2p
import pygame.freetype
import pygame.sysfont

from .theme import Face

_INTER = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
# FreeType opens one weight of a variable font by the number in the high bits of the index.
_FILES = {
    "regular": (_INTER, 4 << 16),
    "bold": (_INTER, 7 << 16),
    "heavy": (_INTER, 8 << 16),
    "mono": (fontpkg_jetbrains_mono.ROOT / "files" / "JetBrainsMono[wght].ttf", 5 << 16),
    "pixel": (fontpkg_press_start_2p.ROOT / "files" / "PressStart2P-Regular.ttf", 0),
}
CHINESE_FAMILIES = (
    "notosanscjksc,notosanssc,sourcehansanssc,sourcehansanscn,microsoftyahei,pingfangsc,pingfang,"
    "hiraginosansgb,wenquanyimicrohei,wenquanyizenhei,heitisc,stheitimedium,simhei,simsun,"
    "droidsansfallback,arialunicodems"
)
_CHINESE_SAMPLE = "回溯广度优先搜索径"
_ANY_SIZE = 16


@cache
def own_font(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    path, index = _FILES[face]
    return pygame.freetype.Font(str(path), _ANY_SIZE, font_index=index)


@cache
def chinese_font(bold: bool = False) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    for family in CHINESE_FAMILIES.split(","):
        with warnings.catch_warnings(action="ignore"):  # a family that is missing is no news
            path = pygame.sysfont.match_font(family, bold=bold)  # type: ignore[no-untyped-call]
        font = _simplified_face(path) if path else None
        if font and all(font.get_metrics(_CHINESE_SAMPLE)):
            return font
    return None


def _simplified_face(path: str) -> pygame.freetype.Font | None:
    """A collection may hold Japanese forms first, which a Chinese reader sees as misprints."""
    faces: list[pygame.freetype.Font] = []
    while not (faces and faces[-1].name.endswith(" SC")):
        try:
            faces.append(pygame.freetype.Font(path, _ANY_SIZE, font_index=len(faces)))
        except (OSError, pygame.error):
            return faces[0] if faces else None
    return faces[-1]


@lru_cache(maxsize=4096)
def font_with(character: str, face: Face) -> pygame.freetype.Font | None:
    """The first font that has the character."""
    if not character.isprintable():
        return None
    for font in (own_font(face), own_font("regular")):
        if font.get_metrics(character)[0]:
            return font
    chinese = chinese_font(face in ("bold", "heavy"))
    return chinese if chinese and chinese.get_metrics(character)[0] else None


def can_show(words: str) -> bool:
    return all(font_with(character, "regular") for character in words)
