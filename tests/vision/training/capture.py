"""What a camera, a screenshot and the reader do to a drawing before a network sees it."""

import io
import math
import random

import numpy as np
from PIL import Image, ImageChops, ImageFilter


def shade_apart(shade, least, most=255):
    """A gray that differs from `shade` by an amount in the range, in either direction."""
    while True:
        step = random.uniform(least, most)
        other = shade + random.choice((-step, step))
        if 0 <= other <= 255:
            return round(other)


def between(start, end, share):
    return round(min(255, max(0, start + (end - start) * share)))


def through_lens(image, detail):
    """Out of focus, perhaps shaken, and perhaps sharpened afterwards as phones do. Marks that are
    `detail` pixels high stay legible."""
    blur = detail * random.uniform(0, 0.117)
    if random.random() < 0.35:
        angle, length = random.uniform(0, math.pi), detail * random.uniform(0.06, 0.23)
        shaken = [ImageChops.offset(image, round(step * length * math.cos(angle)),
                                    round(step * length * math.sin(angle))) for step in (-0.5, 0.5)]
        image = Image.blend(Image.blend(*shaken, random.uniform(0.3, 0.7)), image, random.uniform(0, 0.35))
        blur *= 0.6
    if random.random() < 0.4:
        image = image.filter(ImageFilter.BoxBlur(1.5 * blur))
    else:
        image = image.filter(ImageFilter.GaussianBlur(blur))
    if random.random() < 0.3:
        image = image.filter(ImageFilter.UnsharpMask(random.uniform(1.5, 4), random.randint(40, 150), 0))
    return image


def shadowed(image):
    """With the edge of a shadow across it."""
    angle = random.uniform(0, 2 * math.pi)
    y, x = np.mgrid[:image.height, :image.width] / image.width - 0.5
    past = (x * math.cos(angle) + y * math.sin(angle) + random.uniform(-0.4, 0.4)) / random.uniform(0.05, 0.4)
    return Image.fromarray((np.asarray(image) * (1 - random.uniform(0.05, 0.2) * (1 + np.tanh(past)))).astype(np.uint8))


def noise(side, grains, most):
    """With few grains along a side it is shadow, with more it is stains, and then the sensor's."""
    values = np.random.standard_normal((grains, grains)).astype(np.float32)
    smooth = Image.fromarray(values).resize((side, side), Image.BICUBIC)
    return most * random.random() ** 2 * np.asarray(smooth)


def stored(image, is_photo, contrast, cells=1):
    """A square of `cells` by `cells`, with the noise of its source and perhaps of JPEG."""
    side = image.width
    if is_photo or random.random() < 0.1:
        flaws = (noise(side, 1 + cells, 0.1) + noise(side, cells * random.randint(4, 14), 0.055)
                 + noise(side, side, 0.08))
        image = Image.fromarray((np.asarray(image) + contrast * flaws).clip(0, 255).astype(np.uint8))
    if random.random() < (0.5 if is_photo else 0.25):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=random.randint(30, 90))
        image = Image.open(file)
    return image


def digit_input(pixels, ink):
    """As `normalized` in src/vision/sight/cell_reader.cpp; `ink` is the grid's usual contrast."""
    middle = np.sort(pixels[6:26, 6:26], axis=None)
    low, paper, high = middle[4], middle[200], middle[395]
    contrast = max(high - paper, paper - low, 0.4 * ink)
    return ((pixels - paper) / (contrast if high - paper > paper - low else -contrast)).clip(-1.5, 1.5)


def cage_input(pixels):
    """As `normalized` in src/vision/sight/cage_reader.cpp."""
    paper = np.partition(pixels, pixels.size // 2, axis=None)[pixels.size // 2]
    steps = (pixels - paper) / math.copysign(pixels.std() + 2, pixels.mean() - paper)
    return 2 * steps / (1 + np.abs(steps))
