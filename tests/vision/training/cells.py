"""Draws Sudoku cells as newspapers print them and as programs show them."""

import math
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

import capture
import fonts
from capture import between, shade_apart

SIDE = 64  # The window that is drawn: a cell and a little of its neighbors.
INPUT = 32
BLANK, OTHER = 0, 10


class CellDrawing:
    """One random cell. Places and heights are fractions of the window, from its center."""

    def __init__(self, printed, hands):
        self.is_photo = random.random() < 0.68
        self.glyphs = random.choice(random.choice(printed))[random.random() < 0.1]
        self.hands = hands
        self.paper = random.randint(130, 250) if self.is_photo else random.choice(
            (255, random.randint(190, 255), random.randint(0, 70), random.randint(0, 255)))
        self.image = Image.new("L", (SIDE, SIDE), self.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.shift = [random.gauss(0, 0.025) for _ in "xy"]
        self.label, self.box, self.by_hand = BLANK, (0, 0, 0), False
        self.draw_walls()
        self.ink = (random.randint(0, self.paper - 60) if self.is_photo
                    else shade_apart(self.paper, 55))
        self.draw_decoration()
        self.draw_content()

    def pixel(self, x, y):
        return (0.5 + x + self.shift[0]) * SIDE, (0.5 + y + self.shift[1]) * SIDE

    def square(self, half, x=0, y=0):
        return *self.pixel(x - half, y - half), *self.pixel(x + half, y + half)

    def draw_walls(self):
        half = random.uniform(0.44, 0.5)
        if not self.is_photo and random.random() < 0.3:
            self.draw.rectangle((0, 0, SIDE, SIDE), shade_apart(self.paper, 5, 200))
            self.draw.rounded_rectangle([round(v) for v in self.square(random.uniform(0.39, 0.48))],
                                        random.choice((0, 4, 10)), self.paper)
            return
        dark = random.randint(0, self.paper - 40) if self.is_photo else shade_apart(self.paper, 10)
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if random.random() < 0.12:
                beside = shade_apart(self.paper, 5, 70 if self.is_photo else 200)
                self.draw.rectangle(self.square(half, 2 * half * x, 2 * half * y), beside)
            if random.random() < 0.92:
                tilt = random.gauss(0, 0.025) if self.is_photo else 0
                ends = [self.pixel(x * (half + tilt * end) + y * end,
                                   y * (half + tilt * end) + x * end) for end in (-0.6, 0.6)]
                shade = round(self.paper + (dark - self.paper) * random.uniform(0.3, 1))
                self.draw.line(ends, shade, random.choice((1, 1, 2, 2, 3, 4, 6, 8)))

    def tint(self):
        """A highlight on which the ink can still be read."""
        return between(self.paper, self.ink, random.uniform(-0.3, 0.5))

    def draw_decoration(self):
        kind = random.random() * (5 if self.is_photo else 1)
        self.room = 0.8
        if kind < 0.14:
            radius = random.uniform(0.33, 0.47)
            self.paper = shade_apart(self.paper, 5, 60 if self.is_photo else 220)
            self.ink = shade_apart(self.paper, 55)
            shape = self.draw.ellipse if kind < 0.11 else self.draw.rectangle
            shape(self.square(radius), self.paper)
            self.room = 1.5 * radius
        elif kind < 0.24:
            radius = random.uniform(0.35, 0.46)
            shape = self.draw.ellipse if kind < 0.19 else self.draw.rectangle
            shape(self.square(radius), None, shade_apart(self.paper, 30), random.randint(1, 4))
            self.room = 1.6 * radius
        elif kind < 0.36:
            for _ in range(random.randint(1, 2)):
                angle = random.choice((0, 2, 1, 3, random.uniform(0, 4))) * math.pi / 4
                x, y = (random.choice((0, random.uniform(-0.3, 0.3))) for _ in "xy")
                ends = [self.pixel(x + end * math.cos(angle), y + end * math.sin(angle))
                        for end in (-1, 1)]
                self.draw.line(ends, self.tint(), random.choice((1, 2, 3, 5, 20, 36, 44)))

    def put(self, mask, height, x, y, ink=None, turn=0.0, stretch=1.0):
        """Draws a glyph, and returns the height that it really has."""
        scale = height * SIDE / fonts.HEIGHT
        if turn:
            mask = mask.rotate(turn, Image.BILINEAR, expand=True)
        size = max(1, round(mask.width * scale * stretch)), max(1, round(mask.height * scale))
        left, top = self.pixel(x, y)
        self.image.paste(self.ink if ink is None else ink,
                         (round(left - size[0] / 2), round(top - size[1] / 2)),
                         mask.resize(size, Image.BILINEAR))
        return size[1] / SIDE

    def digit_height(self):
        if not self.is_photo and random.random() < 0.2:
            return random.uniform(0.17, 0.33)
        return random.uniform(0.33, self.room)

    def draw_content(self):
        kind = random.random()
        if self.is_photo and random.random() < 0.3:
            self.draw_show_through()
        if self.is_photo and random.random() < 0.15:
            self.draw_traces_of_a_hand()
        if kind < (0.33 if self.is_photo else 0.52):
            self.draw_digit()
        elif kind < (0.75 if self.is_photo else 0.54):
            self.draw_handwriting()
        elif kind < (0.81 if self.is_photo else 0.64):
            self.draw_other()
        elif self.is_photo and kind < 0.86:
            self.draw_handwritten_notes(self.pencil(), 0.34)
        elif self.is_photo and kind < 0.91:
            self.draw_handwritten_pair()
        elif kind < (0.92 if self.is_photo else 0.93):
            self.draw_notes()
        if self.is_photo and random.random() < 0.15:
            spot = self.square(random.uniform(0.01, 0.05), *(random.uniform(-0.4, 0.4) for _ in "xy"))
            self.draw.ellipse(spot, random.choice((self.ink, self.paper, self.tint())))

    def draw_show_through(self):
        faint = round(self.paper + (self.ink - self.paper) * random.uniform(0.03, 0.2))
        for _ in range(random.randint(1, 4)):
            mask = self.glyphs[random.choice(fonts.DIGITS + fonts.OTHERS)]
            self.put(mask.transpose(Image.FLIP_LEFT_RIGHT), random.uniform(0.2, 0.8),
                     random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4), faint)

    def draw_digit(self):
        self.label = random.randint(1, 9)
        height = self.digit_height()
        reach = 0.05 if height < 0.33 else 0.14
        x, y = (max(-reach, min(reach, random.gauss(0, reach / 2.5))) for _ in "xy")
        mask = self.glyphs[str(self.label)]
        if self.is_photo and random.random() < 0.15:
            spread = Image.new("L", (mask.width + 2, mask.height + 2))
            spread.paste(mask, (1, 1))
            mask = spread.filter(ImageFilter.MaxFilter(3))
        turn = random.gauss(0, 3) if self.is_photo else 0
        if random.random() < 0.04:
            slant = random.uniform(0.1, 0.25)
            lean = round(slant * mask.height)
            mask = mask.transform((mask.width + lean, mask.height), Image.AFFINE,
                                  (1, slant, -lean, 0, 1, 0), Image.BILINEAR)
        if height > 0.4 and random.random() < 0.05:
            self.put(self.glyphs[random.choice(fonts.DIGITS)], 0.17, random.choice((-0.32, 0.32)), -0.32)
        height = self.put(mask, height, x, y, None, turn, math.exp(random.gauss(0, 0.11)))
        self.box = (height, x + self.shift[0], y + self.shift[1])

    def pencil(self):
        return between(self.paper, self.ink, random.uniform(max(0.28, 35 / abs(self.ink - self.paper)), 1.15))

    def write(self, digit, height, x, y, ink, widest=0.9):
        mask = self.hands.glyph(digit)
        stretch = min(math.exp(random.gauss(0, 0.15)), widest * mask.height / (height * mask.width))
        return self.put(mask, height * fonts.HEIGHT / mask.height, x, y, ink, random.gauss(0, 4), stretch)

    def draw_traces_of_a_hand(self):
        """What was rubbed out, or what reaches in from the next cell."""
        if random.random() < 0.5:
            faint = between(self.paper, self.ink, random.uniform(0.03, 0.13))
            self.write(random.randint(1, 9), random.uniform(0.3, 0.8), random.gauss(0, 0.1), random.gauss(0, 0.1), faint)
        else:
            x, y = random.choice(((0.7, 0), (-0.7, 0), (0, 0.82), (0, -0.82)))
            self.write(random.randint(1, 9), 0.8, x, y, self.pencil())

    def draw_handwriting(self):
        self.label, self.by_hand = random.randint(1, 9), True
        ink, height = self.pencil(), random.triangular(0.24, 0.95, 0.62)
        x, y = (random.gauss(0, 0.065) for _ in "xy")
        if height > 0.45 and random.random() < 0.2:
            self.draw_handwritten_notes(between(self.paper, ink, random.uniform(0.3, 1)), 0.42 * height)
            y += random.uniform(0, 0.1)
        if random.random() < 0.06:
            corrected = between(self.paper, ink, random.uniform(0.15, 0.4))
            self.write(random.randint(1, 9), height * random.uniform(0.7, 1), x + random.gauss(0, 0.05), y, corrected)
        height = self.write(self.label, height, x, y, ink)
        self.box = (height, x + self.shift[0], y + self.shift[1])

    def draw_handwritten_pair(self):
        """Two notes may be nearly as tall as an entry, and stand anywhere."""
        ink, height = self.pencil(), random.uniform(0.28, 0.54)
        step = height * random.uniform(0.27, 0.45)
        x, y = random.gauss(-0.04, 0.06), random.triangular(height / 2 - 0.46, 0.05, height / 2 - 0.4)
        for side in (-1, 1):
            self.write(random.randint(1, 9), height * random.uniform(0.85, 1.05), x + side * step,
                       y + random.gauss(0, 0.025), ink, 2.1 * step)

    def draw_handwritten_notes(self, ink, tallest):
        """Mostly along the top, and some of them struck out."""
        height = random.uniform(0.55, 1) * tallest
        count = random.randint(1, min(4, int(1 / height)))
        advance = height * random.uniform(0.65, 1)
        room = max(0, 0.36 - advance * (count - 1) / 2)
        middle = random.choice((-room, room, random.uniform(-room, room)))
        y = random.choice((-1, -1, -1, 1)) * (random.uniform(0.37, 0.46) - height / 2)
        for index in range(count):
            x = middle + advance * (index - (count - 1) / 2)
            self.write(random.randint(1, 9), height, x, y + random.gauss(0, 0.02), ink)
            if random.random() < 0.15:
                scribble = [self.pixel(x + random.uniform(-0.5, 0.5) * height, y + random.uniform(-0.5, 0.5) * height)
                            for _ in range(random.randint(2, 6))]
                self.draw.line(scribble, ink, random.randint(1, 2))

    def draw_other(self):
        """What shows that a grid is turned, misplaced, larger than 9x9, or no Sudoku."""
        self.label = OTHER
        kind, height = random.random(), max(self.digit_height(), 0.25)
        x, y = (random.gauss(0, 0.04) for _ in "xy")
        any_digit = self.glyphs[random.choice(fonts.DIGITS)]
        if kind < 0.3:
            self.put(any_digit, height, x, y, None, random.choice((90, 270)))
        elif kind < 0.5:
            self.put(self.glyphs[random.choice("23457" if kind < 0.35 else "347")], height, x, y, None, 180)
        elif kind < 0.68:
            self.put(self.glyphs[random.choice(fonts.OTHERS)], max(height, 0.45), x, y)
        elif kind < 0.78:
            height = random.uniform(0.38, 0.6)
            self.put(self.glyphs["1"], height, x - 0.36 * height, y)
            self.put(self.glyphs[random.choice("0123456")], height, x + 0.36 * height, y)
        elif kind < 0.9:
            place = [random.choice((-1, 1)) * random.uniform(0.3, 0.42), random.uniform(-0.3, 0.3)]
            random.shuffle(place)
            self.put(any_digit, random.uniform(0.5, 0.8), *place)
        else:
            points = [self.pixel(random.uniform(-0.33, 0.33), random.uniform(-0.33, 0.33))
                      for _ in range(random.randint(7, 14))]
            self.draw.line(points, self.ink, random.randint(2, 7), "curve")

    def draw_notes(self):
        kind = random.random()
        ink = random.choice((self.ink, (self.ink + self.paper) // 2))
        if kind < 0.72:
            step, height = random.uniform(0.23, 0.33), random.uniform(0.12, 0.25)
            if self.room < 0.8:
                step, height = 0.85 * step, 0.85 * height
            places = random.sample(range(9), random.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9)))
            # A lone note in the middle is a small digit; only the rest of the grid can tell.
            for place in places if places != [4] else [4, random.choice((0, 1, 2, 3, 5, 6, 7, 8))]:
                x, y = (place % 3 - 1) * step, (place // 3 - 1) * step
                if random.random() < 0.08:
                    self.draw.ellipse(self.square(0.14, x, y), shade_apart(self.paper, 30, 150))
                digit = place + 1 if kind < 0.55 else random.randint(1, 9)
                self.put(self.glyphs[str(digit)], height, x, y, ink)
            return
        digits = sorted(random.sample(fonts.DIGITS, random.randint(2, 7)))
        across = random.choice((3, 4, 5, 7))
        rows = [digits[start:start + across] for start in range(0, len(digits), across)]
        height = min(random.uniform(0.14, 0.28), 0.95 / len(rows[0]))
        top = random.choice((-0.3, -0.65 * height * (len(rows) - 1)))
        advance = height * random.uniform(0.75, 1.1)
        for line, row in enumerate(rows):
            for place, digit in enumerate(row):
                self.put(self.glyphs[digit], height, (place - (len(row) - 1) / 2) * advance,
                         top + 1.3 * height * line, ink)

    def example(self):
        """The cell after a camera or a screenshot. The answers are its label, the digit's height,
        x and y, and whether a hand wrote it."""
        image = self.image
        height = self.box[0] or 0.4
        if self.is_photo and random.random() < 0.06:
            image = capture.shadowed(image)
        if self.is_photo:
            image = capture.through_lens(image, height * SIDE * (0.8 if self.by_hand else 1))
        side = min(SIDE, round(random.uniform(max(18, (11 if self.is_photo else 7.5) / height), 70)))
        contrast = abs(self.ink - self.paper)
        image = capture.stored(image.resize((side, side), Image.BOX), self.is_photo,
                               contrast * (0.55 if self.by_hand else 1))
        image = image.resize((SIDE, SIDE), Image.BILINEAR).reduce(SIDE // INPUT)
        ink = contrast * random.uniform(0.45 if self.is_photo else 0.6, 1.1 if self.by_hand else 1.5)
        return capture.digit_input(np.asarray(image, np.float32), ink), (self.label, *self.box, self.by_hand)
