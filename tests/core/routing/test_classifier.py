import asyncio
import random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.routing.classifier.training import train_classifier
from core.routing.intents import Example
from core.text.folding import TextFolder
from tests.support.encoder import real_encoder

FOLD = TextFolder()
REASONS = {
    "faulty": ["it is broken", "does not work", "坏了", "有瑕疵", "arrived damaged"],
    "unwanted": ["changed my mind", "I don't want it", "不想要了", "不喜欢"],
}


def examples(texts_by_label):
    return [Example(text=text, intent=label) for label, texts in texts_by_label.items() for text in texts]


async def best(classifier, text):
    chances = (await classifier.predict(FOLD(text))).chances
    return max(chances, key=chances.get)


@pytest.fixture(scope="module")
def reasons():
    return asyncio.run(train_classifier(examples(REASONS), FOLD, real_encoder()))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("the screen is cracked", "faulty"),
        ("壞掉了", "faulty"),
        ("no longer need it", "unwanted"),
        ("who won the match", None),
    ],
)
async def test_a_few_examples_are_enough_for_a_choice(reasons, text, label):
    assert await best(reasons, text) == label


@given(text=st.text(max_size=30))
async def test_chances_add_up_for_any_text(reasons, text):
    chances = (await reasons.predict(FOLD(text))).chances
    assert chances.keys() == {"faulty", "unwanted", None}
    assert min(chances.values()) >= 0
    assert sum(chances.values()) == pytest.approx(1)


@pytest.mark.parametrize("with_encoder", [True, False])
@pytest.mark.parametrize(
    "given_examples",
    [
        {"a": ["where is my parcel"]},
        {"a": ["where is my parcel", "track a parcel"]},
        {"a": ["where is my parcel"], "b": ["refund please"]},
        {"a": ["where is my parcel"], None: ["tell a joke"]},
    ],
)
async def test_the_smallest_desks_know_their_examples_from_gibberish(given_examples, with_encoder):
    classifier = await train_classifier(examples(given_examples), FOLD, real_encoder() if with_encoder else None)
    assert await best(classifier, "Where is my parcel?") == "a"
    assert await best(classifier, "qqq zzz") is None


async def test_there_is_no_classifier_without_a_labelled_text():
    assert await train_classifier(examples({None: ["tell a joke"], "a": ["\u200b"]}), FOLD, None) is None


async def test_chances_own_up_to_noisy_labels():
    rng = random.Random(0)
    topics = ["apple", "brick", "cloud", "donkey", "engine", "forest"]
    filler = ["please", "about", "my", "the", "need", "some", "help", "with", "today", "again"]

    def noisy():
        topic = rng.choice(topics)
        label = topic if rng.random() < 0.64 else rng.choice(topics)  # right 7 times in 10
        return Example(text=" ".join([*rng.sample(filler, 3), topic]), intent=label)

    classifier = await train_classifier([noisy() for _ in range(600)], FOLD, None)
    chances = [(await classifier.predict(noisy().text)).chances for _ in range(100)]
    assert fmean(max(each.values()) for each in chances) == pytest.approx(0.7, abs=0.1)
