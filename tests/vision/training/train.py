#!/usr/bin/python3
"""Trains the network that reads a cell, on digits drawn from free fonts, and writes its weights.

Needs python3-torch, python3-pil and the fonts that docs/pictures.md lists.
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import nn
from torch.nn import functional

import cells
import fonts

# Inputs, outputs, kernel, stride and padding, as in src/vision/sight/network.cpp. The outputs are
# the scores of blank, 1 to 9 and other; the digit's height, x and y; and whether a hand wrote it.
LAYERS = ((1, 16, 5, 2, 2), (16, 32, 3, 2, 1), (32, 32, 3, 1, 1), (32, 48, 3, 2, 1),
          (48, 96, 4, 1, 0), (96, 16, 1, 1, 0))
BOX_SCALE = 10
BATCH = 128


def draw_cells(folder, count):
    printed, handwritten = fonts.load(folder, fonts.PRINTED), fonts.load(folder, fonts.HANDWRITTEN)
    inputs = np.empty((count, 1, cells.INPUT, cells.INPUT), np.float16)
    answers = np.empty((count, 5), np.float32)
    for index in range(count):
        cell = cells.CellDrawing(printed, handwritten)
        inputs[index, 0] = cell.captured()
        answers[index] = cell.label, *cell.box, cell.by_hand
    return torch.from_numpy(inputs), torch.from_numpy(answers)


def make_network():
    stages = []
    for layer in LAYERS[:-1]:
        stages += [nn.Conv2d(*layer, bias=False), nn.BatchNorm2d(layer[1]), nn.ReLU(inplace=True)]
    return nn.Sequential(*stages, nn.Conv2d(*LAYERS[-1]), nn.Flatten())


def loss_of(outputs, answers):
    labels = answers[:, 0].long()
    digits = (labels != cells.BLANK) & (labels != cells.OTHER)
    return (functional.cross_entropy(outputs[:, :11], labels, label_smoothing=0.005)
            + 0.5 * functional.smooth_l1_loss(outputs[digits, 11:14], BOX_SCALE * answers[digits, 1:4], beta=0.3)
            + 0.5 * functional.binary_cross_entropy_with_logits(outputs[digits, 14], answers[digits, 4]))


def train(network, inputs, answers, epochs):
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    batches = len(inputs) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.008, total_steps=epochs * batches,
                                                   pct_start=0.15)
    for epoch in range(epochs):
        total = 0
        for batch in torch.randperm(len(inputs))[:batches * BATCH].view(batches, BATCH):
            loss = loss_of(network(inputs[batch].float()), answers[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
    network.eval()


def weights_of(network):
    """For each layer: a scale and a bias for each output, as little-endian 32-bit floats, then
    signed bytes by kernel row, kernel column, input and output."""
    data = b""
    for stage, following in zip(network, network[1:]):
        if isinstance(stage, nn.Conv2d):
            if isinstance(following, nn.BatchNorm2d):
                stage = nn.utils.fuse_conv_bn_eval(stage, following)
            weights = stage.weight.detach().permute(2, 3, 1, 0).numpy()
            scales = np.abs(weights).max(axis=(0, 1, 2)) / 127
            data += scales.astype("<f4").tobytes() + stage.bias.detach().numpy().astype("<f4").tobytes()
            data += np.round(weights / scales).astype(np.int8).tobytes()
    return data


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the weights, or a .png for a sheet of sample cells")
    parser.add_argument("--fonts", default="/usr/share", help="a folder to search for the fonts")
    parser.add_argument("--cells", type=int, default=140_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=9)
    arguments = parser.parse_args()
    random.seed(arguments.seed)
    np.random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    if arguments.output.suffix == ".png":
        inputs, _ = draw_cells(arguments.fonts, 24 * 36)
        sheet = np.block([list(row) for row in inputs.numpy().reshape(24, 36, cells.INPUT, cells.INPUT)])
        Image.fromarray((170 - 130 * sheet).clip(0, 255).astype(np.uint8)).save(arguments.output)
        return
    inputs, answers = draw_cells(arguments.fonts, arguments.cells)
    held = arguments.cells // 50
    network = make_network().to(memory_format=torch.channels_last)
    train(network, inputs[held:], answers[held:], arguments.epochs)
    with torch.no_grad():
        right = network(inputs[:held].float())[:, :11].argmax(1) == answers[:held, 0]
    print(f"{right.float().mean():.2%} of {held} unseen cells are read right")
    arguments.output.write_bytes(weights_of(network))


if __name__ == "__main__":
    main()
