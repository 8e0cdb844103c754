"""Draws a part of a killer, in a style made up on the spot, and cuts the networks' inputs from it."""

import math
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

import capture
from capture import between, shade_apart

CELLS = 4
PITCH = 96
MARGIN = 0.25
SIDE = round((CELLS + 2 * MARGIN) * PITCH)
PLACES = [(x, y) for y in range(CELLS) for x in range(CELLS)]
STEPS = ((0, -1), (-1, 0), (0, 1), (1, 0))
# The windows, in cells, as in src/vision/sight/cage_reader.cpp.
INPUT = 40
SUM_WINDOW, SUM_OVERHANG = 0.66, 0.08
WALL_DEPTH = 0.3


def chance(odds):
    return random.random() < odds


def pixel(length):
    return round((length + MARGIN) * PITCH)


def box(left, top, right, bottom):
    return pixel(left), pixel(top), max(pixel(left), pixel(right) - 1), max(pixel(top), pixel(bottom) - 1)


def random_cages():
    """For each place, the number of its cage."""
    cages = {}
    for start in random.sample(PLACES, len(PLACES)):
        members = [] if start in cages else [start]
        cages.setdefault(start, len(cages))
        for _ in range(random.choice((0, 2, 2, 3, 4, 6, 10)) if members else 0):
            (x, y), (dx, dy) = random.choice(members), random.choice(STEPS)
            if (x + dx, y + dy) in PLACES and (x + dx, y + dy) not in cages:
                members.append((x + dx, y + dy))
                cages[members[-1]] = cages[start]
    return cages


class KillerDrawing:
    """Lengths are in cells. Some drawings have no cages, or only a few, and none can be solved."""

    def __init__(self, printed, hands):
        self.is_photo = chance(0.22)
        self.hands = hands
        self.glyphs = random.choice(random.choice(printed))[0]
        self.paper = random.randint(130, 250) if self.is_photo else random.choice(
            (255, 255, random.randint(190, 255), random.randint(190, 255), random.randint(0, 70), random.randint(0, 70)))
        self.ink = (random.randint(0, self.paper - 80) if self.paper > 128 else random.randint(150, 255))
        self.marked_by = random.choices(("outlines", "tints", "heavy lines", "tiles", None), (74, 9, 5, 5, 7))[0]
        self.cages = random_cages() if self.marked_by else {}
        if self.marked_by == "outlines" and chance(0.15):
            kept = {cage for cage in sorted(set(self.cages.values())) if chance(0.55)}
            self.cages = {place: cage for place, cage in self.cages.items() if cage in kept}
        self.inset = random.choice((random.uniform(0.035, 0.12), random.uniform(0.035, 0.12), random.uniform(0.1, 0.19)))
        self.corner = random.choices(((0, 0), (1, 1), (1, 0), (0, 1)), (85, 8, 4, 3))[0]
        self.sum_height = random.choice((random.uniform(0.115, 0.22), random.uniform(0.14, 0.32)))
        self.sums, self.digits = {}, {}

        self.image = Image.new("L", (SIDE, SIDE), self.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.draw_fills()
        self.bare = self.image.copy()
        self.draw_lines()
        frame_is_above = chance(0.6)
        if not frame_is_above:
            self.draw_selection_frame()
        if self.marked_by == "outlines":
            self.draw_outlines()
        if frame_is_above:
            self.draw_selection_frame()
        self.draw_contents()
        self.draw_sums()
        self.take_picture()

    def is_border(self, place, step):
        beside = place[0] + step[0], place[1] + step[1]
        return place in self.cages and self.cages[place] != self.cages.get(beside)

    def tint(self, most):
        return between(self.paper, self.ink, random.uniform(-0.1, most))

    def draw_fills(self):
        if self.marked_by in ("tints", "tiles") or chance(0.3):
            most = random.uniform(0.1, 0.4)
            tints = [self.tint(most) for _ in range(random.choice((4, 16)))]
            gap = self.inset * 0.7 if self.marked_by == "tiles" or (self.marked_by == "outlines" and chance(0.3)) else 0
            if self.marked_by == "tiles":
                tints = [between(self.paper, self.ink, random.uniform(0.08, 0.4)) for _ in tints]
            for (x, y), cage in self.cages.items():
                top, left, bottom, right = (gap * self.is_border((x, y), step) for step in STEPS)
                self.draw.rectangle(box(x + left, y + top, x + 1 - right, y + 1 - bottom), tints[cage % len(tints)])
        self.selected = random.choice(PLACES)
        x, y = self.selected
        shaded = np.zeros((SIDE, SIDE), np.float32)
        areas = [(x - 2, y - 1, x + 1, y + 2)] if chance(0.25) else []
        if not self.is_photo and chance(0.4):
            areas += [(x, 0, x + 1, CELLS), (0, y, CELLS, y + 1)]
        depth = random.uniform(0.04, 0.28)
        for area in areas:
            left, top, right, bottom = box(*np.clip(area, 0, CELLS))
            shaded[top:bottom + 1, left:right + 1] = depth
        for x, y in [self.selected] + random.sample(PLACES, 2) if not self.is_photo else []:
            left, top, right, bottom = box(x, y, x + 1, y + 1)
            if chance(0.35):
                shaded[top:bottom + 1, left:right + 1] = random.uniform(-0.1, 0.45)
        pixels = np.asarray(self.image, np.float32)
        self.image.paste(Image.fromarray((pixels + (self.ink - pixels) * shaded).clip(0, 255).astype(np.uint8)))

    def draw_lines(self):
        thin, thick = random.uniform(0.008, 0.035), random.uniform(0.02, min(0.1, 1.5 * self.inset))
        pale = between(self.paper, self.ink, random.choice((random.uniform(0.05, 0.4), random.uniform(0.3, 1.1))))
        dark = between(self.paper, self.ink, random.uniform(0.4, 1.2))
        if not self.is_photo and chance(0.08):
            pale = dark = shade_apart(self.paper, 10)
        outside = random.choice((self.paper, self.paper, 128, random.randint(0, 255)))
        self.draw.rectangle((0, 0, SIDE - 1, SIDE - 1), None, outside, pixel(0))
        # Some programs dot the lines between cells, which makes no cage of them.
        dots = random.uniform(0.04, 0.12) if self.marked_by in ("heavy lines", None) and chance(0.15) else 0
        jigsaw = self.cages if self.marked_by == "heavy lines" else random_cages() if chance(0.08) else None
        heavy_at = [random.randint(1, 3) for _ in "xy"]
        walls = []
        for x, y in PLACES:
            for dx, dy in ((1, 0), (0, 1)):
                if (x + dx, y + dy) in PLACES:
                    is_heavy = (jigsaw[x, y] != jigsaw[x + dx, y + dy] if jigsaw
                                else (x + 1 if dx else y + 1) == heavy_at[dy])
                    walls.append((is_heavy, x + dx, y + dy, x + 1, y + 1))
        for is_heavy, left, top, right, bottom in sorted(walls):
            half = (max(thick, thin) if is_heavy else thin) / 2
            self.stroke((left - half, top - half, right + half, bottom + half), dark if is_heavy else pale,
                        0 if is_heavy else dots)
        if chance(0.9):
            grown = random.uniform(0, thick)
            self.draw.rectangle(box(-grown, -grown, CELLS + grown, CELLS + grown), None, dark, max(1, round(thick * PITCH)))

    def stroke(self, area, shade, period=0.0, duty=0.5):
        """A level or upright line, dashed if it has a period."""
        left, top, right, bottom = box(*area)
        if not period:
            self.draw.rectangle((left, top, right, bottom), shade)
            return
        size = right - left + 1, bottom - top + 1
        phase = (np.arange(max(size)) / (period * PITCH) + random.random()) % 1
        dashes = (((duty / 2 - np.abs(phase - 0.5)) * period * PITCH + 0.5).clip(0, 1) * 255).astype(np.uint8)
        mask = Image.fromarray(dashes[None, :] if size[0] > size[1] else dashes[:, None])
        self.image.paste(shade, (left, top), mask.resize(size, Image.NEAREST))

    def draw_outlines(self):
        half = random.choice((random.uniform(0.005, 0.012), random.uniform(0.008, 0.024)))
        period = 0 if chance(0.15) else max(3.5 * half, math.exp(random.uniform(math.log(0.035), math.log(0.26))))
        inset = 0 if period > 0.08 and chance(0.05) else self.inset
        half = half if inset else 0.025
        duty = random.uniform(0.35, 0.75)
        strength = random.uniform(0.3, 1.1) if period and inset else random.uniform(0.5, 1.1)
        varies = chance(0.12)
        shades = [between(self.paper, self.ink, random.uniform(0.35, 1) if varies else strength) for _ in PLACES]
        # A page made of boxes outlines each cell by itself, and may be a pixel off on some sides.
        joint = random.choices((None, 0, inset), (6, 2, 1))[0]
        rounding = random.choice((0, 0, 0, 0.03, 0.06))
        skew = random.gauss(0, 0.008)
        for (x, y), cage in self.cages.items():
            for dx, dy in STEPS:
                if not self.is_border((x, y), (dx, dy)):
                    continue
                ends = []
                for way in (-1, 1):
                    along = (way * abs(dy), way * abs(dx))
                    if self.is_border((x, y), along):
                        short = inset + rounding
                    elif joint is not None:
                        short = joint
                    else:
                        short = 0 if self.is_border((x + along[0], y + along[1]), (dx, dy)) else -inset
                    ends.append(0.5 + way * (0.5 - short))
                across = 0.5 + (dx + dy) * (0.5 - inset) + skew
                area = ((x + across - half, y + ends[0], x + across + half, y + ends[1]) if dx
                        else (x + ends[0], y + across - half, x + ends[1], y + across + half))
                self.stroke(area, shades[cage], period, duty)

    def draw_selection_frame(self):
        for x, y in [self.selected, random.choice(PLACES)] if not self.is_photo else []:
            inset = random.uniform(-0.04, 0.04)
            if chance(0.3):
                self.draw.rounded_rectangle(box(x + inset, y + inset, x + 1 - inset, y + 1 - inset),
                                            random.choice((0, 0, 6, 14)), None,
                                            between(self.paper, self.ink, random.uniform(0.25, 0.9)), random.randint(3, 12))

    def put(self, mask, height, x, y, ink, stretch=1.0):
        size = max(1, round(height * PITCH * stretch * mask.width / mask.height)), max(1, round(height * PITCH))
        self.image.paste(ink, (pixel(x) - size[0] // 2, pixel(y) - size[1] // 2), mask.resize(size, Image.BILINEAR))

    def draw_contents(self):
        filled, noted = random.choice((0, 0.3, 0.5, 0.9)), random.choice((0, 0, 0.4, 0.9))
        height = random.uniform(0.33, min(0.7, 0.9 - self.sum_height))
        drop = random.choice((0, random.uniform(0, 0.4 - height / 2)))
        away = [1 - 2 * side for side in self.corner]
        shift = random.choice((0, 0, drop)) * away[0], drop * away[1]
        inks = self.ink, between(self.paper, self.ink, random.uniform(0.5, 1))
        layout = random.choice(("low", "low", "spread", "row"))
        note_ink = between(self.paper, self.ink, random.uniform(0.45, 1))
        note_height = random.uniform(0.12, 0.2)
        for x, y in PLACES:
            if chance(filled):
                digit, by_hand = random.randint(1, 9), self.is_photo and chance(0.6)
                mask = self.hands.glyph(digit) if by_hand else self.glyphs[str(digit)]
                size, across, down = ((random.uniform(0.4, 0.7), random.gauss(0.03, 0.05), random.gauss(0.05, 0.05))
                                      if by_hand else (height, *shift))
                self.put(mask, size, x + 0.5 + across, y + 0.5 + down, random.choice(inks))
                self.digits[x, y] = digit, size, across, down, by_hand
            elif chance(noted):
                notes = sorted(random.sample(range(9), random.choice((1, 2, 2, 3, 3, 4, 5, 7, 9))))
                if notes == [4] or (layout == "row" and len(notes) == 1):
                    continue
                for index, note in enumerate(notes[:5] if layout == "row" else notes):
                    across, down = note % 3 - 1, note // 3 - 1
                    if layout == "row":
                        place = (index - (len(notes[:5]) - 1) / 2) * note_height * 0.8, 0
                    elif layout == "low":
                        place = 0.22 * across + shift[0] / 2, 0.2 * down + 0.09 * away[1]
                    else:
                        place = 0.27 * across, 0.27 * down
                    # A note gives way to a sum.
                    is_hidden = (layout == "spread" and (across, down) == (-away[0], -away[1])
                                 and self.cages.get((x, y)) is not None and self.sum_place(self.cages[x, y]) == (x, y))
                    if not is_hidden:
                        mask = self.hands.glyph(note + 1) if self.is_photo else self.glyphs[str(note + 1)]
                        self.put(mask, note_height, x + 0.5 + place[0], y + 0.5 + place[1], note_ink)

    def sum_place(self, cage):
        return min((place for place in self.cages if self.cages[place] == cage),
                   key=lambda place: (place[1] * (1 - 2 * self.corner[1]), place[0] * (1 - 2 * self.corner[0])))

    def draw_sums(self):
        height = self.sum_height
        stretch = min(math.exp(random.gauss(-0.03, 0.1)), 0.28 / height)
        start = random.choice((random.uniform(0.01, 0.08), random.uniform(0.04, 0.15), self.inset + random.uniform(0.01, 0.05)))
        start = min(start, 0.56 - 1.65 * height * stretch)
        indent = start, max(-0.025, min(0.5 - height, start + random.gauss(0, 0.03)))
        spacing, is_tabular = random.uniform(0.03, 0.2) * height, chance(0.6)
        ink = between(self.paper, self.ink, random.choice((1, 1, random.uniform(0.55, 1.2))))
        backing = random.choices(("bare", "paper", "badge", None), (55, 12, 5, 28))[0]
        padding = random.uniform(0.005, 0.045)
        width_of = lambda character: height * stretch * self.glyphs[character].width / self.glyphs[character].height
        for cage in sorted(set(self.cages.values())):
            if chance(0.03):
                continue
            x, y = place = self.sum_place(cage)
            self.sums[place] = random.choice((random.randint(1, 45), random.randint(3, 29), random.randint(3, 19)))
            text = str(self.sums[place])
            widths = [max(width_of(character), 0.85 * width_of("0") * is_tabular) for character in text]
            width = sum(widths) + spacing * (len(text) - 1)
            left = x + (1 - indent[0] - width if self.corner[0] else indent[0])
            top = y + (1 - indent[1] - height if self.corner[1] else indent[1])
            area = box(max(x + 0.02, left - padding), max(y + 0.02, top - padding),
                       min(x + 0.98, left + width + padding), min(y + 0.98, top + height + padding))
            if backing == "bare":
                self.image.paste(self.bare.crop(area), area[:2])
            elif backing == "paper":
                self.draw.rectangle(area, self.paper)
            elif backing == "badge":
                self.draw.rounded_rectangle(box(left - 0.035, top - 0.035, left + width + 0.035, top + height + 0.035), 4, ink)
            for character, room in zip(text, widths):
                self.put(self.glyphs[character], height, left + room / 2, top + height / 2,
                         self.paper if backing == "badge" else ink, stretch)
                left += room + spacing

    def take_picture(self):
        image = self.image
        if self.is_photo:
            image = capture.through_lens(image.rotate(random.gauss(0, 0.5), Image.BILINEAR, fillcolor=self.paper),
                                         0.85 * self.sum_height * PITCH)
        elif chance(0.2):
            image = image.filter(ImageFilter.GaussianBlur(random.uniform(0, 0.07 * self.sum_height * PITCH)))
        coarsest = max(30, (8 if self.is_photo else 6) / self.sum_height)
        side = round(SIDE * min(1, math.exp(random.uniform(math.log(coarsest), math.log(120))) / PITCH))
        image = image.resize((side, side), random.choice((Image.BOX, Image.LANCZOS, Image.BILINEAR)))
        image = capture.stored(image, self.is_photo, 0.6 * abs(self.ink - self.paper), CELLS)
        self.picture = image.resize((SIDE, SIDE), Image.BILINEAR)

    def cut(self, left, top, right, bottom, side):
        area = np.clip((np.array((left, top, right, bottom)) + MARGIN) * PITCH, 0, SIDE)
        return np.asarray(self.picture.resize((side, side), Image.BOX, tuple(area)), np.float32)

    def sum_examples(self):
        """The answers are the tens, or 5 for no sum, and the units."""
        for x, y in PLACES:
            total = self.sums.get((x, y))
            if total or chance(0.4):
                side = SUM_WINDOW * random.uniform(0.96, 1.15)
                left, top = (start + random.gauss(0, 0.018) + (1 + SUM_OVERHANG - side if far else -SUM_OVERHANG)
                             for start, far in zip((x, y), self.corner))
                yield capture.cage_input(self.cut(left, top, left + side, top + side, INPUT)), divmod(total or 50, 10)

    def outline_examples(self):
        """The answers say whether a cage is outlined before the wall, and after it."""
        for x, y in PLACES:
            for dx, dy in ((1, 0), (0, 1)):
                if (x + dx, y + dy) in PLACES and chance(0.5):
                    middle = x + 0.5 + dx / 2 + random.gauss(0, 0.02), y + 0.5 + dy / 2 + random.gauss(0, 0.02)
                    reach = (WALL_DEPTH, 0.5) if dx else (0.5, WALL_DEPTH)
                    pixels = self.cut(*np.subtract(middle, reach), *np.add(middle, reach), INPUT)
                    is_drawn = self.marked_by in ("outlines", "tiles")
                    yield (capture.cage_input(pixels.T if dx else pixels),
                           (is_drawn and self.is_border((x, y), (dx, dy)),
                            is_drawn and self.is_border((x + dx, y + dy), (-dx, -dy))))

    def digit_examples(self):
        """With the answers of `CellDrawing`."""
        for x, y in random.sample(PLACES, 10):
            digit, height, across, down, by_hand = self.digits.get((x, y), (0, 0, 0, 0, False))
            side = random.choice((1.07, 1.07, random.uniform(0.75, 1.2)))
            shift = [random.gauss(0, 0.025) for _ in "xy"]
            left, top = x + 0.5 + shift[0] - side / 2, y + 0.5 + shift[1] - side / 2
            ink = abs(self.ink - self.paper) * random.uniform(0.2, 1.1)
            yield (capture.digit_input(self.cut(left, top, left + side, top + side, 32), ink),
                   (digit, height / side, (across - shift[0]) / side, (down - shift[1]) / side, by_hand))
