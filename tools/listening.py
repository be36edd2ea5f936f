"""Has a speech recogniser transcribe the clips, joined as the box joins them."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from chapomagic_pi import words
from chapomagic_pi.game.entries import ANIMALS, SHAPES
from chapomagic_pi.host.speech.lines import BY_SHAPE, NAMES
from chapomagic_pi.words.spoken_lines import every_line

WHISPER = "openai/whisper-base"
RATE = 16_000
BATCH = 16


class Sample(NamedTuple):
    name: str  # empty, unless it is an address
    sentence: str
    clips: list[str]


def samples(language: str) -> Iterator[Sample]:
    """Every wording once. The names take turns before the addresses."""
    animals, shapes = cycle(ANIMALS), cycle(SHAPES.values())
    for line in every_line():
        if line in NAMES.values():
            continue
        for number, text in enumerate(words.spoken(line, language), 1):
            clip = f"{line.clip}-{number}"
            if line.addressed:
                name = NAMES[next(shapes if line in BY_SHAPE else animals)]
                yield Sample(words.spoken(name, language)[0], text, [f"{name.clip}-1", clip])
            else:
                yield Sample("", text, [clip])


@cache
def whisper() -> tuple[Any, Any]:
    logging.set_verbosity_error()
    model = WhisperForConditionalGeneration.from_pretrained(WHISPER, dtype=torch.bfloat16)
    return WhisperProcessor.from_pretrained(WHISPER), model


def transcribe(sounds: list[Any], language: str, longest: str) -> list[str]:
    ears, model = whisper()
    heard = ears(sounds, sampling_rate=RATE, return_tensors="pt")
    most = len(ears.tokenizer.tokenize(longest)) + 6
    tokens = model.generate(heard.input_features.bfloat16(), language=language, max_new_tokens=most)
    return [text.strip() for text in ears.batch_decode(tokens, skip_special_tokens=True)]


def plain(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


def transcripts(folder: Path, language: str, only: str) -> Iterator[tuple[Sample, str]]:
    # A batch takes as long as its longest.
    wanted = (each for each in samples(language) if re.match(only, each.clips[-1]))
    waiting = sorted(wanted, key=lambda each: len(each.name + each.sentence))
    for at in range(0, len(waiting), BATCH):
        batch = waiting[at : at + BATCH]
        sounds = [
            np.concatenate([soundfile.read(folder / f"{clip}.ogg")[0] for clip in each.clips])
            for each in batch
        ]
        longest = batch[-1].name + batch[-1].sentence
        yield from zip(batch, transcribe(sounds, language, longest), strict=True)


def listen(folder: Path, language: str, only: str) -> None:
    """`only` is a pattern for the start of the clips' names."""
    exact, names, letters, matched = [], [], 0, 0
    for sample, transcript in transcripts(folder, language, only):
        text = f"{sample.name} {sample.sentence}".strip()
        said, heard = plain(text), plain(transcript)
        letters += len(said)
        matched += sum(
            b.size for b in SequenceMatcher(None, said, heard, False).get_matching_blocks()
        )
        exact.append(said == heard)
        if sample.name:
            names.append(plain(transcript.partition(" ")[0]) == plain(sample.name))
        if said != heard:
            print(f"{language} {sample.clips[-1]}: {text!r} was heard as {transcript!r}")
    print(
        f"{language}: {sum(exact)} of {len(exact)} lines were heard word for word,",
        f"{sum(names)} of {len(names)} names, and {matched / letters:.1%} of the letters",
        flush=True,
    )
