"""The fonts that the digits are drawn from. docs/pictures.md names their packages and licenses."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# A family is chosen first and then one of its files, so that many weights do not outvote one.
# The families most seen in newspapers and on phones stand twice.
PRINTED = """
    texgyreheros-* texgyreheros-* texgyreheroscn-* texgyreadventor-* texgyreschola-* texgyretermes-*
    texgyrebonum-* texgyrepagella-* texgyrecursor-* LiberationSans-* LiberationSans-*
    LiberationSerif-* LiberationMono-* Roboto-* Roboto-* RobotoCondensed-* OpenSans-* OpenSans-*
    Inter-* Inter-* DejaVuSans* DejaVuSerif* Lato-* Cantarell-* Carlito-* Caladea-* Cabin-* Karla-*
    ClearSans-* Manrope-* FiraCode-* LeagueSpartan-* Quicksand-* Comfortaa-* Jura-* Play-* Andika-*
    ComicNeue-* Go-* YuseiMagic-*
""".split()
HANDWRITTEN = """
    dkg* dkg* Breip* BecauseWe* BecauseWe* Kristi* DancingScript-* Humor-Sans* KaushanScript-*
""".split()
DIGITS = "123456789"
OTHERS = "0ACDEFHKMNPRUVWXYaehkmnrsuwx?#%+"
HEIGHT = 48


def glyphs_of(path, features=None):
    """Each character's mask, cut to its ink, with a 5 about HEIGHT pixels high."""
    _, top, _, bottom = ImageFont.truetype(str(path), 100).getbbox("5")
    font = ImageFont.truetype(str(path), round(100 * HEIGHT / (bottom - top)))
    glyphs = {}
    for character in DIGITS + OTHERS:
        mask = Image.new("L", (4 * HEIGHT, 4 * HEIGHT))
        ImageDraw.Draw(mask).text((HEIGHT, HEIGHT), character, 255, font, features=features)
        glyphs[character] = mask.crop(mask.getbbox())
    return glyphs


def load(folder, patterns):
    """For each pattern, the glyphs of its upright faces, with lining and with old-style figures."""
    families = {}
    for pattern in set(patterns):
        paths = sorted(Path(folder).rglob(pattern + ".[ot]tf"), key=lambda path: path.name)
        unwanted = ("ital", "obli", "hair", "thin", "math", "smallcaps")
        paths = [path for path in paths if not any(word in path.name.lower() for word in unwanted)]
        if not paths:
            raise SystemExit(f"No font in {folder} matches {pattern}")
        families[pattern] = [(glyphs_of(path), glyphs_of(path, ["onum"])) for path in paths]
    return [families[pattern] for pattern in patterns]
