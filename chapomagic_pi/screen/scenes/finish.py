"""These scenes show the end of a game: the winners, each player's praise, and how to play again."""

from ...host.labels import Item, Prompt
from ...host.speech.feats import Praise
from ...host.view import PRAISE, Finish
from ...words.captions import Caption
from ..art import cards, host, palette
from ..art.faces import Mood
from ..art.pen import picture
from ..parts.cheers import cheer, confetti
from ..parts.pictures import picture_of
from ..parts.stage import Stage
from ..parts.sums import with_magic


def celebration(stage: Stage, scene: Finish) -> None:
    """Draw the crowned winners on the whole screen, with confetti.

    If anybody has magic cards, those are first shown being added to the scores.
    """
    canvas, winners, magic = stage.canvas, scene.winners, stage.view.magic
    stage.use(stage.whole)
    summed = scene.summed if magic else scene.since
    if not canvas.progress(scene.since, summed - scene.since, 1):
        _adding_magic(stage, scene.since, summed)
        return
    stage.address(*winners)
    # Show the way to the menu, because now somebody may notice that the real deck is not empty.
    stage.way_to_menu(Caption.CARDS_LEFT, picture(cards.deck, 6))
    box = stage.floor
    if magic and box.width > box.height:
        who, sums, title = box.span(0, 0.48), box.part(0.5, 0.28, 1, 1), box.part(0.5, 0, 1, 0.28)
        with_magic(stage, sums, magic)
    elif magic:
        who, title, sums = box.band(0, 0.48), box.band(0.48, 0.62), box.band(0.62, 1)
        with_magic(stage, sums, magic)
    elif box.width > 1.3 * box.height and len(winners) < 3:
        box = box.fit(1.3, 1.9)
        who, rabbit, title = box.span(0, 0.6), box.part(0.6, 0.36, 1, 1), box.part(0.6, 0, 1, 0.36)
        canvas.art(rabbit, host.rabbit, host.Pose.CHEERING)
    else:
        who, title = stage.picture, stage.caption_box
    cheer(stage, who, winners, summed, crowned=True)
    say = Caption.WINNER if len(winners) == 1 else Caption.WINNERS
    canvas.text(title.scaled(0.96), stage.say(say), palette.GOLD, 16)
    confetti(canvas, summed)


def _adding_magic(stage: Stage, since: int, until: int) -> None:
    """Draw each player's magic cards being added to the score one by one, between these times.

    The host speaks about the magic cards meanwhile.
    """
    magic, added = stage.view.magic, {}
    share = (until - since) // len(magic)
    for place, (seat, count) in enumerate(magic.items()):
        added[seat] = round(count * stage.canvas.progress(since + place * share, share // 2, count))
    with_magic(stage, stage.picture, added)
    stage.caption(Caption.MAGIC, picture(cards.magic))


def finish(stage: Stage, scene: Finish) -> None:
    """Draw what follows the cheering: each player's praise in turn, and then how to play again.

    If the game ended before the box started or woke up, the rabbit only asks for a press.
    """
    canvas, began = stage.canvas, scene.cheered
    canvas.target(stage.floor.scaled(0.9), Item.AGAIN)
    if scene.earlier:
        rabbit, how = stage.halves()
        canvas.art(rabbit, host.rabbit, host.Pose.WAVING)
        stage.gesture(how, scene.since, hold=False, times=8)
        stage.remark(Prompt.PRESS)
        return
    count = len(scene.praises)
    turn = round(canvas.progress(began, count * PRAISE, count) * count) if count else 0
    if turn < count:
        _praise(stage, scene.praises[turn])
        return
    stage.address(*scene.winners)
    who, how = stage.halves()
    cheer(stage, who, scene.winners, scene.since, crowned=True)
    stage.gesture(how, began + count * PRAISE, hold=True, times=4)
    stage.remark(Prompt.AGAIN)


def _praise(stage: Stage, praise: Praise) -> None:
    """Draw one player's face beside a picture of the feat being praised, with any number."""
    stage.address(praise.seat)
    who, what = stage.halves()
    stage.canvas.show(who, stage.face(praise.seat, Mood.HAPPY))
    if praise.figure is not None:
        what, digits = what.rows(2)
        stage.canvas.text(digits, str(praise.figure), palette.GOLD)
    stage.canvas.show(what.scaled(0.85), picture_of(praise.feat, stage.view))
    stage.remark(praise.feat)
