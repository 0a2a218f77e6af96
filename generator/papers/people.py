"""A path's people as cards: the players', the GM's, and those that wait to be revealed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.blocks.picture import Picture
from generator.documents import Paper, Part, Story
from generator.entries import Entry
from generator.model.deck import Card, CardSecrets, Deck
from generator.model.path import Mission, MissionPath
from generator.model.people import Npc, NpcSecrets
from generator.model.secrets import public
from generator.names import fold, slug, spellings
from generator.papers.gm_copies import gm_copy
from generator.papers.maker import Maker

CARD_SIZE = "tarot"
"""Room for a portrait that can be seen across a table, and for the GM's notes under it."""
_INITIAL = re.compile(r"(?<![\w'’])[^\W\d_]")


def people_papers(maker: Maker, path: MissionPath) -> Iterator[Paper]:
    def paper(stem: str, part: Part, names: Iterable[str]) -> Paper:
        return Paper(
            game=maker.kit.name,
            name=f"{stem.replace('_', '-')}-{slug(path.name)}",
            kind="deck",
            title=maker.label(f"{stem}_of", name=path.name),
            audience="players",
            origin=maker.origin(path),
            parts=(part,),
            copies=maker.label("copies_one"),
            aliases=(path.name, "npcs", maker.label("npcs"), *names),
            story=Story(path.name, keep_back=True),
        )

    if cast := _cast(path):
        names = [npc.name for npc in cast]
        if maker.game is maker.players_game:
            yield paper("npcs", players_part(maker, path, cast), names)
        yield gm_copy(maker, paper("npcs", gm_part(maker, path, cast), names))
    if waiting := to_reveal(path, path.missions, cast, _cast(public(path))):
        sealed = paper("sealed_npcs", players_part(maker, path, waiting), ())
        yield replace(sealed, audience="gm")


def players_part(maker: Maker, path: MissionPath, people: Sequence[Npc]) -> Part:
    """It holds no secret, even where it waits among the GM's papers."""
    part = _part(path, path.name, [_card(public(npc)) for npc in people])
    return replace(part, context={**part.context, "game": maker.players_game})


def gm_part(maker: Maker, path: MissionPath, people: Sequence[Npc]) -> Part:
    titles: dict[str, list[str]] = {}
    for mission in path.missions:
        for npc in mission.everyone:
            titles.setdefault(fold(npc.name), []).append(mission.title)
    cards = []
    for npc in people:
        secrets, met = npc.gm or NpcSecrets(), titles.get(fold(npc.name))
        label = maker.label("npc_missions")
        is_said = any(each in secrets.facts for each in spellings(label))
        where = {label: " · ".join(met)} if met and not is_said else {}
        own = CardSecrets.model_construct(
            title=secrets.name + ":" * bool(secrets.name and secrets.text),
            text=secrets.text,
            picture=_at_the_side(secrets.picture),
            facts=secrets.facts | where,
            blocks=secrets.blocks,
        )
        cards.append(_card(npc).model_copy(update={"gm": own if npc.gm or met else None}))
    return _part(path, f"{path.name} · {maker.label('gm_only')}", cards)


def to_reveal(
    path: MissionPath, missions: Iterable[Mission], people: Sequence[Npc], known: Iterable[Npc]
) -> list[Npc]:
    """Those of the people whom players do not know yet, their true faces, and pictured enemies."""
    waiting = [public(npc) for npc in people]
    for npc in people:
        secret, swapped = npc.gm or NpcSecrets(), npc.picture and npc.picture.gm
        face = secret.picture or (npc.picture if swapped and swapped.data else None)
        if face:
            waiting.append(_portrait(secret.name or npc.name, face, npc))
    for mission in missions:
        for enemy in map(path.enemy, mission.gm.enemies if mission.gm else ()):
            if enemy.picture:
                waiting.append(_portrait(enemy.name, enemy.picture, enemy))
    held = set(map(_face, known))
    return [npc for npc in _distinct(waiting) if _face(npc) not in held]


def cards_to_hand_over(
    path: MissionPath, missions: Sequence[Mission], earlier: Sequence[Mission]
) -> tuple[list[Npc], list[Npc]]:
    """The players' cards that no earlier mission had: those of the briefing, and secret ones."""
    had = to_reveal(path, earlier, _people_in(path, earlier), ())
    new = to_reveal(path, missions, _people_in(path, missions), had)
    briefed = {_face(public(path.npc(npc))) for mission in missions for npc in mission.npcs}
    return [n for n in new if _face(n) in briefed], [n for n in new if _face(n) not in briefed]


def _people_in(path: MissionPath, missions: Iterable[Mission]) -> list[Npc]:
    return _distinct(npc for mission in missions for npc in path.people_in(mission))


def _portrait(name: str, picture: Picture, of: Entry) -> Npc:
    alone = picture.printed.model_copy(update={"size": "", "side": None, "pins": ()})
    return Npc.model_construct(name=name, picture=alone, source=of.source)


def _cast(path: MissionPath) -> list[Npc]:
    """The path's people, then those whom a mission adds or shows differently."""
    return _distinct((*path.npcs, *_people_in(path, path.missions)))


def _distinct(people: Iterable[Npc]) -> list[Npc]:
    found: dict[object, Npc] = {}
    for npc in people:
        found.setdefault(_face(npc), npc)
    return list(found.values())


def _face(npc: Npc) -> object:
    """What tells its card from another's. A repr leaves out where a thing was written."""
    return npc.name, npc.text, repr((npc.picture, npc.facts, npc.blocks))


def _card(npc: Npc) -> Card:
    shared = {key: getattr(npc, key) for key in ("text", "picture", "facts", "blocks", "source")}
    return Card.model_construct(title=npc.name, monogram=_initials(npc.name), **shared)


def _initials(name: str) -> str:
    """Of the first and last words, without such as `von`, or a remark after a comma."""
    letters = _INITIAL.findall(re.split(r"[,(]", name)[0])
    letters = [each for each in letters if not each.islower()] or letters
    return "".join(letters[:1] + letters[1:][-1:]).upper() or "?"


def _at_the_side(picture: Picture | None) -> Picture | None:
    if not picture or picture.size or picture.side:
        return picture
    return picture.model_copy(update={"side": "right"})


def _part(path: MissionPath, name: str, cards: Sequence[Card]) -> Part:
    deck = Deck.model_construct(
        name=name,
        size=CARD_SIZE,
        emblem=public(path.emblem),
        cards=tuple(cards),
        source=path.source,
    )
    return Part("npcs.html", {"deck": deck, "enemies": ()})
