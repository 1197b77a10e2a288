"""A game as one seat might imagine it: all that it cannot see is dealt again."""

from collections import defaultdict
from dataclasses import replace

from labyrinth.game.moment import Moment
from labyrinth.maze.board import Board, with_tiles
from labyrinth.model.internals import actions_played, with_piles, with_secrets, with_seed
from labyrinth.model.random import Random, derive_seed
from labyrinth.model.secrecy import hidden_traits, secrets_of, sees, sees_trait
from labyrinth.model.sharing import choices_at, sealed_choices, with_sealed
from labyrinth.model.state import State
from labyrinth.model.values import Pile


def hidden_piles(state: State, seat: int | None) -> list[Pile]:
    return [pile for pile in state.piles if not sees(state, seat, pile.audience, pile.owner)]


def hidden_mixes(state: State, seat: int | None) -> dict[str, list[Pile]]:
    """The hidden piles that are shuffled together. The others are each drawn as a whole hand."""
    mixes: dict[str, list[Pile]] = defaultdict(list)
    for pile in hidden_piles(state, seat):
        if not _hands(pile):
            mixes[pile.mix].append(pile)
    return mixes


def _hands(pile: Pile) -> list[tuple[str, ...]]:
    return [hand for hand in pile.drawn_from if len(hand) == len(pile.items)]


def deal_again(state: State, seat: int | None, random: Random) -> State:
    hidden = hidden_piles(state, seat)
    in_use = [pile.items for pile in state.piles if pile.drawn_from and pile not in hidden]
    dealt = []
    for pile in hidden:
        if hands := _hands(pile):
            in_use.append(random.choice([hand for hand in hands if hand not in in_use] or hands))
            dealt.append(replace(pile, items=in_use[-1]))
    for piles in hidden_mixes(state, seat).values():
        # Sorted first, so that the true order leaves no trace.
        pool = random.shuffled(sorted(item for pile in piles for item in pile.items))
        dealt += [replace(pile, items=tuple(pool.pop() for _ in pile.items)) for pile in piles]
    guessed = [
        replace(secret, value=random.choice(secret.among))
        for secret in secrets_of(state)
        if not sees(state, seat, secret.audience, secret.owner)
    ]
    state = with_secrets(with_piles(state, dealt), guessed, _shuffled_traits(state, seat, random))
    return _chosen_again(state, seat, random) if sealed_choices(state) else state


def _chosen_again(state: State, seat: int | None, random: Random) -> State:
    """Another seat's sealed choice is any that it could have made with its imagined hand."""
    choices = []
    for choice in sealed_choices(state):
        if choice.step.seat == seat:
            choices.append(choice)
        elif possible := choices_at(state, choice.step):
            choices.append(choice._replace(action=random.choice(possible)))
    return with_sealed(state, choices)


def _shuffled_traits(state: State, seat: int | None, random: Random) -> Board:
    """Each hidden trait goes round all the tiles where it is unseen, those without it too."""
    board = state.board
    for name in hidden_traits(state):
        unseen = {p: tile for p, tile in board.tiles().items() if not sees_trait(seat, tile, name)}
        values = random.shuffled(sorted((t.traits.get(name) for t in unseen.values()), key=repr))
        board = with_tiles(
            board, {p: tile.with_traits(**{name: values.pop()}) for p, tile in unseen.items()}
        )
    return board


def redealt(moment: Moment, seat: int | None, seed: object) -> Moment:
    """The position with a new seed, new secrets and no history."""
    new_seed = derive_seed(seed, actions_played(moment.state), "imagined")
    state = with_seed(deal_again(moment.state, seat, Random(new_seed)), new_seed)
    return Moment(replace(moment.match, seed=new_seed, lost=None), state)
